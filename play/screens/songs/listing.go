package songs

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
)

// listing is a catalog in the player's chosen view and order. For a large library it takes longer than a frame
// to make, so it is made on another goroutine, and never changed afterwards.
type listing struct {
	*songindex.Catalog
	offering  offering
	summaries map[chart.Hash]profile.Summary
	started   map[chart.Hash]time.Time
	pasts     []past  // of each entry
	groups    []group // one for each folder or collection, or else a single one with no heading
}

// listingRequest is a copy of all that a listing is made from.
type listingRequest struct {
	catalog     *songindex.Catalog
	store       *profile.Store
	order, view string
	filter      filter
	started     map[chart.Hash]time.Time // when the list last started each song, even if it was not played to its end
	date        time.Time
}

// past is what a filter asks of the player's history with a song.
type past struct {
	played bool
	lamp   profile.Lamp // on the filter's lanes, if it has any
}

type group struct {
	id      groupID
	entries []int32 // indexes in the catalog
}

// groupID names a folder or a collection. The embedded songs are in the folder with no name.
type groupID struct {
	name         string
	isCollection bool
}

// row is a song, or the heading of a group.
type row struct {
	entry int32 // an index in the catalog, or heading
	group int32
	songs int32 // under a heading
}

// heading is the entry of a row that is no song.
const heading = -1

func newListing(r listingRequest) *listing {
	r.store.LinkSongs(r.catalog.Entries)
	l := &listing{Catalog: r.catalog, summaries: r.store.Summaries(), started: r.started}
	l.pasts = make([]past, len(l.Entries))
	l.offering = newOffering(r.store, r.view, r.filter)
	for i := range l.Entries {
		if summary, ok := l.summaries[l.Entries[i].ID]; ok {
			l.pasts[i] = past{played: !summary.LastPlayed.IsZero(), lamp: summary.Lamp(r.filter.Lanes)}
		}
	}
	switch r.view {
	case word.ForYouView:
		l.groups = []group{{entries: l.forYou(r.date)}}
	case word.CollectionsView:
		l.groups = groupByCollection(l.Entries, r.store.Collections())
	case word.FolderView:
		l.groups = groupByFolder(l.Entries, l.sorted(r.order))
	case word.FavouritesView:
		isOther := func(i int32) bool { return !l.summaries[l.Entries[i].ID].Favourite }
		l.groups = []group{{entries: slices.DeleteFunc(l.sorted(r.order), isOther)}}
	default:
		l.groups = []group{{entries: l.sorted(r.order)}}
	}
	return l
}

func (l *listing) hasHeadings() bool {
	return l.offering.view == word.FolderView || l.showsCollections()
}

func (l *listing) showsCollections() bool { return l.offering.view == word.CollectionsView }

// sortable reports whether the player chooses the order. For you and each collection have their own.
func (l *listing) sortable() bool { return !l.offering.forYou() && !l.showsCollections() }

// sorted returns the index of every entry, in an order. Songs with equal keys stay in the catalog's order, which is by title.
func (l *listing) sorted(order string) []int32 {
	indexes := make([]int32, len(l.Entries))
	keys := make([]float64, len(l.Entries))
	for i := range l.Entries {
		indexes[i] = int32(i)
		keys[i] = l.sortKey(order, &l.Entries[i])
	}
	slices.SortFunc(indexes, func(a, b int32) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a, b)) })
	return indexes
}

// sortKey returns a number by which a song is put in an order, the least first.
func (l *listing) sortKey(order string, entry *library.Entry) float64 {
	summary := l.summaries[entry.ID]
	switch {
	case entry.Fault != "":
		return math.Inf(1)
	case order == word.ByLength:
		return float64(entry.Length)
	case order == word.ByRating:
		return cmp.Or(l.offering.rowRating(entry, summary), math.MaxFloat64)
	case order == word.ByRecent:
		return -float64(summary.LastPlayed.UnixMilli())
	case order == word.ByGrade && summary.Ranked:
		return -summary.Best
	case order == word.ByGrade:
		return 1
	}
	return 0
}

