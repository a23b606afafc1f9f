package songs

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play/internal/word"
	"github.com/stavefall/stavefall/play/profile"
)

// listing is a catalog in the player's chosen order. For a large library it takes longer than a frame
// to make, so it is made on another goroutine, and never changed afterwards.
type listing struct {
	*songindex.Catalog
	summaries   map[chart.Hash]profile.Summary
	groups      []group // one for each folder, or else a single one with no heading
	hasHeadings bool
}

type group struct {
	folder  string
	entries []int32 // indexes in the catalog
}

// row is a song, or the heading of a folder.
type row struct {
	entry int32 // an index in the catalog, or heading
	group int32
	songs int32 // under a heading
}

// heading is the entry of a row that is no song.
const heading = -1

func newListing(catalog *songindex.Catalog, summaries map[chart.Hash]profile.Summary, order, view string) *listing {
	l := &listing{Catalog: catalog, summaries: summaries, hasHeadings: view == word.FolderView}
	shown := make([]int32, 0, len(l.Entries))
	keys := make([]float64, len(l.Entries))
	for i := range l.Entries {
		entry := &l.Entries[i]
		summary := summaries[entry.ID]
		keys[i] = sortKey(order, entry, summary)
		if view != word.FavouritesView || summary.Favourite {
			shown = append(shown, int32(i))
		}
	}
	slices.SortFunc(shown, func(a, b int32) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a, b)) })
	if l.hasHeadings {
		l.groups = groupByFolder(l.Entries, shown)
	} else {
		l.groups = []group{{entries: shown}}
	}
	return l
}

// sortKey returns a number by which a song is put in an order, the least first.
// Songs with equal keys stay in the catalog's order, which is by title.
func sortKey(order string, entry *library.Entry, summary profile.Summary) float64 {
	switch {
	case entry.Fault != "":
		return math.Inf(1)
	case order == word.ByLength:
		return float64(entry.Length)
	case order == word.ByRating:
		return cmp.Or(ratingOf(entry, summary), math.MaxFloat64)
	case order == word.ByRecent:
		return -float64(summary.LastPlayed.UnixMilli())
	case order == word.ByGrade && summary.Ranked:
		return -summary.Best
	case order == word.ByGrade:
		return 1
	}
	return 0
}

// ratingOf returns the rating for a song's row: that of the chart whose grade the row shows, or
// else of the song's default chart. It is 0 if that is not known.
func ratingOf(entry *library.Entry, summary profile.Summary) float64 {
	if summary.Ranked {
		return summary.Rating
	}
	return entry.Rating
}

func groupByFolder(entries []library.Entry, shown []int32) []group {
	byFolder := map[string][]int32{}
	for _, i := range shown {
		byFolder[entries[i].Folder] = append(byFolder[entries[i].Folder], i)
	}
	sortKeys := map[string]string{}
	for folder := range byFolder {
		sortKeys[folder] = songindex.SortKey(folder)
	}
	folders := slices.SortedFunc(maps.Keys(byFolder), func(a, b string) int {
		return cmp.Or(cmp.Compare(sortKeys[a], sortKeys[b]), cmp.Compare(a, b))
	})
	groups := make([]group, len(folders))
	for i, folder := range folders {
		groups[i] = group{folder: folder, entries: byFolder[folder]}
	}
	return groups
}

// appendRows appends the rows for the songs that a query finds, and returns how many songs those are.
// A folder shows its songs while it is open, and always during a search.
func (l *listing) appendRows(rows []row, query string, openFolders map[string]bool) (_ []row, found int) {
	matches := l.Search(query)
	for g, group := range l.groups {
		first := len(rows)
		if l.hasHeadings {
			rows = append(rows, row{entry: heading, group: int32(g)})
		}
		open := !l.hasHeadings || query != "" || openFolders[group.folder]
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
		} else if l.hasHeadings {
			rows[first].songs = int32(count)
		}
	}
	return rows, found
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
