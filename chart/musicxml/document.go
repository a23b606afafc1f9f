package musicxml

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

// maxSize limits a score's XML, packed or not. Its parsed form takes several times as much memory.
var maxSize = limit.Size{Bytes: 64 << 20, Of: "a MusicXML score"}

// document is the part of a score-partwise file that is read.
type document struct {
	XMLName       xml.Name
	WorkTitle     string `xml:"work>work-title"`
	MovementTitle string `xml:"movement-title"`
	PartList      []struct {
		ID   string `xml:"id,attr"`
		Name string `xml:"part-name"`
	} `xml:"part-list>score-part"`
	Parts []struct {
		ID       string       `xml:"id,attr"`
		Measures []xmlMeasure `xml:"measure"`
	} `xml:"part"`
}

// xmlMeasure is one part's share of a measure. Its elements are in the file's order, which gives their times.
type xmlMeasure struct {
	Elements []element `xml:",any"`
}

// element is a child of a measure. Only the fields of its own kind are set.
type element struct {
	XMLName  xml.Name
	Duration float64 `xml:"duration"` // of a note, a backup or a forward, in divisions
	xmlNote
	xmlAttributes

	Marks  []xmlNames `xml:"direction-type>dynamics"` // of a direction
	Sounds []xmlSound `xml:"sound"`                   // of a direction
	xmlSound

	Repeat struct {
		Direction string `xml:"direction,attr"`
	} `xml:"repeat"` // of a barline
}

type xmlNote struct {
	Pitch *struct {
		Step   string  `xml:"step"`
		Alter  float64 `xml:"alter"`
		Octave int     `xml:"octave"`
	} `xml:"pitch"`
	Chord *struct{} `xml:"chord"`
	Grace *struct{} `xml:"grace"`
	Cue   *struct{} `xml:"cue"`
	Ties  []struct {
		Type string `xml:"type,attr"`
	} `xml:"tie"`
	Voice         string     `xml:"voice"`
	Staff         int        `xml:"staff"`
	Lyrics        []string   `xml:"lyric>text"`
	Fingerings    []string   `xml:"notations>technical>fingering"`
	Articulations []xmlNames `xml:"notations>articulations"`
}

type xmlAttributes struct {
	Divisions float64 `xml:"divisions"` // in a quarter note
	Staves    int     `xml:"staves"`
	Keys      []struct {
		Fifths *int   `xml:"fifths"` // nil in a key signature of freely chosen accidentals
		Mode   string `xml:"mode"`
	} `xml:"key"`
	Times []struct {
		Beats []string `xml:"beats"` // each may be a sum, such as "3+2"
		Units []string `xml:"beat-type"`
	} `xml:"time"`
	Transpose *transposition `xml:"transpose"`
}

// transposition is the interval from a written note to the one that sounds.
type transposition struct {
	Letters   int     `xml:"diatonic"`
	Semitones float64 `xml:"chromatic"`
	Octaves   int     `xml:"octave-change"`
}

type xmlSound struct {
	Tempo    float64 `xml:"tempo,attr"`    // quarter notes a minute
	Dynamics float64 `xml:"dynamics,attr"` // percent of a forte
}

// xmlNames is an element whose children say everything by their names, such as <pp/> or <staccato/>.
type xmlNames struct {
	Children []struct{ XMLName xml.Name } `xml:",any"`
}

// parse returns the document in a plain or a compressed MusicXML file.
func parse(data []byte) (*document, error) {
	if err := maxSize.Check(int64(len(data))); err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte("PK")) {
		unpacked, err := unpack(data)
		if err != nil {
			return nil, err
		}
		data = unpacked
	}
	var doc document
	if err := decode(data, &doc); err != nil {
		return nil, err
	}
	if doc.XMLName.Local != "score-partwise" {
		return nil, fmt.Errorf("not a partwise MusicXML score: it starts with <%s>", doc.XMLName.Local)
	}
	return &doc, nil
}

// unpack returns the score in an .mxl file, which is a zip whose container file names the score.
func unpack(data []byte) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("the compressed score is cut short or damaged")
	}
	listing, err := readMember(archive, "META-INF/container.xml")
	if err != nil {
		return nil, err
	}
	var container struct {
		Roots []struct {
			Path string `xml:"full-path,attr"`
		} `xml:"rootfiles>rootfile"`
	}
	if err := decode(listing, &container); err != nil {
		return nil, err
	}
	if len(container.Roots) == 0 {
		return nil, errors.New("the compressed file names no score")
	}
	return readMember(archive, container.Roots[0].Path)
}

func readMember(archive *zip.Reader, name string) ([]byte, error) {
	for _, f := range archive.File {
		if f.Name == name {
			return files.ReadZipped(f, maxSize)
		}
	}
	return nil, fmt.Errorf("the compressed file has no %s", text.Line(name))
}

func decode(data []byte, into any) error {
	decoder := xml.NewDecoder(strings.NewReader(text.Decode(data, "")))
	decoder.Entity = xml.HTMLEntity
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	err := decoder.Decode(into)
	if errors.Is(err, io.EOF) {
		return errors.New("not an XML file")
	}
	return err
}
