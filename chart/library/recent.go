package library

import (
	"os"
	"sync"
	"time"

	"github.com/stavefall/stavefall/internal/files"
)

const (
	// manyFiles is how many files make a listing worth remembering.
	manyFiles = 100
	// timeResolution is how coarse a file system's times may be. What changed more recently than
	// this could change again, and keep its time.
	timeResolution = 2 * time.Second
)

// recent remembers the latest large listing of a folder or zip. A scan opens the songs of one in
// turn, and listing it anew for each would take time by the square of their number.
type recent[T any] struct {
	mutex    sync.Mutex
	path     string
	encoding string
	info     os.FileInfo
	listing  T
}

// get returns the remembered listing if what is at path is unchanged, and otherwise what list makes.
// List also says how many files it met.
func (r *recent[T]) get(path, encoding string, list func() (T, int, error)) (listing T, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return listing, files.Explain(path, err)
	}
	r.mutex.Lock()
	known := r.path == path && r.encoding == encoding && os.SameFile(r.info, info) && r.info.ModTime().Equal(info.ModTime())
	listing = r.listing
	r.mutex.Unlock()
	if known {
		return listing, nil
	}
	listing, count, err := list()
	if err == nil && count >= manyFiles && time.Since(info.ModTime()).Abs() > timeResolution {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.path = path
		r.encoding = encoding
		r.info = info
		r.listing = listing
	}
	return listing, err
}
