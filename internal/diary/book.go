package diary

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

// Book is where a player's diary comes from. Its methods read the disk, and any goroutine may call them.
type Book struct {
	Store       *profile.Store
	Folders     profile.Folders
	SongFolders []string
	Encoding    string         // as for library.Open
	Zone        *time.Location // in which days begin and end
}

// Update returns a diary that is up to date, given an earlier one, and caches it. It opens only the songs that have
// been practised, edited, corrected or moved since. If the database is damaged, it returns what could be read and an error.
func (b Book) Update(ctx context.Context, old *Diary) (*Diary, error) {
	practised, bookmark, err := b.Store.PractisedSince(old.Bookmark)
	if errors.Is(err, profile.ErrOtherHistory) {
		old = &Diary{}
		practised, bookmark, err = b.Store.PractisedSince(old.Bookmark)
	}
	if len(old.Charts) == 0 { // earlier releases stored no attempts for a play in wait mode
		practised = append(practised, b.playedKeys()...)
	}

	u := update{Book: b, finder: newFinder(b), charts: map[profile.Key]*Chart{}, practised: map[profile.Key]bool{}}
	for _, key := range practised {
		u.practised[key] = true
	}
	outdated := slices.Clone(practised)
	for _, c := range old.Charts {
		u.charts[c.Key] = c
		if c.Missing || c.Source.changed(b.Store.Preferences(c.Song)) {
			outdated = append(outdated, c.StoredAs...)
		}
	}
	for _, keys := range bySong(outdated) {
		if ctx.Err() != nil {
			return old, ctx.Err()
		}
		u.summariseSong(keys)
	}
	if !u.changed && bookmark == old.Bookmark {
		return old, err
	}

	d := &Diary{Charts: slices.SortedFunc(maps.Values(u.charts), latestFirst), Bookmark: bookmark}
	if err == nil && ctx.Err() == nil && !b.Store.Failed() {
		_ = b.save(d) // without its cache, the diary is only slower
	}
	return d, err
}

func (b Book) playedKeys() (keys []profile.Key) {
	for _, p := range b.Store.AllPlays() {
		keys = append(keys, p.Key())
	}
	return keys
}

// bySong groups keys by their song, without repeats.
func bySong(keys []profile.Key) map[chart.Hash][]profile.Key {
	groups := map[chart.Hash][]profile.Key{}
	for _, key := range keys {
		if !slices.Contains(groups[key.Song], key) {
			groups[key.Song] = append(groups[key.Song], key)
		}
	}
	return groups
}

func latestFirst(a, b *Chart) int {
	return cmp.Or(b.Latest.Compare(a.Latest), cmp.Compare(a.Song, b.Song), cmp.Compare(a.Part, b.Part))
}

// update is the work of one call of Book.Update.
type update struct {
	Book
	finder    *finder
	charts    map[profile.Key]*Chart // by today's key
	practised map[profile.Key]bool   // the stored keys that have new attempts
	changed   bool
}

// summariseSong works out the charts that are stored under some keys of one song.
func (u *update) summariseSong(keys []profile.Key) {
	song := u.finder.open(keys[0].Song)
	for _, stored := range keys {
		if s, ok := u.sessionOf(song, stored); ok {
			attempts := session.Player{Store: u.Store}.Attempts(u.Store.Identify(s.Song), s)
			u.put(stored, u.Summarise(s, attempts))
			continue
		}
		old := u.storedAs(stored)
		switch {
		case old == nil || u.practised[stored]:
			u.put(stored, u.summariseMissing(stored, song))
		case !old.Missing: // what was worked out with the song is better than what can be without it
			missing := *old
			missing.Missing = true
			u.put(stored, &missing)
		}
	}
}

// storedAs returns the chart that has the attempts of a stored key, or nil.
func (u *update) storedAs(stored profile.Key) *Chart {
	for _, c := range u.charts {
		if slices.Contains(c.StoredAs, stored) {
			return c
		}
	}
	return nil
}

// put makes a new chart the one that has the attempts of a stored key. One that has never been practised is left out.
func (u *update) put(stored profile.Key, c *Chart) {
	if len(c.Days) == 0 {
		return
	}
	keys := []profile.Key{stored}
	if old := u.storedAs(stored); old != nil && old.Key != c.Key {
		delete(u.charts, old.Key)
	}
	if old := u.charts[c.Key]; old != nil {
		keys = append(keys, slices.DeleteFunc(slices.Clone(old.StoredAs), func(key profile.Key) bool { return key == stored })...)
	}
	c.StoredAs = keys
	u.charts[c.Key] = c
	u.changed = true
}
