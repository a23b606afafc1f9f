package editing

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/internal/files"
)

// A journal is lines of JSON: a header, and then a step for each edit, undo and redo since the last save.
// Lines are only ever appended, so a kill can tear no more than the last one.
const (
	journalFormat = 1
	journalExt    = ".jsonl"
)

// header says which chart a journal is for.
type header struct {
	Format int    `json:"format"`
	Song   string `json:"song"` // see songKey
	Part   string `json:"part"`
	Lanes  int    `json:"lanes"`
}

func headerFor(songPath string, d *edit.Document) header {
	return header{Format: journalFormat, Song: songKey(songPath), Part: d.Part(), Lanes: d.Lanes()}
}

// songKey returns the same name for a song from any working folder.
func songKey(path string) string {
	if existing := files.NearestExisting(path); existing != path && !isLoose(existing) {
		return path // an embedded song: neither on disk nor in a zip that is
	}
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		path = linked
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// journalPrefix starts the names of all journals of a song. Each session has its own, so that two never mix their lines.
func journalPrefix(songKey string) string { return versionOf([]byte(songKey)) + "-" }

// step is one change, and the file that it was made to.
type step struct {
	Version    string      `json:"version"`
	Resolution int64       `json:"resolution"`
	Change     edit.Change `json:"change"`
}

// journal keeps a file in step with a list. A goroutine of its own does the work, for as long as there is some.
type journal struct {
	folder string // empty if nothing is to be written

	mutex   sync.Mutex
	idle    sync.Cond
	wanted  contents
	pending bool // wanted has changed since the goroutine last looked
	running bool
	err     error

	// These belong to the goroutine.
	path    string // empty while there is no file
	written contents
}

// contents is what a journal holds. Within one generation, steps only grow.
type contents struct {
	generation int
	header     header
	steps      []step
}

func newJournal(folder string, h header) *journal {
	j := &journal{folder: folder, wanted: contents{header: h}}
	j.idle.L = &j.mutex
	return j
}

// extend has the journal hold steps, which start with those that it has. It does not wait.
func (j *journal) extend(steps []step) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.wanted.steps = steps
	j.wake()
}

// restart has the journal hold other steps. With none, its file is removed. It does not wait.
func (j *journal) restart(h header, steps []step) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.wanted = contents{generation: j.wanted.generation + 1, header: h, steps: steps}
	j.wake()
}

func (j *journal) latestHeader() header {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.wanted.header
}

func (j *journal) lastError() error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return j.err
}

// wait returns once all that has been asked for is on disk, or has failed.
func (j *journal) wait() {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	for j.running {
		j.idle.Wait()
	}
}

// wake must be called with the lock held.
func (j *journal) wake() {
	j.pending = true
	if !j.running && j.folder != "" {
		j.running = true
		go j.run()
	}
}

func (j *journal) run() {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	for j.pending {
		j.pending = false
		wanted := j.wanted
		j.mutex.Unlock()
		err := j.write(wanted)
		j.mutex.Lock()
		j.err = err
	}
	j.running = false
	j.idle.Broadcast()
}

// write appends the new steps if it can. If the file has gone, or an earlier write failed, it writes a whole new one.
func (j *journal) write(wanted contents) error {
	if j.path != "" && wanted.generation == j.written.generation {
		if appendSynced(j.path, lines(wanted.steps[len(j.written.steps):])) == nil {
			j.written = wanted
			return nil
		}
		j.written.generation = -1 // the file may end in part of a line
	}
	var path string
	if len(wanted.steps) > 0 {
		path = filepath.Join(j.folder, journalPrefix(wanted.header.Song)+rand.Text()+journalExt)
		if err := os.MkdirAll(j.folder, 0o755); err != nil {
			return files.Explain(j.folder, err)
		}
		if err := files.WriteBytes(path, append(lines([]header{wanted.header}), lines(wanted.steps)...)); err != nil {
			return err
		}
	}
	old := j.path
	j.path = path
	j.written = wanted
	return removeJournal(old)
}

func removeJournal(path string) error {
	if path == "" {
		return nil
	}
	if err := os.Remove(path); err != nil && !isGone(err) {
		return files.Explain(path, err)
	}
	return nil
}

// lines returns a line of JSON for each value.
func lines[T header | step](values []T) []byte {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	for _, value := range values {
		_ = encoder.Encode(value) // they hold only whole numbers and strings
	}
	return data.Bytes()
}

// appendSynced adds to a file that exists, and waits until that would outlast a loss of power.
func appendSynced(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Sync(), f.Close())
}
