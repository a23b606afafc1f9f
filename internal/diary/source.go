package diary

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

// ErrMissing is returned for a chart whose song cannot be found, or no longer has it.
var ErrMissing = errors.New("the song has been moved, changed or deleted")

// Source is what a chart's bars and notes were made from.
type Source struct {
	Watch   []string // as in chart.Origin
	Saved   time.Time
	Choices string // the player's corrections and hands, as JSON
}

func sourceOf(song *chart.Song, preferences profile.Preferences) Source {
	source := Source{Saved: song.Origin.Saved, Choices: choicesIn(preferences)}
	for _, path := range song.Origin.Watch {
		source.Watch = append(source.Watch, songindex.FullPath(path))
	}
	return source
}

func choicesIn(p profile.Preferences) string {
	choices, _ := json.Marshal(struct { // it cannot fail on such plain data
		chart.Corrections
		arrange.Assignment
	}{p.Corrections, session.HandsOf(p)})
	return string(choices)
}

func (s Source) changed(preferences profile.Preferences) bool {
	return s.Choices != choicesIn(preferences) || library.Stale(&chart.Song{Origin: chart.Origin{Watch: s.Watch, Saved: s.Saved}})
}

// Session opens a chart's song, and returns a session of all of that chart.
func (b Book) Session(c *Chart) (session.Session, error) {
	s, ok := b.sessionOf(newFinder(b).open(c.Song), c.Key)
	if !ok {
		return s, ErrMissing
	}
	return s, nil
}

// sessionOf returns a session of the chart that has the attempts of a stored key, if the song has one. The song may be nil.
func (b Book) sessionOf(song *chart.Song, key profile.Key) (session.Session, bool) {
	if song == nil {
		return session.Session{}, false
	}
	hands := session.HandsOf(b.Store.Preferences(b.Store.Identify(song)))
	choose := func(part string) (session.Session, bool) {
		s, err := session.New(song, library.Choice{Part: part, Lanes: key.Lanes, Level: key.Level, Hands: hands})
		if err == nil {
			s, err = s.Transposed(key.Transposition)
		}
		return s, err == nil && s.Chart.Part == part && s.Chart.Lanes == key.Lanes && s.Chart.Level == key.Level
	}
	if s, ok := choose(key.Part); ok {
		return s, true
	}
	// The first release found some parts that songs do not have. Another part has inherited their attempts.
	parts := slices.DeleteFunc(library.Outlines(song), func(o arrange.Outline) bool { return o.ID == arrange.Band })
	attempts := b.Store.Attempts(key)
	if len(parts) == 0 || len(attempts) == 0 || attempts[len(attempts)-1].Span != (chart.Span{}) {
		return session.Session{}, false
	}
	s, ok := choose(parts[0].ID)
	return s, ok && s.Inherits(key.Part)
}

// finder opens songs by their ids.
type finder struct {
	Book
	listed func() map[chart.Hash][]string // the paths of the embedded songs and the library's, by id and by former id
	wrong  map[string][]chart.Hash        // the ids of the song at each path that was not the one wanted
}

func newFinder(b Book) *finder {
	list := func() map[chart.Hash][]string {
		paths := map[chart.Hash][]string{}
		indexed := songindex.LoadIndex(b.Folders.Index(), b.Encoding).Entries(b.SongFolders)
		for _, e := range slices.Concat(library.EmbeddedEntries(), indexed) {
			paths[e.ID] = slices.Insert(paths[e.ID], 0, e.Path) // a song that has the id today comes first
			if e.FormerID != 0 {
				paths[e.FormerID] = append(paths[e.FormerID], e.Path)
			}
		}
		return paths
	}
	return &finder{Book: b, listed: sync.OnceValue(list), wrong: map[string][]chart.Hash{}}
}

// open returns the song that has an id, or had it in the first release, with the player's corrections. It is nil if there is none.
func (f *finder) open(id chart.Hash) *chart.Song {
	if song := f.openAt(f.Store.Preferences(id).Path, id); song != nil {
		return song
	}
	for _, path := range f.listed()[id] {
		if song := f.openAt(path, id); song != nil {
			return song
		}
	}
	return nil
}

func (f *finder) openAt(path string, id chart.Hash) *chart.Song {
	// A song that is being edited has had many ids at one path, and is read only once for all of them.
	if ids, read := f.wrong[path]; path == "" || read && !slices.Contains(ids, id) {
		return nil
	}
	done := library.TakeTurn(path)
	defer done()
	song, err := library.Read(path, f.Encoding)
	if err != nil {
		f.wrong[path] = nil
		return nil
	}
	if ids := []chart.Hash{song.ID(), song.Former.ID}; !slices.Contains(ids, id) {
		f.wrong[path] = ids
		return nil
	}
	return analyze.Song(song, f.Store.Corrections(song))
}
