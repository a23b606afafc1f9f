package library

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// addFormat adds a row to the table for the length of a test, and returns a folder with a file of that format.
func addFormat(t *testing.T, read func(chart.File, chart.Folder, string) (*chart.Song, error)) (dir string) {
	before := formats
	t.Cleanup(func() { formats = before })
	formats = append(slices.Clone(formats), format{name: "a test chart", exts: []string{".test"}, read: fromOneFile(read)})
	dir = t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(dir, "a.test"), nil, 0o600))
	return dir
}

// AddFormat lets the tests of the index add a format too.
var AddFormat = addFormat

func scanAndRate(dir string) Entry {
	proceed := func() bool { return true }
	e := Walk([]string{dir}, proceed)[0].Read("", proceed)[0]
	if e.AwaitsRatings(DefaultLanes) {
		_ = e.Rate("", DefaultLanes) // a song that cannot be rated is still listed
	}
	return e
}

func TestAReaderThatPanicsFailsOnlyItsOwnFile(t *testing.T) {
	dir := addFormat(t, func(chart.File, chart.Folder, string) (*chart.Song, error) { panic("oops") })
	if _, err := Open(dir, ""); err == nil || !strings.Contains(err.Error(), dir+": reading it ran into a bug: oops") {
		t.Errorf("opening it gives %v", err)
	}
	if e := scanAndRate(dir); !strings.Contains(e.Fault, "oops") {
		t.Errorf("it is listed as %+v", e)
	}
}

func TestASongThatPanicsWhenRatedStaysListed(t *testing.T) {
	dir := addFormat(t, func(chart.File, chart.Folder, string) (*chart.Song, error) {
		return &chart.Song{Title: "No charts", Imported: []chart.Part{{ID: "a", Authored: true}}}, nil
	})
	if e := scanAndRate(dir); e.Title != "No charts" || !e.Unratable || e.Fault != "" {
		t.Errorf("it is listed as %+v", e)
	}
}

func TestAHugeSongIsNotOpenedAgainToBeRated(t *testing.T) {
	reads := 0
	dir := addFormat(t, func(chart.File, chart.Folder, string) (*chart.Song, error) {
		reads++
		return &chart.Song{Parts: []chart.Part{{Notes: make([]chart.Note, mostRatedNotes+1)}}}, nil
	})
	if e := scanAndRate(dir); reads != 1 || !e.Unratable || !e.Huge {
		t.Errorf("it was read %d times, and is listed as %+v", reads, e)
	}
}

func TestALargeSongIsReadInItsTurnEvenInAFolder(t *testing.T) {
	hadTurn := false
	dir := addFormat(t, func(chart.File, chart.Folder, string) (*chart.Song, error) {
		hadTurn = !largeSongTurn.TryLock()
		if !hadTurn {
			largeSongTurn.Unlock()
		}
		return nil, errors.New("not a chart")
	})
	for size, want := range map[int64]bool{0: false, largeSong: true} {
		must.Do(t, os.Truncate(filepath.Join(dir, "a.test"), size))
		scanAndRate(dir)
		if hadTurn != want {
			t.Errorf("at %d bytes: %v", size, hadTurn)
		}
	}
}

func TestEveryFormatThatIsReadNamesItsSource(t *testing.T) {
	for _, f := range formats {
		if f.read != nil && f.source == "" {
			t.Errorf("%s has no source, by which the song list filters", f.name)
		}
	}
}

func TestNoExtensionIsInTwoFormats(t *testing.T) {
	for _, f := range formats {
		for _, ext := range f.exts {
			if got := formatOf("A" + strings.ToUpper(ext)); got.name != f.name {
				t.Errorf("%s is listed for %s, but taken for %q", ext, f.name, got.name)
			}
		}
	}
}
