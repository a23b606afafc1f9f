package charteditor

import (
	"slices"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	densityColumns = 160
	mostSnapLines  = 220 // in view; any more would be a blur, so none is drawn
)

// picture is what the screen shows, besides the roll, as of the latest update.
type picture struct {
	document  *edit.Document // with what a drag would do
	selection selection

	song  *chart.Song // that music is of
	music *view.Music

	visible  []edit.Note
	density  []float64
	faults   []float64 // where the findings are along the song, from 0 to 1
	doubtful []float64 // the same for the doubtful bars
	repeats  int       // of the chosen bars, while edits are made in those

	doubtsOf *edit.Document
	doubts   []time.Duration
}

// updatePicture brings the roll and all that lies along it up to date. It looks only at the notes in view.
func (s *editor) updatePicture() {
	p := &s.picture
	p.document = s.document()
	p.selection = s.selection
	if s.drag.preview != nil {
		p.document = s.drag.preview
		p.selection = s.drag.placed
	}
	if song := p.document.Music(); song != p.song {
		p.song = song
		p.music = view.NewMusic(shownNotes(song, s.session.Part.Drums), nil)
	}
	s.session.Chart.Level = s.level()
	s.session.Span = chart.Span{To: s.length()}

	roll := &s.roll
	roll.Fill(p.music, p.song, func(n chart.LaneNote) bool {
		key, ok := s.keyFor(n)
		return ok && p.selection.has(key)
	})
	seen := s.playback.Position
	if s.playback.Playing {
		seen += time.Duration(s.game.Settings.PictureOffsetMS) * time.Millisecond
	}
	roll.Playhead = roll.Place(seen)
	roll.Playing = s.playback.Playing
	roll.Wave = s.wave.appendColumns(roll.Wave[:0], roll.Window, roll.Place)
	s.fillKeys()
	s.fillSnaps()
	s.fillSections()
	s.fillDoubts()
	s.fillFaults()
	s.fillDensity()
	if s.everyRepeat {
		p.repeats = len(p.document.Repeats(s.chosenBars()))
	}
}

// shownNotes returns the notes of a song's pitched parts, or those of its drums if they are wanted or are all that it has.
func shownNotes(song *chart.Song, drums bool) (shown []chart.LaneNote) {
	drums = drums || !slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return !p.Drums })
	for _, n := range song.Notes() {
		if song.Parts[n.Part].Drums == drums && !n.Keyswitch {
			shown = append(shown, chart.LaneNote{Time: n.Time, Sounds: n.Length, Pitch: n.Pitch, Part: n.Part})
		}
	}
	return shown
}

// keyFor returns the note of the level that stands for one of the music.
func (s *editor) keyFor(n chart.LaneNote) (_ edit.Note, ok bool) {
	d := s.picture.document
	for _, key := range d.Starting(s.level(), d.Tick(n.Time-chart.ChordSpread), d.Tick(n.Time+chart.ChordSpread)+1) {
		if key.Part == n.Part && key.Pitch == n.Pitch {
			return key, true
		}
	}
	return edit.Note{}, false
}

// shadeOf gives the notes that have a key the colour of the right hand.
func (s *editor) shadeOf(n chart.LaneNote) scene.Shade {
	if _, ok := s.keyFor(n); ok {
		return scene.Right
	}
	return scene.Given
}

func (s *editor) placeOf(tick int64) float32 { return s.roll.Place(s.picture.document.Time(tick)) }

func (s *editor) fillKeys() {
	p := &s.picture
	d := p.document
	roll := &s.roll
	roll.Lanes = d.Lanes()
	roll.Cursor = s.lane
	roll.Keys = roll.Keys[:0]
	if n, ok := s.ghost(); ok {
		roll.Keys = append(roll.Keys, scene.RollKey{Lane: n.Lane, From: s.placeOf(n.Tick), To: s.placeOf(n.Tick), Ghost: true})
	}
	p.visible = d.AppendVisible(p.visible[:0], s.level(), d.Tick(roll.Window.From), d.Tick(roll.Window.To))
	for _, n := range p.visible {
		roll.Keys = append(roll.Keys, scene.RollKey{Lane: n.Lane, From: s.placeOf(n.Tick), To: s.placeOf(n.End()), Picked: p.selection.has(n)})
	}
	roll.Box = s.drag.box
	if s.selection.stretching {
		anchor := s.placeOf(s.selection.anchor)
		roll.Box = scene.RollArea{From: min(anchor, roll.Playhead), To: max(anchor, roll.Playhead), Highest: d.Lanes() - 1}
	}
}

func (s *editor) fillSnaps() {
	d := s.picture.document
	roll := &s.roll
	roll.Snaps = roll.Snaps[:0]
	if s.snap == edit.SnapOff {
		return
	}
	end := d.Tick(roll.Window.To)
	for tick := d.Next(max(0, d.Tick(roll.Window.From)), s.snap); tick < end; tick = d.Next(tick, s.snap) {
		if len(roll.Snaps) == mostSnapLines {
			roll.Snaps = roll.Snaps[:0]
			return
		}
		roll.Snaps = append(roll.Snaps, s.placeOf(tick))
	}
}

func (s *editor) fillSections() {
	roll := &s.roll
	roll.Sections = roll.Sections[:0]
	for _, section := range s.picture.document.Sections() {
		at := s.placeOf(section.Tick)
		if at > 1 {
			break
		}
		if at <= 0 {
			roll.Sections = roll.Sections[:0] // only the last that began out of view is still going on
		}
		roll.Sections = append(roll.Sections, scene.RollSection{At: at, Name: section.Name})
	}
}

func (s *editor) fillDoubts() {
	p := &s.picture
	roll := &s.roll
	if p.doubtsOf != p.document {
		p.doubtsOf = p.document
		p.doubts = doubtfulBars(p.document)
	}
	bars := p.document.Bars()
	roll.MovableBars = s.hasRecording()
	roll.Doubtful = roll.Doubtful[:0]
	p.doubtful = p.doubtful[:0]
	for _, start := range p.doubts {
		p.doubtful = append(p.doubtful, s.shareOf(start))
		if end := bars.BarTime(bars.BarAt(start) + 1); end > roll.Window.From && start < roll.Window.To {
			roll.Doubtful = append(roll.Doubtful, scene.RollArea{From: roll.Place(start), To: roll.Place(end)})
		}
	}
}

func (s *editor) fillFaults() {
	p := &s.picture
	roll := &s.roll
	roll.Faults = roll.Faults[:0]
	for _, f := range s.findingsFrom(roll.Window.From) {
		if f.Time >= roll.Window.To {
			break
		}
		roll.Faults = append(roll.Faults, scene.RollFault{At: roll.Place(f.Time), Error: f.IsError})
	}
	p.faults = p.faults[:0]
	gap := s.session.Span.To/densityColumns + 1 // closer marks would run together
	for rest := s.findingsFrom(0); len(rest) > 0; rest = s.findingsFrom(rest[0].Time + gap) {
		p.faults = append(p.faults, s.shareOf(rest[0].Time))
	}
}

func (s *editor) fillDensity() {
	p := &s.picture
	if p.density == nil {
		p.density = make([]float64, densityColumns)
	}
	p.document.Density(s.level(), s.session.Span, p.density)
	most := max(1, slices.Max(p.density))
	for i := range p.density {
		p.density[i] /= most
	}
}

// shareOf returns how far along the song a time is, from 0 to 1.
func (s *editor) shareOf(at time.Duration) float64 {
	return min(max(float64(at)/float64(s.session.Span.To), 0), 1)
}
