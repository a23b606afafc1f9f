package edit_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

const (
	quarter = 480 // ticks
	bar     = 4 * quarter
	hard    = chart.Hard
)

// line returns a track of quarter notes from the start. A pitch of 0 is a rest.
func line(channel uint8, pitches ...uint8) midi.Track {
	track := midi.Track{Name: "music", Channel: channel}
	for i, pitch := range pitches {
		if pitch != 0 {
			track.Keys = append(track.Keys, midi.Key{Tick: int64(i) * quarter, End: int64(i+1) * quarter, Pitch: pitch})
		}
	}
	return track
}

// songOf returns a song at 120 beats a minute, so a bar takes two seconds.
func songOf(t testing.TB, tracks ...midi.Track) *chart.Song { return songAt(t, nil, tracks...) }

func songAt(t testing.TB, tempos []chart.Tempo, tracks ...midi.Track) *chart.Song {
	data := midi.Write("Tune", nil, chart.NewGrid(quarter, tempos, nil), tracks...)
	return analyze.Song(must.Get(midi.Read("tune.mid", data, ""))(t), chart.Corrections{Grid: chart.FileGrid})
}

// tune has the bars A B A C A, over a bass.
func tune(t testing.TB) *chart.Song {
	a, b, c := []uint8{72, 74, 76, 77}, []uint8{79, 77, 76, 74}, []uint8{72, 76, 79, 84}
	return songOf(t, line(0, slices.Concat(a, b, a, c, a)...), line(1, slices.Repeat([]uint8{36, 0, 43, 0}, 5)...))
}

// blank returns a document of a part in four lanes, whose hard level is empty.
func blank(t testing.TB, song *chart.Song, part string) *edit.Document {
	d := must.Get(edit.New(song, library.Choice{Part: part, Lanes: 4}))(t)
	return after(t, d, edit.Delete{Level: hard, Notes: d.Notes(hard)})
}

func after(t testing.TB, d *edit.Document, edits ...edit.Edit) *edit.Document {
	t.Helper()
	for _, e := range edits {
		var err error
		if d, _, err = d.Apply(e); err != nil {
			t.Fatalf("%+v: %v", e, err)
		}
	}
	return d
}

func add(tick, length int64, lane int) edit.Add {
	return edit.Add{Level: hard, Tick: tick, Length: length, Lane: lane}
}

// place is a note without what it stands for.
type place struct {
	tick, length int64
	lane         int
}

func wantPlaces(t *testing.T, d *edit.Document, want ...place) {
	t.Helper()
	var got []place
	for _, n := range d.Notes(hard) {
		got = append(got, place{n.Tick, n.Length, n.Lane})
	}
	if !slices.Equal(got, want) {
		t.Errorf("the notes are %v, want %v", got, want)
	}
}

func TestANewNoteStandsForTheHighestNoteThatHasNoKey(t *testing.T) {
	d := after(t, blank(t, tune(t), "band"), add(0, 0, 1), add(0, 0, 3), add(quarter/2, 0, 0))
	want := []edit.Note{{Lane: 1, Part: 0, Pitch: 72}, {Lane: 3, Part: 1, Pitch: 36}, {Tick: quarter / 2, Part: chart.NoPart}}
	if got := d.Notes(hard); !slices.Equal(got, want) {
		t.Errorf("the notes are %v, want %v", got, want)
	}
}

func TestAMovedNoteKeepsItsPartWhereThatPlays(t *testing.T) {
	d := after(t, blank(t, tune(t), "band"), add(0, 0, 3), add(0, 0, 0))
	bass := d.Notes(hard)[:1]
	for _, test := range []struct {
		move edit.Move
		want edit.Note
	}{
		{edit.Move{Lanes: 1}, edit.Note{Lane: 1, Part: 1, Pitch: 36}},
		{edit.Move{Ticks: 2 * quarter}, edit.Note{Tick: 2 * quarter, Part: 1, Pitch: 43}},
		{edit.Move{Ticks: quarter}, edit.Note{Tick: quarter, Part: 0, Pitch: 74}}, // the bass rests there
	} {
		test.move.Level = hard
		test.move.Notes = bass
		_, change, err := d.Apply(test.move)
		if err != nil || !slices.Equal(change.Placed, []edit.Note{test.want}) {
			t.Errorf("%+v placed %v, %v; want %v", test.move, change.Placed, err, test.want)
		}
	}
}

func TestNotesNeverOverlap(t *testing.T) {
	d := after(t, blank(t, tune(t), "band"), add(0, bar, 0), add(2*quarter, 0, 0))
	wantPlaces(t, d, place{0, 2*quarter - quarter/4, 0}, place{2 * quarter, 0, 0})
	wantPlaces(t, after(t, d, edit.Lengthen{Level: hard, Notes: d.Notes(hard)[:1], Ticks: bar}),
		place{0, 2*quarter - quarter/4, 0}, place{2 * quarter, 0, 0})
	wantPlaces(t, after(t, d, edit.Move{Level: hard, Notes: d.Notes(hard)[:1], Ticks: 2 * quarter}),
		place{2 * quarter, 2*quarter - quarter/4, 0})
}

