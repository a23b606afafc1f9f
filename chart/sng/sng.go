// Package sng opens the .sng packages of Clone Hero and YARG. A package holds a song folder's files, and the keys
// of its song.ini as metadata. Package frets reads those. This package knows no chart, disk or sound.
//
// A package is a header and three sections: the metadata, an index of the files, and their masked contents.
// Each section starts with its length, and the first two then give their count of items. Numbers are little-endian.
package sng

import (
	"crypto/subtle"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

const (
	mark    = "SNGPKG"
	version = 1
)

// tableSize limits the metadata and the index. Those of a song take a few thousand bytes.
var tableSize = limit.Size{Bytes: 1 << 20, Of: "the metadata or the index of an .sng"}

var errCut = errors.New("the package is cut short or damaged: download it again")

type header struct {
	Mark    [len(mark)]byte
	Version uint32
	Mask    [16]byte
}

// pack is a package that is being opened.
type pack struct {
	header
	location string
	content  *io.SectionReader
	files    chart.Folder
	unpacked int64 // the sizes of those together
	problems []chart.Problem
}

// Open returns the files of the package in content, with a song.ini made of its metadata, and what is wrong with it.
// Problems call the package location. Only its tables are read, so content must stay readable for the files.
func Open(location string, content *io.SectionReader) (chart.Folder, []chart.Problem, error) {
	p := &pack{location: location, content: content}
	if err := p.open(); err != nil {
		return nil, nil, files.Explain(location, err)
	}
	return p.files, p.problems, nil
}

func (p *pack) open() error {
	tables := io.NewSectionReader(p.content, 0, p.content.Size())
	err := binary.Read(tables, binary.LittleEndian, &p.header)
	switch _, fromSystem := errors.AsType[*fs.PathError](err); {
	case fromSystem:
		return err
	case err != nil:
		return errCut
	case string(p.Mark[:]) != mark:
		return errors.New("not an .sng package: it does not start with " + mark)
	case p.Version > version:
		return fmt.Errorf("it is version %d of the .sng format, and only version %d is read", p.Version, version)
	}
	metadata, err := readTable(tables)
	if err != nil {
		return err
	}
	index, err := readTable(tables)
	if err != nil {
		return err
	}
	p.addINI(metadata)
	p.addFiles(index)
	return limit.Unpacked.Check(p.unpacked)
}

// addINI adds the song.ini that the metadata stands for.
func (p *pack) addINI(metadata *table) {
	var ini strings.Builder
	ini.WriteString("[song]\n")
	for range metadata.count {
		key := metadata.text(metadata.number(4))
		value := metadata.text(metadata.number(4))
		if metadata.overrun {
			p.report("its metadata is shorter than it says", "read what is there")
			break
		}
		if !strings.ContainsAny(key, "[=") {
			fmt.Fprintf(&ini, "%s = %s\n", text.Line(key), text.Line(value))
		}
	}
	file := chart.FileOf(fretsfile.ININame, []byte(ini.String()))
	file.Path = filepath.Join(p.location, file.Name)
	p.files = append(p.files, file)
}

func (p *pack) addFiles(index *table) {
	taken := map[string]bool{fretsfile.ININame: true}
	for range index.count {
		name := index.text(index.number(1))
		size := index.number(8)
		offset := index.number(8)
		folded := files.Fold(name)
		available := uint64(p.content.Size()) - min(offset, uint64(p.content.Size()))
		switch {
		case index.overrun:
			p.report("its index is shorter than it says", "read what is there")
			return
		case files.LeadsOutside(name):
			p.report(fmt.Sprintf("the file %q is outside the song's folder", name), "left it out")
		case taken[folded] || folded == ".":
		case size > 0 && available == 0:
			p.report(fmt.Sprintf("it is cut short or damaged: %q starts past its end", name), "left that file out")
		default:
			if size > available {
				p.report(fmt.Sprintf("it is cut short or damaged: %q goes on past its end", name), "read what is there")
			}
			taken[folded] = true
			p.addFile(path.Clean(strings.ReplaceAll(name, `\`, "/")), int64(offset), int64(min(size, available)))
		}
	}
}

func (p *pack) addFile(name string, offset, size int64) {
	location := filepath.Join(p.location, filepath.FromSlash(name))
	read := func() ([]byte, error) {
		if err := limit.SongFile.Check(size); err != nil {
			return nil, problem.From(location, err)
		}
		data := make([]byte, size)
		if _, err := io.ReadFull(io.NewSectionReader(p.content, offset, size), data); err != nil {
			return nil, problem.From(location, files.Explain(location, err))
		}
		p.unmask(data)
		return data, nil
	}
	p.files = append(p.files, chart.File{Name: name, Path: location, Read: read})
	p.unpacked += size
}

// unmask undoes the masking of a file, in which each byte is XORed with its place in the file and with a byte of the mask.
func (h *header) unmask(data []byte) {
	var key [256]byte // after which it repeats
	for i := range key {
		key[i] = h.Mask[i%len(h.Mask)] ^ byte(i)
	}
	for chunk := range slices.Chunk(data, len(key)) {
		subtle.XORBytes(chunk, chunk, key[:])
	}
}

// report lists a problem, unless there are so many that the package is beyond doubt damaged.
func (p *pack) report(message, repair string) {
	const mostProblems = 20
	if len(p.problems) < mostProblems {
		p.problems = append(p.problems, problem.In(p.location, "%s", message).Repaired(repair))
	}
}
