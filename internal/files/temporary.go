package files

import (
	"os"
	"path/filepath"
	"sync"
)

// temporaryName is the pattern of temporary names. The dot hides them from song scans and skins.
const temporaryName = ".stavefall-*"

// temporaries records the temporary files and folders that exist, so that Abandon can remove them.
// Each is created with the lock held.
var temporaries = struct {
	sync.Mutex
	paths map[string]*os.File // nil for a folder
}{paths: map[string]*os.File{}}

// Temporary creates a file as os.CreateTemp does. Calling discard closes and removes it.
func Temporary(dir, pattern string) (f *os.File, discard func(), err error) {
	temporaries.Lock()
	defer temporaries.Unlock()
	f, err = os.CreateTemp(dir, pattern)
	if err != nil {
		return nil, nil, err
	}
	temporaries.paths[f.Name()] = f
	return f, func() { discardTemporary(f.Name()) }, nil
}

// Abandon removes every temporary file, and blocks any attempt to make another.
// It is for a program that is about to exit.
func Abandon() {
	temporaries.Lock()
	for path := range temporaries.paths {
		removeTemporary(path)
	}
}

// temporaryFolder creates a folder in dir, with the permissions of an ordinary one.
func temporaryFolder(dir string) (string, error) {
	temporaries.Lock()
	defer temporaries.Unlock()
	path, err := os.MkdirTemp(dir, temporaryName)
	if err != nil {
		return "", err
	}
	temporaries.paths[path] = nil
	return path, os.Chmod(path, 0o755)
}

// createWithin creates a file, and the subfolders in its name, in a temporary folder.
func createWithin(folder, name string) (*os.File, error) {
	temporaries.Lock() // or this could bring back a folder that Abandon has removed
	defer temporaries.Unlock()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	return os.Create(path)
}

func discardTemporary(path string) {
	temporaries.Lock()
	defer temporaries.Unlock()
	removeTemporary(path)
}

// removeTemporary must be called with the lock held.
func removeTemporary(path string) {
	if f := temporaries.paths[path]; f != nil {
		f.Close() // Windows cannot remove an open file
	}
	_ = os.RemoveAll(path) // nothing more can be done about one that stays
	delete(temporaries.paths, path)
}
