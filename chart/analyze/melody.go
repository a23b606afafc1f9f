package analyze

import (
	"math"
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze/internal/feature"
	"github.com/stavefall/stavefall/chart/analyze/internal/network"
	"github.com/stavefall/stavefall/chart/analyze/internal/weights"
)

// Melody is a song's tune, and what stands in for it while it rests.
type Melody struct {
	song  *chart.Song
	roles [][]role
}

// role is what a note is to the melody.
type role uint8

const (
	accompanies role = iota
	leads            // the part that has the lead plays it
	fills            // it is the top of what that part plays while the tune rests
	sings            // it is the tune itself
)

// MelodyOf finds a song's melody. It follows the tune from part to part, and picks it out of a part
// that also has the accompaniment. In a score, the sung notes are the tune, unless the player has named a part.
func MelodyOf(song *chart.Song) Melody {
	if song.Transposition != 0 {
		return Melody{song: song, roles: MelodyOf(song.Untransposed()).roles}
	}
	music := withoutKeyswitches(song)
	roles := findRoles(music)
	for i, part := range song.Parts {
		if len(roles[i]) < len(part.Notes) {
			roles[i] = withKeyswitches(part.Notes, roles[i])
		}
	}
	isNamed := func(p chart.Part) bool { return p.ID == song.Corrections.MelodyPart }
	if song.Score != nil && !slices.ContainsFunc(song.Parts, isNamed) {
		followSingers(song, roles)
	}
	return Melody{song: song, roles: roles}
}

// Has reports whether a note is the tune itself.
func (m Melody) Has(p Place) bool { return m.roles[p.Part][p.Index] == sings }

// InLine reports whether a note is the tune, or fills one of its long rests. Such notes come one at a time.
func (m Melody) InLine(p Place) bool { return m.roles[p.Part][p.Index] >= fills }

// Lead returns, bar by bar, all that the part with the tune plays or, while that rests, the most tuneful other.
// It is in time order, and is empty only if the song has no pitched notes.
func (m Melody) Lead() []chart.Note { return gather(m.song, m.inLead) }

func (m Melody) inLead(p Place) bool { return m.roles[p.Part][p.Index] != accompanies }

// withKeyswitches returns the role of each of notes, given those of the notes that are music.
func withKeyswitches(notes []chart.Note, musical []role) []role {
	roles := make([]role, len(notes))
	for i, n := range notes {
		if !n.Keyswitch {
			roles[i] = musical[0]
			musical = musical[1:]
		}
	}
	return roles
}

// findRoles returns the role of each note of a song that has no keyswitches.
func findRoles(song *chart.Song) [][]role {
	roles := forEachNote[role](song)
	volumes := volumesOf(song)
	parts := pitchedParts(song, volumes)
	if len(parts) == 0 {
		return roles
	}
	tune := listenForTune(song, parts)
	path := bestPath(song, passagesOf(song, parts, volumes, tune))
	main := mainPart(song, path)
	isLine := make([]bool, len(song.Parts))
	for _, i := range parts {
		isLine[i] = isOneLine(song.Parts[i].Notes)
	}
	for i, p := range path {
		notes, own := song.Parts[p.part].Notes[p.from:p.to], roles[p.part][p.from:p.to]
		percents := tune[p.part][p.from:p.to]
		named := song.Parts[p.part].ID == song.Corrections.MelodyPart
		if isLine[p.part] && (p.part == main || p.tunePercent >= tunePercent) || named && p.tunePercent < tunePercent/4 {
			markTopLine(notes, percents)
		} else if isLine[p.part] {
			clear(percents)
		}
		markTune(notes, percents, own)
		if i > 0 && path[i-1].part != p.part {
			markHandover(song, path[i-1], p, roles[path[i-1].part])
		}
	}
	for _, i := range parts {
		markFills(song.Parts[i].Notes, roles[i])
	}
	return roles
}

// tunePercent is the chance from which a note is taken to be the tune.
const tunePercent = 45

