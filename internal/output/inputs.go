package output

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
)

// inputSet is the files that a command reads, as they are at one moment. A folder may have thousands of
// inputs and of outputs, so each output is compared only with the inputs of its own size and time.
type inputSet map[fileStamp][]fs.FileInfo

// fileStamp is the same for every name of one file.
type fileStamp struct{ size, modified int64 }

func stampOf(info fs.FileInfo) fileStamp {
	return fileStamp{size: info.Size(), modified: info.ModTime().UnixNano()}
}

// CheckNotInput returns an error if path is an input. It compares files, not names, so it sees through links.
func (g Guard) CheckNotInput(path string) error { return g.statInputs().refuse(path) }

func (g Guard) statInputs() inputSet {
	inputs := inputSet{}
	for _, path := range g.Inputs {
		if info, err := os.Stat(path); err == nil {
			stamp := stampOf(info)
			inputs[stamp] = append(inputs[stamp], info)
		}
	}
	return inputs
}

// refuse returns an error if path is one of the inputs.
func (s inputSet) refuse(path string) error {
	info, err := os.Stat(path)
	isSame := func(input fs.FileInfo) bool { return os.SameFile(input, info) }
	if err == nil && slices.ContainsFunc(s[stampOf(info)], isSame) {
		return fmt.Errorf("%s %w", path, ErrInput)
	}
	return nil
}
