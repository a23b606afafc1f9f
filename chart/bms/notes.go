package bms

import (
	"encoding/binary"
	"slices"
	"sort"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
)

// note is an object that is played, and the beat on which it is let go. A tap ends where it starts.
type note struct {
	object
	release float64
}

// background is how a sound is played that plays by itself.
var background = chart.KeySound{Lane: chart.Background}

// addNotes gives the level the notes, the mines and the sounds.
func (r *reader) addNotes(lanes []lane) {
	r.samples = r.defined("WAV")
	r.volume = 1
	if percent, ok := r.last("VOLWAV").number(); ok && percent >= 1 {
		const loudest = 400
		r.volume = float32(min(percent, loudest) / 100)
	}
	for _, o := range r.objects[backgroundChannel] {
		r.addSound(o, background)
	}
	for i, l := range lanes {
		longs := r.longNotes(r.objects[l.longs])
		for _, n := range longs {
			r.addNote(n, i)
		}
		for _, n := range r.tapsAndEndedNotes(r.objects[l.taps]) {
			// Authors put taps under a long note for players that know no long notes. Those can only be heard.
			switch over, covered := noteAround(longs, n.beat); {
			case !covered:
				r.addNote(n, i)
			case over.id != n.id || over.beat != n.beat:
				r.addSound(n.object, background)
			}
		}
		for _, o := range r.objects[l.invisibles] {
			r.addSound(o, chart.KeySound{Lane: i, Invisible: true})
		}
		for _, o := range r.objects[l.mines] {
			r.level.AddMine(i, o.beat)
		}
	}
}

func (r *reader) addNote(n note, lane int) {
	if r.level.AddNote(lane, n.beat, n.release) {
		r.addSound(n.object, chart.KeySound{Lane: lane})
	}
}

// addSound plays an object's sample as a sound whose lane is given. An id that no #WAV defines is how authors write a silent note.
func (r *reader) addSound(o object, sound chart.KeySound) {
	if sample, defined := r.samples[o.id]; defined {
		sound.Time = r.level.Clock.At(o.beat)
		sound.Volume = r.volume
		sound.Voice = int(binary.BigEndian.Uint16(o.id[:]))
		r.level.AddSound(sample.value, sound)
	}
}

// longNotes returns the notes of a long channel. Its objects start and end them in turn or,
// with #LNTYPE 2, each unbroken run of objects is one note. An end that has another id than its start is heard.
func (r *reader) longNotes(objects []object) []note {
	var notes []note
	if r.value("LNTYPE") == "2" {
		for _, o := range objects {
			if last := len(notes) - 1; last >= 0 && o.beat <= notes[last].release {
				notes[last].release = max(notes[last].release, o.end)
			} else {
				notes = append(notes, note{o, o.end})
			}
		}
		return notes
	}
	for pair := range slices.Chunk(objects, 2) {
		notes = append(notes, note{pair[0], pair[len(pair)-1].beat})
		if len(pair) == 1 {
			r.draft.Report(problem.AtLine(r.file.Path, pair[0].line, "a long note has no end").Repaired("made it a tap"))
		} else if pair[1].id != pair[0].id {
			r.addSound(pair[1], background)
		}
	}
	return notes
}

// tapsAndEndedNotes returns the notes of an ordinary channel. An object that #LNOBJ names makes the one before it a long note.
func (r *reader) tapsAndEndedNotes(objects []object) []note {
	isEnd := map[id]bool{}
	for _, value := range r.values("LNOBJ") {
		written, _ := cutAtSpace(value)
		if end, ok := r.parseID(written); ok {
			isEnd[end] = true
		}
	}
	notes := make([]note, 0, len(objects))
	for i, o := range objects {
		switch {
		case !isEnd[o.id]:
			notes = append(notes, note{o, o.beat})
		case i > 0 && !isEnd[objects[i-1].id]:
			notes[len(notes)-1].release = o.beat
		default:
			r.draft.Skip(r.file.Path, o.line, "the end of a long note has no start")
		}
	}
	return notes
}

// noteAround returns the one of notes that is held on a beat, if there is one.
func noteAround(notes []note, beat float64) (_ note, found bool) {
	next := sort.Search(len(notes), func(i int) bool { return notes[i].beat > beat })
	if next == 0 || notes[next-1].release < beat {
		return note{}, false
	}
	return notes[next-1], true
}