func groupByFolder(entries []library.Entry, shown []int32) []group {
	byFolder := map[string][]int32{}
	for _, i := range shown {
		byFolder[entries[i].Folder] = append(byFolder[entries[i].Folder], i)
	}
	var groups []group
	for folder, inside := range byFolder {
		groups = append(groups, group{id: groupID{name: folder}, entries: inside})
	}
	return sortedByName(groups)
}

// groupByCollection lists one copy of each collected song, and leaves out those that are not in the library now.
func groupByCollection(entries []library.Entry, collections []profile.Collection) []group {
	indexOf := make(map[chart.Hash]int32, len(entries))
	for i := range slices.Backward(entries) {
		indexOf[entries[i].ID] = int32(i)
	}
	groups := make([]group, len(collections))
	for g, collection := range collections {
		groups[g].id = groupID{name: collection.Name, isCollection: true}
		for _, song := range collection.Songs {
			if i, ok := indexOf[song]; ok {
				groups[g].entries = append(groups[g].entries, i)
			}
		}
	}
	return sortedByName(groups)
}

func sortedByName(groups []group) []group {
	sortKeys := map[string]string{}
	for _, g := range groups {
		sortKeys[g.id.name] = songindex.SortKey(g.id.name)
	}
	slices.SortFunc(groups, func(a, b group) int {
		return cmp.Or(cmp.Compare(sortKeys[a.id.name], sortKeys[b.id.name]), cmp.Compare(a.id.name, b.id.name))
	})
	return groups
}

// matches reports, for each entry, whether a query finds it and a filter lets it through.
func (l *listing) matches(query string, f filter) []bool {
	found := l.Search(query)
	l.Narrow(found, f.Filter, l.offering.carried.Lanes)
	if f.played != either || f.cleared != either {
		for i, past := range l.pasts {
			found[i] = found[i] && f.played.allows(past.played) && f.cleared.allows(past.lamp >= profile.Cleared)
		}
	}
	return found
}

// appendRows appends the rows for the entries that match, and returns how many songs those are.
// A group with a heading shows its songs only while it is open.
func (l *listing) appendRows(rows []row, matches []bool, isOpen func(groupID) bool) (_ []row, found int) {
	hasHeadings := l.hasHeadings()
	for g, group := range l.groups {
		first := len(rows)
		if hasHeadings {
			rows = append(rows, row{entry: heading, group: int32(g)})
		}
		open := !hasHeadings || isOpen(group.id)
		count := 0
		for _, entry := range group.entries {
			if !matches[entry] {
				continue
			}
			count++
			if open {
				rows = append(rows, row{entry: entry, group: int32(g)})
			}
		}
		found += count
		if count == 0 {
			rows = rows[:first]
		} else if hasHeadings {
			rows[first].songs = int32(count)
		}
	}
	return rows, found
}

// playable returns the songs of some groups that match and can be read, in the order of their rows.
func (l *listing) playable(groups []group, matches []bool) (songs []*library.Entry) {
	for _, group := range groups {
		for _, i := range group.entries {
			if matches[i] && l.Entries[i].Fault == "" {
				songs = append(songs, &l.Entries[i])
			}
		}
	}
	return songs
}

// lastPlayed returns the path of the song that was played most recently, or "".
func (l *listing) lastPlayed() string {
	var path string
	var latest time.Time
	for i := range l.Entries {
		entry := &l.Entries[i]
		summary := l.summaries[entry.ID]
		isThePlayedCopy := summary.LastPlayed.Equal(latest) && entry.Path == summary.Path
		if summary.LastPlayed.After(latest) || isThePlayedCopy {
			path = entry.Path
			latest = summary.LastPlayed
		}
	}
	return path
}