func TestATapGrowsIntoAHoldAndShrinksBack(t *testing.T) {
	const sixteenth = quarter / 4
	d := after(t, blank(t, tune(t), "band"), add(0, 0, 0))
	d = after(t, d, edit.Lengthen{Level: hard, Notes: d.Notes(hard), Ticks: sixteenth})
	wantPlaces(t, d, place{0, 2 * sixteenth, 0})
	wantPlaces(t, after(t, d, edit.Lengthen{Level: hard, Notes: d.Notes(hard), Ticks: -sixteenth}), place{0, 0, 0})
}

func TestMirrorAndPaste(t *testing.T) {
	d := after(t, blank(t, tune(t), "band"), add(quarter, 0, 0), add(2*quarter, quarter, 1))
	copied := d.Notes(hard)
	d = after(t, d, edit.Mirror{Level: hard, Notes: copied}, edit.Paste{Level: hard, Notes: copied, Tick: bar})
	wantPlaces(t, d, place{quarter, 0, 3}, place{2 * quarter, quarter, 2}, place{bar, 0, 0}, place{bar + quarter, quarter, 1})
	if pitch := d.Notes(hard)[2].Pitch; pitch != 79 {
		t.Errorf("the pasted note stands for pitch %d, which is not played there", pitch)
	}
}

func TestAnEditThatCannotBeMadeChangesNothing(t *testing.T) {
	d := after(t, blank(t, tune(t), "band"), add(0, 0, 0))
	for _, test := range []struct {
		edit edit.Edit
		want error
	}{
		{edit.Move{Level: hard, Notes: d.Notes(hard), Lanes: -1}, edit.ErrOutside},
		{edit.Move{Level: hard, Notes: d.Notes(hard), Ticks: -1}, edit.ErrOutside},
		{add(0, 0, 4), edit.ErrOutside},
		{add(1<<50, 0, 0), edit.ErrOutside},
		{edit.Delete{Level: hard, Notes: []edit.Note{{Tick: 7}}}, edit.ErrMismatch},
		{edit.Add{Level: "6.5"}, edit.ErrMismatch},
		{edit.MoveBar{Bar: 1, To: time.Second}, edit.ErrTempo},
		{edit.MoveBar{Bar: 2, To: 4 * time.Second}, edit.ErrTempo},
		{edit.MoveBar{Bar: 3, To: time.Second}, edit.ErrTempo},
		{edit.Change{Notes: [4]edit.Difference[edit.Note]{2: {Added: []edit.Note{{Length: bar}}}}}, edit.ErrMismatch},
	} {
		history := edit.NewHistory(d)
		if _, err := history.Do(test.edit); !errors.Is(err, test.want) || history.Document() != d || history.CanUndo() {
			t.Errorf("%+v gave %v, want %v", test.edit, err, test.want)
		}
	}
}

func TestSectionsAreNamedRenamedAndRemoved(t *testing.T) {
	d := blank(t, tune(t), "band")
	for _, found := range d.Sections() {
		d = after(t, d, edit.NameSection{Tick: found.Tick})
	}
	d = after(t, d, edit.NameSection{Tick: bar, Name: "Vrese"}, edit.NameSection{Tick: 2 * bar, Name: " Chorus\n"},
		edit.NameSection{Tick: bar, Name: "Verse"})
	if want := []edit.Section{{Tick: bar, Name: "Verse"}, {Tick: 2 * bar, Name: "Chorus"}}; !slices.Equal(d.Sections(), want) {
		t.Errorf("the sections are %v, want %v", d.Sections(), want)
	}
}

func TestAnEditGoesToEveryRepeatOfItsBars(t *testing.T) {
	d := blank(t, tune(t), "t2c1")
	if got := d.Repeats(3, 3); !slices.Equal(got, []int{1, 5}) {
		t.Errorf("bar 3 is repeated at %v", got)
	}
	if got := d.Repeats(1, 2); len(got) > 0 {
		t.Errorf("bars 1 and 2 are repeated at %v", got)
	}
	d = after(t, d, edit.EveryRepeat{Edit: add(2*bar+quarter, 0, 1)}, add(4*bar, 0, 0))
	d = after(t, d, edit.EveryRepeat{Edit: edit.Move{Level: hard, Notes: d.Notes(hard)[:1], Lanes: 2}})
	wantPlaces(t, d, place{quarter, 0, 3}, place{2*bar + quarter, 0, 3}, place{4 * bar, 0, 0}, place{4*bar + quarter, 0, 3})
}

