package profile

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
)

// reading numbers the way that this release reads songs, and is stored with each play. The first
// release's plays have 0. It goes up in each release that gives some songs new ids.
const reading = 1

// Identify returns a song's id, after linking it to its former id.
func (s *Store) Identify(song *chart.Song) chart.Hash {
	id := song.ID()
	s.link(id, song.Former.ID)
	return id
}

// LinkSongs does what Identify does for each song of a list, without opening any.
func (s *Store) LinkSongs(entries []library.Entry) {
	for i := range entries {
		s.link(entries[i].ID, entries[i].FormerID)
	}
}

// link tells the store of a song, and of the id that the first release gave it: zero if that is the same.
// From then on, the song's plays, attempts and preferences include what the first release stored
// under the former id. Nothing is moved, because that id may still be another song's.
func (s *Store) link(id, former chart.Hash) {
	if s == nil {
		return
	}
	defer s.lock()()
	if len(s.plays[id]) > 0 || s.inherited[id] != nil {
		s.inUse[id] = true
	}
	if former == 0 || former == id || slices.Contains(s.formerIDs[id], former) {
		return
	}
	s.formerIDs[id] = append(s.formerIDs[id], former)
	s.laterIDs[former] = append(s.laterIDs[former], id)
	s.resolvePreferences(id)
	s.skills = nil // two songs may have become one
}

// songOf returns today's id of a stored play's song.
func (s *Store) songOf(p *Play) chart.Hash {
	if p.Reading < reading {
		return s.todaysID(p.Song)
	}
	return p.Song
}

// todaysID returns the id of the song that the first release stored under an id, as far as link has told.
func (s *Store) todaysID(stored chart.Hash) chart.Hash {
	if later := s.laterIDs[stored]; len(later) > 0 && !s.inUse[stored] {
		return slices.Min(later)
	}
	return stored
}
