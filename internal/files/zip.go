package files

import (
	"archive/zip"
	"bufio"
	"compress/bzip2"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

// ErrNotZip is wrapped by what OpenZip says of a file that does not start as a zip does.
var ErrNotZip = errors.New("not a zip file")

var (
	errZipCut   = errors.New("the zip is cut short or damaged: download it again")
	errPassword = errors.New("it is protected by a password: unpack the zip first")
)

const bzip2Method = 12

// OpenZip reads the table of contents of a zip. Its names are made text, with forward slashes, and
// none reaches outside it. Encoding is the character set of names that are not Unicode, and may be empty.
// The zip does not stay open, so there is nothing to close, and users may move or delete it.
func OpenZip(location, encoding string) (*zip.Reader, error) {
	file, err := RandomAccess(location)
	if err != nil {
		return nil, err
	}
	return NewZip(location, file, encoding)
}

// NewZip is OpenZip for a zip that is at hand. Errors call it location.
func NewZip(location string, file *io.SectionReader, encoding string) (*zip.Reader, error) {
	archive, err := zip.NewReader(file, file.Size())
	if archive == nil {
		return nil, Explain(location, whyNoZip(file, err))
	}
	archive.RegisterDecompressor(zip.Deflate, func(r io.Reader) io.ReadCloser {
		return flate.NewReader(inLargeReads(r))
	})
	archive.RegisterDecompressor(bzip2Method, func(r io.Reader) io.ReadCloser {
		return io.NopCloser(bzip2.NewReader(inLargeReads(r)))
	})
	for _, f := range archive.File {
		name := strings.ReplaceAll(nameOf(f, encoding), `\`, "/") // as some Windows programs write them
		f.Name = path.Clean("/" + name)[1:]
		if strings.HasSuffix(name, "/") {
			f.Name += "/"
		}
	}
	return archive, nil
}

// ZippedFiles returns a zip's files in the order of a walk through its folders, each name once.
// It leaves out those with a part of their path that skip reports.
func ZippedFiles(archive *zip.Reader, skip func(name string) bool) []*zip.File {
	kept := slices.DeleteFunc(slices.Clone(archive.File), func(f *zip.File) bool {
		return f.Name == "" || f.Mode().IsDir() || slices.ContainsFunc(strings.Split(f.Name, "/"), skip)
	})
	slices.SortStableFunc(kept, func(a, b *zip.File) int { return comparePaths(a.Name, b.Name) })
	return slices.CompactFunc(kept, func(a, b *zip.File) bool { return a.Name == b.Name })
}

// comparePaths orders paths as a walk does, in which a folder's name ends before any longer name.
func comparePaths(a, b string) int {
	return strings.Compare(strings.ReplaceAll(a, "/", "\x00"), strings.ReplaceAll(b, "/", "\x00"))
}

// TopFolder returns the one folder that zipping a folder leaves around all the files, with its
// final slash, or "" if there is none.
func TopFolder(zipped []*zip.File) string {
	if len(zipped) == 0 {
		return ""
	}
	first := zipped[0].Name
	top := first[:strings.IndexByte(first, '/')+1]
	if slices.ContainsFunc(zipped, func(f *zip.File) bool { return !strings.HasPrefix(f.Name, top) }) {
		return ""
	}
	return top
}

// ReadZipped returns a file of a zip, or why it cannot be read. The error does not name the file.
func ReadZipped(f *zip.File, most limit.Size) ([]byte, error) {
	const encrypted = 1 // a bit of the flags
	if f.Flags&encrypted != 0 {
		return nil, errPassword
	}
	if err := most.Check(int64(f.UncompressedSize64)); err != nil {
		return nil, err
	}
	r, err := f.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("it is compressed by a method (%d) other than Deflate: unpack the zip first", f.Method)
	}
	if err != nil {
		return nil, explainZip(err)
	}
	defer r.Close()
	data := make([]byte, f.UncompressedSize64)
	if _, err := io.ReadFull(r, data); err != nil {
		return nil, explainZip(err)
	}
	_, err = io.Copy(io.Discard, r) // the checksum and the size are checked at the end
	return data, explainZip(err)
}

// CheckUnpacked returns an error that names the limit if files would be too large unpacked.
func CheckUnpacked(files []*zip.File) error {
	var total uint64
	for _, f := range files {
		total += min(f.UncompressedSize64, uint64(limit.Unpacked.Bytes)+1) // so that the sum cannot overflow
	}
	return limit.Unpacked.Check(int64(total))
}

// explainZip puts the errors of the zip and decompression packages in a user's words.
func explainZip(err error) error {
	if _, fromSystem := errors.AsType[*os.PathError](err); fromSystem || err == nil {
		return err
	}
	return errZipCut
}

// whyNoZip explains err, which came from reading a zip's table of contents at the end of the file.
func whyNoZip(file io.ReaderAt, err error) error {
	start := make([]byte, len("PK"))
	if _, unread := file.ReadAt(start, 0); unread != nil && !errors.Is(unread, io.EOF) {
		return unread
	}
	if string(start) != "PK" {
		return ErrNotZip
	}
	return explainZip(err)
}

// nameOf returns a file's name as text. The zip format's own legacy character set is code page 437.
func nameOf(f *zip.File, encoding string) string {
	name := []byte(f.Name)
	if unicode, ok := unicodePath(f); ok {
		name = unicode
	}
	if !utf8.Valid(name) && encoding == "" {
		name, _ = charmap.CodePage437.NewDecoder().Bytes(name) // every byte has a character
	}
	return text.Decode(name, encoding)
}

// unicodePath returns the name in UTF-8 that WinRAR, WinZip and Info-ZIP add beside one in a legacy
// character set. Their extra field has a version, the legacy name's checksum, and then the name.
func unicodePath(f *zip.File) ([]byte, bool) {
	const (
		fieldID    = 0x7075
		headerSize = 4 // of every extra field: its id and its size
		nameStart  = 5
	)
	le := binary.LittleEndian
	for extra := f.Extra; len(extra) >= headerSize; {
		end := min(len(extra), headerSize+int(le.Uint16(extra[2:])))
		field := extra[headerSize:end]
		if le.Uint16(extra) == fieldID && len(field) > nameStart && le.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(f.Name)) {
			return field[nameStart:], true
		}
		extra = extra[end:]
	}
	return nil, false
}

// inLargeReads buffers r, so that a reopener below it opens its file seldom.
func inLargeReads(r io.Reader) io.Reader { return bufio.NewReaderSize(r, 64<<10) }
