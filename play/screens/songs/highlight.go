package songs

import (
	"errors"
	"image"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/audio/song"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/perform"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/view"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	// openDelay is how long the selection must rest on a song before it is opened, so that scrolling opens none.
	openDelay     = 120 * time.Millisecond
	previewLength = 30 * time.Second
)

// highlight opens the list's selected song in the background, shows its details and plays a stretch of it.
// It leaves a huge song alone, so that browsing never takes the memory of playing.
type highlight struct {
	game    *play.Game
	opening bool // some song is being opened; there is only one at a time

	entry    library.Entry
	offering offering      // which decides the chart that is shown
	selected time.Duration // when
	reader   *songReader   // nil until it is needed; set-up shares it
	tried    bool          // the song has been opened, or could not be

	details   details
	levels    scene.List
	arrived   scene.Event
	preview   audio.Source
	conductor *perform.Conductor // plays the preview; nil without one
}

// openedSong is the result of the background work.
type openedSong struct {
	details details
	preview audio.Source // nil if there is to be none
	span    chart.Span
}

// follow is called at each update, with the selected song.
func (h *highlight) follow(entry *library.Entry, offered offering, now time.Duration) {
	if entry.Path != h.entry.Path || entry.Stamp != h.entry.Stamp || offered != h.offering {
		h.forget()
		h.entry = *entry
		h.offering = offered
		h.selected = now
	}
	opensUnasked := entry.Path != "" && entry.Fault == "" && !entry.Huge
	if opensUnasked && !h.tried && !h.opening && now-h.selected >= openDelay {
		h.open()
	}
}

// forget stops the preview and drops the song, until the next follow.
func (h *highlight) forget() {
	if h.conductor != nil {
		h.conductor.Stop()
		_ = song.Close(h.preview) // playing the song will report any damage
	}
	if h.reader != nil {
		h.reader.cancel()
	}
	*h = highlight{game: h.game, opening: h.opening}
}

// giveUp stops opening the song, and does not try again while it stays selected.
func (h *highlight) giveUp() {
	entry := h.entry
	offered := h.offering
	h.forget()
	h.entry = entry
	h.offering = offered
	h.tried = true
}

func (h *highlight) songReader() *songReader {
	if h.reader == nil {
		h.reader = newSongReader(h.game, h.entry.Path, h.offering.choice(&h.entry))
	}
	return h.reader
}

func (h *highlight) open() {
	g := h.game
	reader := h.songReader()
	var instruments bank.Bank
	if g.Settings.Preview {
		instruments = g.Bank
	}
	h.opening = true
	read := func() (openedSong, error) { return openWithPreview(reader, instruments) }
	play.Background(g, read, func(opened openedSong, err error) {
		h.opening = false
		if h.reader != reader { // the selection has moved on
			_ = song.Close(opened.preview)
			return
		}
		if err != nil && !errors.Is(err, library.ErrNoNotes) {
			g.Fail("notice.unopened", err)
		}
		h.show(opened.details)
		h.playPreview(opened.preview, opened.span)
	})
}

// openWithPreview reads a song and, if there are instruments, gets a preview of it ready.
func openWithPreview(reader *songReader, instruments bank.Bank) (openedSong, error) {
	d, err := reader.read()
	opened := openedSong{details: d}
	if err != nil || instruments == nil || d.session.Song.Silent() {
		return opened, err
	}
	preview := d.session
	preview.Span = previewSpan(preview.Song)
	opened.span = preview.Span
	opened.preview, _ = preview.Sound(instruments) // playing the song will report what is missing
	return opened, nil
}

// previewSpan returns the stretch of a song that the list plays, which ends on a bar line. It starts where the song's
// author has chosen, or else at the bar a third of the way in, where most songs are past their introduction.
func previewSpan(of *chart.Song) chart.Span {
	grid := of.Grid
	from := of.Credits.Preview
	if from <= 0 || from >= of.Length {
		start := max(0, min(of.Length/3, of.Length-previewLength))
		from = grid.BarTime(grid.BarAt(start))
	}
	lastBar := grid.BarAt(min(from+previewLength, of.Length))
	return chart.Span{From: from, To: grid.BarTime(lastBar + 1)}
}

func (h *highlight) show(d details) {
	h.details = d
	h.tried = true
	h.levels = scene.List{Count: len(d.byLevel)}
	for i, level := range d.byLevel {
		if level.level == d.session.Chart.Level {
			h.levels.Selected = i
		}
	}
	h.arrived.Fire(h.game.Now())
}

func (h *highlight) playPreview(source audio.Source, span chart.Span) {
	if source == nil {
		return
	}
	h.preview = source
	h.conductor = perform.NewConductor(h.game.Transport, h.game.Clock)
	h.conductor.Load(source, 0)
	h.conductor.Loop(span)
	h.conductor.Seek(span.From)
	h.conductor.Play()
}

func (h *highlight) describe(v *scene.View) {
	d := &h.details
	level := func() levelDetails {
		if len(d.byLevel) == 0 {
			return levelDetails{}
		}
		return d.byLevel[h.levels.Row()]
	}
	v.Event("song.arrived", "the selected song has been opened, so that the values below are known", &h.arrived)
	v.Number("song.bpm", "the selected song's usual tempo", func() float64 { return d.bpm })
	v.Picture("song.art", "the selected song's cover, if it has one", func() *image.NRGBA { return d.cover })
	v.Picture("song.banner", "its banner, which is wide, if it has one and no cover of its own", func() *image.NRGBA { return d.banner })
	v.Int("song.parts", "how many parts the selected song has", func() int { return len(d.laneParts) })
	v.Text("song.part-names", "the names of the selected song's parts", func() string { return d.partNames })
	v.Text("song.part", "the name of the part last chosen", func() string { return d.session.Part.Name })
	v.Flag("song.piano", "whether piano lanes were last chosen", func() bool { return d.session.Chart.Piano() })
	v.Int("song.lanes", "the lanes last chosen", func() int { return d.session.Chart.Lanes })
	v.Series("song.density", "how busy the chart that was last chosen is along the song, from 0 to 1",
		func() []float64 { return d.density })
	v.List("levels", "the levels of that part; the one last chosen is selected", &h.levels)
	v.Word("levels.name", "the level's name", func() string { return d.levelWord(level().level) })
	v.Number("levels.rating", "how hard the level is, from about 1 to over 10", func() float64 { return level().rating })
	v.Number("levels.mastery", "how much of the chart has been mastered, from 0 to 1", func() float64 { return level().mastery })
	view.DescribeBest(v, "levels.best", func() *profile.Play { return level().best })
}
