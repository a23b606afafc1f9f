package files

import (
	"io"
	"os"
)

// RandomAccess returns the file at location for reading parts of it. The file does not stay open, so there is nothing to close.
func RandomAccess(location string) (*io.SectionReader, error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, Explain(location, err)
	}
	return io.NewSectionReader(reopener(location), 0, info.Size()), nil
}

// reopener reads the file at a path, and opens it afresh for each read.
type reopener string

func (r reopener) ReadAt(p []byte, offset int64) (int, error) {
	f, err := os.Open(string(r))
	if err != nil {
		return 0, err
	}
	defer f.Close()
	return f.ReadAt(p, offset)
}
