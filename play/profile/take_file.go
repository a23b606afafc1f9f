package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/stavefall/stavefall/internal/files"
)

// SaveTake writes a MIDI file into the folder of takes, and returns its path. The name is from FileName.
// If it is taken, a number is added to it, so no file is ever replaced.
func (f Folders) SaveTake(name string, file []byte) (path string, err error) {
	if f.Config == "" {
		return "", errors.New("there is no folder to keep it in")
	}
	if err := os.MkdirAll(f.Takes(), 0o700); err != nil {
		return "", files.Explain(f.Takes(), err)
	}
	path = filepath.Join(f.Takes(), name+".mid")
	for number := 2; ; number++ {
		// An empty file claims the name, even against another copy of the game. The whole one then takes its place.
		claim, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			claim.Close()
			break
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", files.Explain(path, err)
		}
		path = filepath.Join(f.Takes(), fmt.Sprintf("%s (%d).mid", name, number))
	}
	if err := files.WriteBytes(path, file); err != nil {
		os.Remove(path)
		return "", err
	}
	return path, nil
}
