package riff

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"testing"
)

// stated returns a chunk whose header promises size bytes, whatever follows it.
func stated(id string, size uint32, contents string) string {
	return id + string(binary.LittleEndian.AppendUint32(nil, size)) + contents
}

func chunk(id, contents string) string { return stated(id, uint32(len(contents)), contents) }

func open(t *testing.T, file string) Chunk {
	t.Helper()
	whole, err := Open(strings.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	return whole
}

// describe lists the chunks of a list as id=contents, with "!" after one that is cut short.
func describe(t *testing.T, file string, list Chunk) string {
	t.Helper()
	var words []string
	for c, err := range list.Children() {
		if err != nil {
			t.Fatal(err)
		}
		word := fmt.Sprintf("%s=%s", c.ID, c.In([]byte(file)))
		if c.CutShort() {
			word += "!"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestChunksAreFoundInFilesAsTheyAreReallyWritten(t *testing.T) {
	tests := []struct{ name, chunks, want string }{
		{"even sizes", chunk("name", "ab") + chunk("data", "cdef"), "name=ab data=cdef"},
		{"a padded odd size", chunk("name", "abc") + "\x00" + chunk("data", "de"), "name=abc data=de"},
		{"padding that is not zero", chunk("name", "abc") + "x" + chunk("data", "de"), "name=abc data=de"},
		{"no padding", chunk("name", "abc") + chunk("data", "de"), "name=abc data=de"},
		{"an odd size at the end", chunk("data", "abc"), "data=abc"},
		{"a chunk that is cut short", chunk("name", "ab") + stated("data", 1000, "cde"), "name=ab data=cde!"},
		{"a header that is cut short", chunk("name", "ab") + "dat", "name=ab"},
		{"a list too short for a type", chunk("LIST", "ab"), "LIST=ab"},
	}
	for _, test := range tests {
		file := chunk("RIFF", "WAVE"+test.chunks)
		if got := describe(t, file, open(t, file)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestAListGoesByItsType(t *testing.T) {
	file := chunk("RIFF", "sfbk"+chunk("LIST", "INFO"+chunk("INAM", "Tune"))+chunk("next", "ab")) + "trailing bytes"
	whole := open(t, file)
	info, found := whole.Find("INFO")
	if got := describe(t, file, info); whole.ID != "sfbk" || !found || got != "INAM=Tune" {
		t.Errorf("the %q file's INFO list holds %q", whole.ID, got)
	}
	if _, found := whole.Find("trai"); found {
		t.Error("bytes after the end of the RIFF chunk were taken for a chunk")
	}
}

func TestSizesThatWereNeverFilledIn(t *testing.T) {
	for _, size := range []uint32{0, 0xFFFFFFFF} {
		file := stated("RF64", size, "WAVE"+stated("data", size, "sound"))
		data, _ := open(t, file).ToEnd().Find("data")
		data = data.ToEnd()
		if got := string(data.In([]byte(file))); got != "sound" || data.CutShort() {
			t.Errorf("with sizes of %d the data is %q", size, got)
		}
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for _, file := range []string{"", "RIFF", chunk("FORM", "AIFF")} {
		if _, err := Open(strings.NewReader(file), int64(len(file))); !errors.Is(err, ErrNotRIFF) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func FuzzEveryChunkLiesInsideTheFile(f *testing.F) {
	f.Add([]byte(chunk("RIFF", "DLS "+chunk("LIST", "lins"+chunk("odd ", "a"))+stated("data", 99, "b"))))
	f.Fuzz(func(t *testing.T, file []byte) {
		whole, err := Open(bytes.NewReader(file), int64(len(file)))
		if err != nil {
			return
		}
		for c, err := range whole.ToEnd().Children() {
			if err != nil || c.Size < 0 || c.Offset+c.Size > int64(len(file)) {
				t.Fatalf("%+v in a file of %d bytes: %v", c, len(file), err)
			}
		}
	})
}
