package overview

import (
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

var everything = chart.Span{To: limit.SongLength + 1}

func TestNotesAreDrawnInTheirLanesAndOnTheRoll(t *testing.T) {
	const s = time.Second
	song := sketch.Song(sketch.Line(10*s, 60, 64, 62), []chart.Note{{Time: 3 * s, Length: s, Pitch: 57}})
	c := chart.Chart{Lanes: 4, Notes: []chart.LaneNote{{Pitch: 60}, {Time: 10 * s, Length: 5 * s, Lane: 2, Pitch: 64}}}
	img := Draw(song, song.Parts[0], c, everything)
	p := newPage(song, song.Parts[0], c, everything)
	lane := func(i int) int { return gutter + i*laneWidth + laneWidth/2 }
	key := func(pitch int) int { return p.rollLeft() + (pitch-p.lowPitch)*p.pitchWidth }
	for name, want := range map[string]struct {
		x      int
		at     time.Duration
		colour color.RGBA
	}{
		"a tap":                     {lane(0), 0, laneColour(0)},
		"the head of a hold":        {lane(2), 10 * s, laneColour(2)},
		"its body, in a new column": {lane(2), 14100 * time.Millisecond, dimmed(laneColour(2))},
		"after it":                  {lane(2), 15100 * time.Millisecond, panel},
		"a bar line":                {lane(1), 2 * s, barLine},
		"a beat line":               {lane(1), 3 * s, beatLine},
		"a charted note":            {key(64), 11 * s, laneColour(2)},
		"a note left out":           {key(62), 21 * s, leftOut},
		"another part":              {key(57), 3 * s, otherPart},
	} {
		at := p.point(p.columns[p.columnAt(want.at)], want.x, want.at)
		if got := img.RGBAAt(at.X, at.Y); got != want.colour {
			t.Errorf("%s: %v is %v, want %v", name, at, got, want.colour)
		}
	}
}

func TestABandsKeysAndTheirNotesHaveTheirPartsColour(t *testing.T) {
	const s = time.Second
	song := sketch.Song(sketch.Line(s, 72, 74), sketch.Line(s, 38, 38), sketch.Line(s, 38, 42))
	song.Parts[2].Drums = true
	band := chart.Part{ID: chart.BandPart, Notes: song.Notes()}
	c := chart.Chart{Part: band.ID, Lanes: 4, Notes: []chart.LaneNote{
		{Lane: 0, Pitch: 38, Part: 2}, {Lane: 3, Pitch: 72}, {Time: s, Lane: 0, Pitch: 38, Part: 1}, {Time: s, Lane: 2, Pitch: 74},
	}}
	img := Draw(song, band, c, everything)
	p := newPage(song, band, c, everything)
	lane := func(i int) int { return gutter + i*laneWidth + laneWidth/2 }
	key := func(pitch int) int { return p.rollLeft() + (pitch-p.lowPitch)*p.pitchWidth }
	drum := func(family int) int { return p.drumsLeft() + family*drumWidth + drumWidth/2 }
	for name, want := range map[string]struct {
		x      int
		at     time.Duration
		colour color.RGBA
	}{
		"the snare's key":                {lane(0), 0, ink},
		"the snare":                      {drum(1), 0, ink},
		"a hi-hat that is left out":      {drum(2), s, bandLeftOut},
		"a bass note of the snare's key": {key(38), 0, bandLeftOut},
		"the tune's key":                 {lane(3), 0, partColours[0]},
		"the tune":                       {key(72), 0, partColours[0]},
		"the bass's key":                 {lane(0), s, partColours[1]},
		"the bass":                       {key(38), s, partColours[1]},
	} {
		at := p.point(p.columns[0], want.x, want.at)
		if got := img.RGBAAt(at.X, at.Y); got != want.colour {
			t.Errorf("%s: %v is %v, want %v", name, at, got, want.colour)
		}
	}
}

func TestAnySongFitsTheLimitOnPictures(t *testing.T) {
	for _, length := range []time.Duration{0, 3 * time.Minute, limit.SongLength} {
		song := sketch.Song([]chart.Note{{Length: length, Pitch: 0}, {Time: length, Pitch: 127}})
		song.Grid = chart.NewGrid(480, []chart.Tempo{{Quarter: time.Millisecond}}, []chart.Metre{{Beats: 1, Unit: 64}})
		c := chart.Chart{Lanes: 18, Notes: []chart.LaneNote{{Time: length, Lane: 17}}}
		got := Draw(song, song.Parts[0], c, everything).Rect
		if got.Empty() || !got.In(image.Rect(0, 0, limit.TextureSide, limit.TextureSide)) {
			t.Errorf("%v gives %v", length, got)
		}
	}
}

func TestAPassageShowsItsOwnNotesAlone(t *testing.T) {
	const s = time.Second
	song := sketch.Song(sketch.Line(2*s, 60, 62, 64, 65))
	c := chart.Chart{Lanes: 4}
	for lane, n := range song.Parts[0].Notes {
		c.Notes = append(c.Notes, chart.LaneNote{Time: n.Time, Lane: lane, Pitch: n.Pitch})
	}
	passage := chart.Span{From: 2 * s, To: 6 * s}
	img := Draw(song, song.Parts[0], c, passage)
	p := newPage(song, song.Parts[0], c, passage)
	if len(p.columns) != 1 || p.columns[0].Span != passage {
		t.Fatalf("the columns are %v", p.columns)
	}
	for lane, n := range c.Notes {
		drawn := false
		for y := headingHeight + stripHeight; y < img.Rect.Max.Y; y++ {
			drawn = drawn || img.RGBAAt(gutter+lane*laneWidth+laneWidth/2, y) == laneColour(lane)
		}
		if want := lane == 1 || lane == 2; drawn != want {
			t.Errorf("the note at %v is drawn: %v", n.Time, drawn)
		}
	}
}