func TestAnEditGoesToASectionThatReturnsWithSmallChanges(t *testing.T) {
	phrase := func(lowest uint8, seed uint64) (pitches []uint8) {
		random := rand.New(rand.NewPCG(seed, 0))
		for range 8 * 4 {
			pitches = append(pitches, lowest+uint8(random.IntN(12)))
		}
		return pitches
	}
	verse, varied := phrase(60, 1), phrase(60, 1)
	varied[2*4+3] = 0 // the last beat of its third bar
	d := blank(t, songOf(t, line(0, slices.Concat(verse, phrase(76, 2), varied, phrase(45, 3))...)), "t2c1")
	if got := d.Repeats(3, 3); !slices.Equal(got, []int{19}) {
		t.Fatalf("bar 3 is repeated at %v", got)
	}
	d = after(t, d, edit.EveryRepeat{Edit: add(2*bar, 0, 1)}, edit.EveryRepeat{Edit: add(2*bar+3*quarter, 0, 2)})
	wantPlaces(t, d, place{2 * bar, 0, 1}, place{2*bar + 3*quarter, 0, 2}, place{18 * bar, 0, 1})
}

func TestARepeatThatIsPlayedALittleLateGetsItsNoteWhereItIsPlayed(t *testing.T) {
	melody := line(0, slices.Repeat([]uint8{72, 74, 76, 77}, 2)...)
	melody.Keys[5].Tick += 4
	d := after(t, blank(t, songOf(t, melody), "t2c1"), edit.EveryRepeat{Edit: add(quarter, 0, 1)})
	wantPlaces(t, d, place{quarter, 0, 1}, place{bar + quarter + 4, 0, 1})
}

func TestSnapping(t *testing.T) {
	d := blank(t, tune(t), "t3c2") // the bass, which plays on every other beat
	for _, test := range []struct {
		snap                    edit.Snap
		previous, nearest, next int64
	}{
		{4, 0, quarter, 2 * quarter},
		{12, 2 * quarter / 3, quarter, 4 * quarter / 3},
		{16, 3 * quarter / 4, quarter, 5 * quarter / 4},
		{edit.SnapToMusic, 0, 2 * quarter, bar},
		{edit.SnapOff, quarter + 47, quarter + 48, quarter + 49},
	} {
		nearest := d.Snapped(550*time.Millisecond, test.snap)
		previous, next := d.Previous(nearest, test.snap), d.Next(nearest, test.snap)
		if previous != test.previous || nearest != test.nearest || next != test.next {
			t.Errorf("snap %d gives %d, %d, %d; want %+v", test.snap, previous, nearest, next, test)
		}
	}
}

func TestVisibleNotesIncludeHoldsThatBeganEarlier(t *testing.T) {
	d := after(t, blank(t, tune(t), "band"), add(0, 2*bar, 0), add(quarter, 0, 1), add(bar, 0, 2), add(2*bar, 0, 3))
	notes := d.Notes(hard)
	if got := d.AppendVisible(nil, hard, bar, 2*bar); !slices.Equal(got, []edit.Note{notes[0], notes[2]}) {
		t.Errorf("bar 2 shows %v", got)
	}
	if n, ok := d.NoteAt(hard, bar, 0); !ok || n != notes[0] {
		t.Errorf("the hold is not found in its middle: %v", n)
	}
	if n, ok := d.NoteAt(hard, bar, 1); ok {
		t.Errorf("found %v where there is nothing", n)
	}
}

func TestReviewAndDensityFollowAnEdit(t *testing.T) {
	d := after(t, blank(t, tune(t), "band"), add(bar, 0, 0), add(bar+20, 0, 0))
	review := d.Review()
	tooFast := func(f edit.Finding) bool { return f.IsError && f.Level == hard && f.Timed && f.Time == d.Time(bar+20) }
	if !slices.ContainsFunc(review.Findings, tooFast) || review.Ratings[2] <= 0 {
		t.Errorf("the review is %+v", review)
	}
	series := make([]float64, 3)
	d.Density(hard, chart.Span{To: 6 * time.Second}, series)
	if !slices.Equal(series, []float64{0, 1, 0}) {
		t.Errorf("the keys a second are %v", series)
	}
}

func TestAStoredChangeDoesWhatItsEditDid(t *testing.T) {
	d := blank(t, tune(t), "band")
	for _, e := range []edit.Edit{add(0, bar, 1), edit.NameSection{Tick: bar, Name: "후렴"}, edit.MoveBar{Bar: 2, To: time.Second}} {
		edited, change, err := d.Apply(e)
		must.Do(t, err)
		var stored edit.Change
		must.Do(t, json.Unmarshal(must.Get(json.Marshal(change))(t), &stored))
		if edited.Equal(d) || !after(t, d, stored).Equal(edited) || !after(t, edited, stored.Reversed()).Equal(d) {
			t.Errorf("%+v was stored as %+v", e, stored)
		}
	}
}
