package library

import (
	"os"
	"sync"
)

// largeFile is the size from which arranging a song takes a hundred megabytes or more.
const largeFile = 2 << 20

var large sync.Mutex

// TakeTurn is called before opening and arranging the song at path, and done afterwards. Large songs
// wait for one another, so that a scan and a player together need no more memory than one of them.
func TakeTurn(path string) (done func()) {
	if info, err := os.Stat(path); err != nil || info.Size() < largeFile {
		return func() {}
	}
	large.Lock()
	return large.Unlock
}
