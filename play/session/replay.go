package session

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
)

// FindSong returns the song of a replay that was read from path. It looks where the song was last
// played, beside the replay, and in the library. It returns nil if the song is in none of those places.
// The song has the corrections that the store keeps for it.
func FindSong(replay judge.Replay, path string, store *profile.Store, folders profile.Folders, encoding string) *chart.Song {
	name := filepath.Base(replay.File)
	likely := []string{store.Preferences(replay.Song).Path, filepath.Join(filepath.Dir(path), name), name}
	found := songindex.Find(replay.Song, likely, folders.Index(), encoding)
	if found == nil {
		return nil
	}
	return analyze.Song(found, store.Corrections(found))
}

// OfReplay returns the session that plays a replay. If its song is nil, only the chart's notes are heard.
func OfReplay(replay judge.Replay, of *chart.Song) Session {
	if of != nil {
		of, _ = of.Transposed(replay.Transposition) // one that has since been given a recording is of no use
	}
	if of == nil {
		of, replay.Chart = songFromChart(replay)
	}
	replay.Chart.KeySounds = keySoundsOf(replay, of)
	part, today := partOf(replay, of)
	return Session{
		Song:   of.ForChart(replay.Chart),
		Part:   part,
		Chart:  markedLike(today, replay.Chart),
		Span:   replay.Span,
		Rules:  replay.Rules,
		Speed:  min(max(replay.Speed, MinSpeed), MaxSpeed),
		Auto:   true,
		Script: append([]judge.Input{}, replay.Inputs...), // never nil, which would mean perfect play

		modifiers: Modifiers{Shuffle: replay.Shuffle, NoHolds: replay.NoHolds},
	}
}

// keySoundsOf returns the song's key sounds in the lanes that a replay played them in, because a replay stores none.
func keySoundsOf(replay judge.Replay, of *chart.Song) *chart.KeySounds {
	c := replay.Chart
	c.KeySounds = nil // a replay that is still in memory has them shuffled already
	c.KeySounds = of.KeySoundsOf(c)
	return Modifiers{Shuffle: replay.Shuffle}.apply(c).KeySounds
}

// partOf returns the part that a replay played, which has no notes if the song has no such part.
// On piano lanes it also returns the part's fullest chart, as it is arranged today.
func partOf(replay judge.Replay, of *chart.Song) (part chart.Part, today chart.Chart) {
	var err error
	if replay.Chart.Piano() {
		part, today, err = library.Choose(of, library.Choice{Part: replay.Part, Lanes: chart.PianoLanes})
	} else {
		part, err = library.Part(of.Untransposed(), replay.Part)
		part.Notes = of.TransposeNotes(part.Notes, of.Transposition)
	}
	if err != nil {
		part = chart.Part{ID: replay.Part}
	}
	part.Name = text.Line(replay.PartName)
	return part, today
}

// markedLike returns a replay's chart with the spelling and the fingers of today's, because a replay
// stores neither. A note that has changed hands since it was played gets no finger.
func markedLike(today, played chart.Chart) chart.Chart {
	if len(today.Notes) == 0 {
		return played
	}
	piece := today.Piece()
	var latest [chart.PianoLanes]chart.LaneNote // of each key, among the notes of the piece so far
	played.Notes = slices.Clone(played.Notes)
	for i := range played.Notes {
		n := &played.Notes[i]
		for ; len(piece) > 0 && piece[0].Time <= n.Time; piece = piece[1:] {
			if before := &latest[piece[0].Lane]; piece[0].Time > before.Time || before.Hand == chart.NoHand {
				*before = piece[0]
			}
		}
		n.Label = latest[n.Lane].Label
		if n.Hand != latest[n.Lane].Hand { // the finger is the other hand's
			n.Label = chart.LabelOf(n.Label.Accidental(), 0)
		}
	}
	return played
}

// songFromChart returns a song of nothing but the notes that a replay's chart stands for, and the chart as it
// goes with that song. The song has a part for the pitched notes, and one for the drums, if there are any.
func songFromChart(replay judge.Replay) (*chart.Song, chart.Chart) {
	const (
		velocity  = 96
		tapLength = 5 * chart.ChordSpread
	)
	made := &chart.Song{
		Title:  text.Line(replay.Title),
		Artist: text.Line(replay.Artist),
		Length: replay.Span.To - 1,
		Grid:   chart.NewGrid(480, nil, nil),
	}
	played := replay.Chart
	if !slices.ContainsFunc(played.Notes, func(n chart.LaneNote) bool { return n.Pitch > 0 }) {
		return made, played // another game's charts have no pitches
	}
	drumParts := slices.Sorted(slices.Values(replay.DrumParts))
	played.Notes = slices.Clone(played.Notes)
	for i := range played.Notes {
		n := &played.Notes[i]
		_, isDrum := slices.BinarySearch(drumParts, n.Part)
		n.Part = madePart(made, replay.Part, isDrum || strings.Contains(replay.Part, "drums"))
		note := chart.Note{Time: max(n.Time, 0), Length: cmp.Or(n.Length, n.Sounds, tapLength), Pitch: n.Pitch & 0x7f, Velocity: velocity}
		note.Tick = made.Grid.Tick(note.Time)
		note.Part = n.Part
		made.Parts[n.Part].Notes = append(made.Parts[n.Part].Notes, note)
	}
	return made, played
}

// madePart returns the index of the pitched part or the drum part of a song that is being made, and adds it if need be.
func madePart(made *chart.Song, id string, drums bool) int32 {
	if i := slices.IndexFunc(made.Parts, func(p chart.Part) bool { return p.Drums == drums }); i >= 0 {
		return int32(i)
	}
	part := chart.Part{ID: id, Drums: drums}
	if drums {
		part.Channel = gm.DrumChannel
	}
	made.Parts = append(made.Parts, part)
	return int32(len(made.Parts) - 1)
}
