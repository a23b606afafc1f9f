package files

import (
	"os"
	"sync"
)

// temporaries are the files being worked on that must not outlive the program.
var temporaries struct {
	sync.Mutex
	open map[*os.File]bool
}

// Temporary creates a file as os.CreateTemp does, and returns what closes and removes it.
func Temporary(dir, pattern string) (f *os.File, discard func(), err error) {
	temporaries.Lock()
	defer temporaries.Unlock()
	if f, err = os.CreateTemp(dir, pattern); err != nil {
		return nil, nil, err
	}
	if temporaries.open == nil {
		temporaries.open = map[*os.File]bool{}
	}
	temporaries.open[f] = true
	return f, func() {
		temporaries.Lock()
		defer temporaries.Unlock()
		remove(f)
	}, nil
}

// Abandon removes every temporary file, and lets no other be made. It is for a program that is about to exit.
func Abandon() {
	temporaries.Lock()
	for f := range temporaries.open {
		remove(f)
	}
}

func remove(f *os.File) {
	f.Close()
	os.Remove(f.Name())
	delete(temporaries.open, f)
}