// listenForTune returns the chance, in percent, that each note of some parts is the tune.
func listenForTune(song *chart.Song, parts []int) [][]uint8 {
	percents := forEachNote[uint8](song)
	if song.NoteCount() > mostHeardNotes {
		for _, i := range parts {
			markTopLine(song.Parts[i].Notes, percents[i])
		}
		return percents
	}
	textures := make([]feature.Texture, len(parts))
	sequences := make([]network.Sequence, len(parts))
	for i, part := range parts {
		textures[i] = feature.TextureOf(song.Parts[part].Notes)
		sequences[i] = textures[i]
	}
	for i, rows := range weights.Melody().ScoreEach(sequences) {
		for row, scores := range rows {
			percents[parts[i]][textures[i].Source(row)] = uint8(scores[0].Percent())
		}
	}
	return percents
}

// markTopLine makes the highest note of each chord certain to be the tune, and the others certain not to be.
func markTopLine(notes []chart.Note, percents []uint8) {
	clear(percents)
	for from := 0; from < len(notes); {
		chord := chart.Together(notes[from:])
		percents[from+topOf(chord)] = 100
		from += len(chord)
	}
}

// topOf returns the index of a chord's highest note.
func topOf(chord []chart.Note) (top int) {
	for i, n := range chord {
		if n.Pitch > chord[top].Pitch {
			top = i
		}
	}
	return top
}

// isOneLine reports whether a part mostly plays one note at a time, so that it cannot accompany itself.
func isOneLine(notes []chart.Note) bool {
	const crowdedPercent = 15
	crowded := 0
	for i := 1; i < len(notes); i++ {
		before, n := &notes[i-1], &notes[i]
		startsTogether := n.Time-before.Time <= chart.ChordSpread
		if startsTogether || before.End() > n.Time+n.Length*3/4 {
			crowded++
		}
	}
	return 100*crowded < crowdedPercent*len(notes)
}

// mainPart returns the part that has most of the tune along a path.
func mainPart(song *chart.Song, path []passage) int32 {
	shares := make([]int64, len(song.Parts))
	for _, p := range path {
		shares[p.part] += 1 + int64(p.tunePercent)
		if song.Parts[p.part].ID == song.Corrections.MelodyPart {
			return p.part
		}
	}
	return int32(slices.Index(shares, slices.Max(shares)))
}

// markTune puts a passage in the lead, and makes the likeliest note of each chord the tune if it is likely enough.
func markTune(notes []chart.Note, percents []uint8, roles []role) {
	for i := range roles {
		roles[i] = leads
	}
	for from := 0; from < len(notes); {
		to := from + len(chart.Together(notes[from:]))
		if likeliest := slices.Max(percents[from:to]); likeliest >= tunePercent {
			roles[from+slices.Index(percents[from:to], likeliest)] = sings
		}
		from = to
	}
}

// markHandover fills the wait when the next part enters late in its bar, as with a pickup.
// The lead goes on with what the last part plays.
func markHandover(song *chart.Song, last, next passage, lastRoles []role) {
	entry := song.Parts[next.part].Notes[next.from].Time
	if last.bar+1 != next.bar || entry-song.Grid.BarTime(next.bar) < phraseRest {
		return
	}
	notes := song.Parts[last.part].Notes
	for i := int(last.to); i < chart.FirstAt(notes, entry-breath); i++ {
		lastRoles[i] = leads
	}
}

// markFills marks the top line of what a part plays in the lead while its own tune rests for long.
func markFills(notes []chart.Note, roles []role) {
	const never = time.Duration(math.MaxInt64 / 2)
	last, next := -1, -1 // the tune's notes on either side
	for from := 0; from < len(notes); {
		chord := chart.Together(notes[from:])
		to := from + len(chord)
		for next < from || next < len(notes) && roles[next] != sings {
			next++
		}
		restFrom, restTo := -never, never
		if last >= 0 {
			restFrom = notes[last].Time + min(notes[last].Length, longestRest)/2
		}
		if next < len(notes) {
			restTo = notes[next].Time
		}
		start := notes[from].Time
		inRest := restTo-restFrom > filledRest && start >= restFrom+breath && start <= restTo-breath
		if top := from + topOf(chord); inRest && roles[top] == leads {
			roles[top] = fills
		}
		if next < to {
			last = next
		}
		from = to
	}
}

// filledRest is how long a tune must rest for its own accompaniment to fill in.
const filledRest = 1500 * ms
