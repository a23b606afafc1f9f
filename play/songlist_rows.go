package play

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/profile"
)

// listing is a catalog in the player's chosen order. Making one for a large library takes longer
// than a frame, so it is done on another goroutine; nobody changes it afterwards.
type listing struct {
	*library.Catalog
	summaries map[chart.Hash]profile.Summary
	groups    []songGroup // by folder, or else one without a heading
	headed    bool
}

type songGroup struct {
	folder  string
	entries []int32 // in the catalog
}

// sortKeys give the number that each order but the catalog's own, by title, goes by: the least first.
var sortKeys = map[string]func(*library.Entry, profile.Summary) float64{
	profile.ByLength: func(e *library.Entry, _ profile.Summary) float64 { return float64(e.Length) },
	profile.ByRating: func(e *library.Entry, s profile.Summary) float64 { return cmp.Or(ratingOf(e, s), math.MaxFloat64) },
	profile.ByRecent: func(_ *library.Entry, s profile.Summary) float64 { return -float64(s.LastPlayed.UnixMilli()) },
	profile.ByGrade: func(_ *library.Entry, s profile.Summary) float64 {
		if !s.Ranked {
			return 1
		}
		return -s.Best
	},
}

func newListing(catalog *library.Catalog, summaries map[chart.Hash]profile.Summary, sort, view string) *listing {
	l := &listing{Catalog: catalog, summaries: summaries, headed: view == profile.FolderView}
	order, keys, keyOf := make([]int32, 0, len(l.Entries)), make([]float64, len(l.Entries)), sortKeys[sort]
	for i := range l.Entries {
		e := &l.Entries[i]
		summary := summaries[e.ID]
		if view != profile.FavouritesView || summary.Favourite {
			order = append(order, int32(i))
		}
		if e.Fault != "" {
			keys[i] = math.Inf(1)
		} else if keyOf != nil {
			keys[i] = keyOf(e, summary)
		}
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a, b)) })
	if l.groups = []songGroup{{entries: order}}; l.headed {
		l.groups = byFolder(l.Entries, order)
	}
	return l
}

func byFolder(entries []library.Entry, order []int32) (groups []songGroup) {
	within, keys := map[string][]int32{}, map[string]string{}
	for _, i := range order {
		within[entries[i].Folder] = append(within[entries[i].Folder], i)
	}
	for folder := range within {
		keys[library.SortKey(folder)+"\x00"+folder] = folder
	}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		groups = append(groups, songGroup{keys[key], within[keys[key]]})
	}
	return groups
}

// songRow is a song, or the heading of a folder.
type songRow struct {
	entry int32 // in the catalog, or heading
	group int32
	count int32 // of a heading's songs
}

const heading = -1

// rows appends the songs that a query finds, and returns how many those are. A folder shows its
// songs while it is open, or there is a query.
func (l *listing) rows(rows []songRow, query string, open map[string]bool) (_ []songRow, songs int) {
	found := l.Search(query)
	for g, group := range l.groups {
		first := len(rows)
		if l.headed {
			rows = append(rows, songRow{entry: heading, group: int32(g)})
		}
		count, shown := 0, !l.headed || query != "" || open[group.folder]
		for _, i := range group.entries {
			if !found[i] {
				continue
			}
			if count++; shown {
				rows = append(rows, songRow{entry: i, group: int32(g)})
			}
		}
		if songs += count; count == 0 {
			rows = rows[:first]
		} else if l.headed {
			rows[first].count = int32(count)
		}
	}
	return rows, songs
}

// lastPlayed returns the path of the song that was played most recently, or "".
func (l *listing) lastPlayed() string {
	var path string
	var latest time.Time
	for i := range l.Entries {
		e := &l.Entries[i]
		summary := l.summaries[e.ID]
		isThePlayedCopy := summary.LastPlayed.Equal(latest) && e.Path == summary.Path
		if summary.LastPlayed.After(latest) || isThePlayedCopy {
			path = e.Path
			latest = summary.LastPlayed
		}
	}
	return path
}

// ratingOf returns the rating for a song's row: that of the chart whose grade the row shows, or
// else of the song's default chart. It is 0 if that is not known.
func ratingOf(e *library.Entry, s profile.Summary) float64 {
	if s.Ranked {
		return s.Rating
	}
	return e.Rating
}
