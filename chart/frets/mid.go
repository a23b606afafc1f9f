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
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

const (
	cutoffKey  = "sustain_cutoff_threshold"
	secondKick = 95 // on expert only
)

// IsGemTrack reports whether a MIDI track's name is that of a part that is played, such as "PART GUITAR".
func IsGemTrack(name string) bool {
	return slices.ContainsFunc(instruments, func(i instrument) bool { return i.owns(name) })
}

func (i instrument) owns(track string) bool {
	return slices.ContainsFunc(i.tracks, func(name string) bool { return strings.EqualFold(name, track) })
}

func (r *reader) readMIDI(data []byte) error {
	sequence, err := midi.ReadSequence(r.file.Path, data, r.encoding)
	if err != nil {
		return err
	}
	r.Grid, r.Problems = sequence.Grid, append(r.Problems, sequence.Problems...)
	unread := slices.Clone(instruments)
	for number, track := range sequence.Tracks {
		owns := func(i instrument) bool { return i.owns(track.Name) }
		switch i := slices.IndexFunc(unread, owns); {
		case i >= 0 && len(track.Keys) > 0:
			r.readGems(unread[i], number, track)
			unread = slices.Delete(unread, i, i+1)
		case slices.ContainsFunc(instruments, owns) && len(track.Keys) > 0:
			r.Report(problem.In(r.file.Path, "track %d is a second %s", number+1, track.Name).Repaired("left it out"))
		case strings.EqualFold(track.Name, "EVENTS"):
			for _, event := range track.Texts {
				r.addEvent(event.Tick, text.Decode(event.Body, r.encoding))
			}
		}
	}
	if number := unnamedGuitar(sequence.Tracks); len(r.Charts) == 0 && number >= 0 {
		r.Origin.Format = chart.FretsEarly
		r.readGems(instruments[0], number, sequence.Tracks[number])
	}
	order := func(id string) int {
		return slices.IndexFunc(instruments, func(i instrument) bool { return i.id == id })
	}
	slices.SortStableFunc(r.Imported, func(a, b chart.Part) int { return order(a.ID) - order(b.ID) })
	slices.SortStableFunc(r.Charts, func(a, b chart.Authored) int { return order(a.Part) - order(b.Part) })
	return nil
}

// unnamedGuitar returns the index of the first track of gems that names no part, or -1.
// Frets on Fire's songs are like that from before there were other parts.
func unnamedGuitar(tracks []midi.Track) int {
	return slices.IndexFunc(tracks, func(t midi.Track) bool {
		return !strings.HasPrefix(strings.ToUpper(t.Name), "PART ") && slices.ContainsFunc(t.Keys, func(key midi.Key) bool {
			_, lane, ok := midi.LevelLane(key.Pitch)
			return ok && lane < Lanes
		})
	})
}

func (r *reader) readGems(i instrument, number int, track midi.Track) {
	shortestHold, set := r.ini.count(cutoffKey)
	if !set {
		shortestHold = midi.ShortestHold(r.Grid)
	}
	var part gems
	opens := findOpens(track)
	endAtFirstRelease(track.Keys)
	for _, key := range track.Keys {
		rank, lane, ok := opens.fret(key)
		if i.drums() {
			rank, lane, ok = pad(key)
			shortestHold = math.MaxInt64
		}
		if ok {
			part[rank] = appendMerged(part[rank], key.LaneNote(r.Grid, lane, shortestHold))
		}
	}
	r.addPart(i, part, fmt.Sprintf("track %d (%s)", number+1, i.tracks[0]))
}

// endAtFirstRelease has a note-off end every note of its pitch, as the games do. Charts have doubled
// note-ons with one note-off, after which pairing them in turn would stretch every later note.
func endAtFirstRelease(keys []midi.Key) {
	var releases [128][]int64
	for _, key := range keys {
		releases[key.Pitch] = append(releases[key.Pitch], key.End)
	}
	for _, ticks := range &releases {
		slices.Sort(ticks)
	}
	for i, key := range keys {
		if next, _ := slices.BinarySearch(releases[key.Pitch], key.Tick+1); next < len(releases[key.Pitch]) {
			keys[i].End = min(key.End, releases[key.Pitch][next])
		}
	}
}

// pad returns the level and lane of a drum track's note, if it is a gem.
func pad(key midi.Key) (rank, lane int, ok bool) {
	if key.Pitch == secondKick {
		return len(chart.Levels) - 1, 0, true
	}
	rank, lane, ok = midi.LevelLane(key.Pitch)
	return rank, lane, ok && lane <= extraLane
}

// opens is how a track marks the notes that are played with no fret held.
type opens struct {
	enhanced bool // the note below a level's first is one
	switches [len(chart.Levels)][]toggle
}

// toggle is a SysEx message that starts or ends a stretch of open notes.
type toggle struct {
	tick int64
	on   bool
}

func findOpens(track midi.Track) (o opens) {
	const prefix, everyLevel, openPhrase = "PS\x00\x00", 0xFF, 1
	o.enhanced = slices.ContainsFunc(track.Texts, func(e midi.Event) bool {
		return bytes.EqualFold(bytes.Trim(e.Body, "[] "), []byte("ENHANCED_OPENS"))
	})
	for _, e := range track.SysEx {
		body, ok := bytes.CutPrefix(e.Body, []byte(prefix))
		if !ok || len(body) < 3 || body[1] != openPhrase {
			continue
		}
		for rank := range o.switches {
			if body[0] == everyLevel || int(body[0]) == rank {
				o.switches[rank] = append(o.switches[rank], toggle{e.Tick, body[2] == 1})
			}
		}
	}
	return o
}

// fret returns the level and lane of a five-fret track's note, if it is a gem.
func (o opens) fret(key midi.Key) (rank, lane int, ok bool) {
	if rank, lane, ok = midi.LevelLane(key.Pitch + 1); ok && lane == 0 {
		return rank, extraLane, o.enhanced
	}
	if rank, lane, ok = midi.LevelLane(key.Pitch); !ok || lane >= Lanes {
		return 0, 0, false
	}
	switches := o.switches[rank]
	last := sort.Search(len(switches), func(i int) bool { return switches[i].tick > key.Tick }) - 1
	// A stretch may start on the tick where another ends, with the two messages in either order.
	if last >= 0 && switches[last].on || last >= 1 && switches[last-1].on && switches[last-1].tick == key.Tick {
		lane = extraLane
	}
	return rank, lane, true
}
