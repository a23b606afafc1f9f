package profile

import (
	"cmp"
	"maps"
	"slices"

	"github.com/stavefall/stavefall/chart"
)

// Collection is some songs that the player has put together under a name. It lasts as long as it has a song.
type Collection struct {
	Name  string
	Songs []chart.Hash // in the order that they were added
}

// Places is the collections that one song is in: for each name, a number that puts the song in order among the others.
// Each song stores its own, so two copies of the game that add different songs keep both.
type Places map[string]int

// Collections returns all of them, in the order of their names.
func (s *Store) Collections() []Collection {
	members := s.members()
	var collections []Collection
	for _, name := range slices.Sorted(maps.Keys(members)) {
		places := members[name]
		songs := slices.SortedFunc(maps.Keys(places), func(a, b chart.Hash) int {
			return cmp.Or(cmp.Compare(places[a], places[b]), cmp.Compare(a, b))
		})
		collections = append(collections, Collection{Name: name, Songs: songs})
	}
	return collections
}

// AddToCollection puts songs at the end of a collection, which it makes if need be. A song that is in it keeps its place.
func (s *Store) AddToCollection(name string, songs ...chart.Hash) {
	last := 0
	for _, place := range s.members()[name] {
		last = max(last, place)
	}
	for i, song := range songs {
		s.Prefer(song, func(p *Preferences) {
			places := Places{name: last + 1 + i}
			maps.Copy(places, p.Collections)
			p.Collections = places
		})
	}
}

// RemoveFromCollection takes songs out of a collection.
func (s *Store) RemoveFromCollection(name string, songs ...chart.Hash) {
	for _, song := range songs {
		s.Prefer(song, func(p *Preferences) {
			p.Collections = maps.Clone(p.Collections)
			delete(p.Collections, name)
		})
	}
}

// RenameCollection gives a collection another name. If one has that name already, the songs join it at its end.
func (s *Store) RenameCollection(c Collection, name string) {
	if name != c.Name {
		s.AddToCollection(name, c.Songs...)
		s.RemoveFromCollection(c.Name, c.Songs...)
	}
}

// members returns, by the name of each collection, the place of each of its songs.
func (s *Store) members() map[string]map[chart.Hash]int {
	if s == nil {
		return nil
	}
	defer s.lock()()
	members := map[string]map[chart.Hash]int{}
	for song, preferences := range s.preferences {
		for name, place := range preferences.Collections {
			if members[name] == nil {
				members[name] = map[chart.Hash]int{}
			}
			members[name][song] = place
		}
	}
	return members
}
