package frets

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// secondKickPitch is a kick of the second pedal, which only expert has.
const secondKickPitch = 95

// readMIDI reads the gems and sections of a notes.mid.
func (r *reader) readMIDI(data []byte) error {
	sequence, err := midi.ReadSequence(r.file.Path, data, r.encoding)
	if err != nil {
		return err
	}
	r.Grid = sequence.Grid
	r.Problems = append(r.Problems, sequence.Problems...)
	trackOf := map[int]int{} // from an index in fretsfile.Instruments to one in the tracks
	for number, track := range sequence.Tracks {
		i := fretsfile.InstrumentOfTrack(track.Name)
		_, taken := trackOf[i]
		switch {
		case strings.EqualFold(track.Name, "EVENTS"):
			for _, event := range track.Texts {
				r.addSection(event.Tick, text.Decode(event.Body, r.encoding))
			}
		case i < 0 && number > 0 && len(track.Keys)+len(track.Texts) > 0: // the first track is named for the song
			r.noteUnplayedTrack(track.Name)
		case i < 0 || len(track.Keys) == 0:
		case taken:
			r.Report(problem.In(r.file.Path, "track %d is a second %s", number+1, track.Name).Repaired("left it out"))
		default:
			trackOf[i] = number
		}
	}
	for i, instrument := range fretsfile.Instruments {
		if number, ok := trackOf[i]; ok {
			r.readTrack(instrument, number, sequence.Tracks[number])
		}
	}
	if number := fretsfile.UnnamedGuitar(sequence.Tracks); len(r.Charts) == 0 && number >= 0 {
		r.Origin.Format = fretsfile.FormatEarly
		r.readTrack(fretsfile.Instruments[0], number, sequence.Tracks[number])
	}
	return nil
}

// readTrack adds an instrument's part from its track, whose index in the file is number.
func (r *reader) readTrack(i fretsfile.Instrument, number int, track midi.Track) {
	shortestHold, stated := r.ini.Count(fretsfile.CutoffKey)
	if !stated {
		shortestHold = midi.ShortestHold(r.Grid)
	}
	gemOf := findOpenNotes(track).fretGem
	if i.IsDrums() {
		gemOf = drumGem
		shortestHold = math.MaxInt64 // a drum cannot be held
	}
	fretsfile.EndAtFirstRelease(track.Keys)
	var part gems
	for _, key := range track.Keys {
		if rank, lane, ok := gemOf(key); ok {
			part[rank] = appendMerged(part[rank], key.LaneNote(r.Grid, lane, shortestHold))
		}
	}
	shared := r.phrasesOfTrack(track)
	r.addPart(i, part, func(int) phrases { return shared }, fmt.Sprintf("track %d (%s)", number+1, i.Tracks[0]))
}

// drumGem returns the level and lane of a drum track's note, if it is a gem.
func drumGem(key midi.Key) (rank, lane int, ok bool) {
	if key.Pitch == secondKickPitch {
		return len(chart.Levels) - 1, 0, true
	}
	rank, lane, ok = midi.LevelLane(key.Pitch)
	return rank, lane, ok && lane <= extraLane
}

// openNotes is how a track marks the notes that are played with no fret held.
type openNotes struct {
	belowFirstFret bool                            // the note below a level's first fret is an open note
	switches       [len(chart.Levels)][]openSwitch // for each level, in time order
}

// openSwitch is a SysEx message that starts or ends a stretch in which every note is open.
type openSwitch struct {
	tick int64
	on   bool
}

func findOpenNotes(track midi.Track) openNotes {
	const (
		prefix     = "PS\x00\x00" // of Phase Shift's messages, before the level, the kind, and on or off
		everyLevel = 0xFF
		openKind   = 1
	)
	var o openNotes
	o.belowFirstFret = slices.ContainsFunc(track.Texts, func(e midi.Event) bool {
		return bytes.EqualFold(bytes.Trim(e.Body, "[] "), []byte("ENHANCED_OPENS"))
	})
	for _, e := range track.SysEx {
		body, ok := bytes.CutPrefix(e.Body, []byte(prefix))
		if !ok || len(body) < 3 || body[1] != openKind {
			continue
		}
		for rank := range o.switches {
			if body[0] == everyLevel || int(body[0]) == rank {
				o.switches[rank] = append(o.switches[rank], openSwitch{tick: e.Tick, on: body[2] == 1})
			}
		}
	}
	return o
}

// fretGem returns the level and lane of a five-fret track's note, if it is a gem.
func (o openNotes) fretGem(key midi.Key) (rank, lane int, ok bool) {
	if rank, lane, ok := midi.LevelLane(key.Pitch + 1); ok && lane == 0 {
		return rank, extraLane, o.belowFirstFret
	}
	rank, lane, ok = midi.LevelLane(key.Pitch)
	if !ok || lane >= fretsfile.Lanes {
		return 0, 0, false
	}
	if isOpenAt(o.switches[rank], key.Tick) {
		lane = extraLane
	}
	return rank, lane, true
}

func isOpenAt(switches []openSwitch, tick int64) bool {
	last := sort.Search(len(switches), func(i int) bool { return switches[i].tick > tick }) - 1
	if last >= 0 && switches[last].on {
		return true
	}
	// A stretch may start on the tick where another ends, with the two messages in either order.
	return last >= 1 && switches[last-1] == openSwitch{tick: tick, on: true}
}
