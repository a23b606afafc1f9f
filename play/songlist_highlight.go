package play

import (
	"image"
	"sync"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	// dwell is how long the selection must rest on a song before it is opened, so that scrolling opens none.
	dwell         = 120 * time.Millisecond
	previewLength = 30 * time.Second
)

// highlight opens the song list's selected song on another goroutine, shows its details and plays a stretch of it.
type highlight struct {
	game    *Game
	wanted  library.Entry
	since   time.Duration
	number  int                     // counts the changes of wanted, so that a late answer is known
	opening bool                    // one song is opened at a time
	done    bool                    // wanted has been tried
	read    func() (details, error) // reads wanted once, for the highlight and for set-up; nil until it is asked for

	details
	list    scene.List
	arrived scene.Event
	source  audio.Source
}

// follow is called at each update with the selected song.
func (h *highlight) follow(e *library.Entry, now time.Duration) {
	if e.Path != h.wanted.Path || e.Stamp != h.wanted.Stamp {
		h.forget()
		h.wanted, h.since = *e, now
	}
	if !h.done && !h.opening && e.Path != "" && e.Fault == "" && now-h.since >= dwell {
		h.open()
	}
}

// forget stops the preview and drops the details, until the next follow.
func (h *highlight) forget() {
	if h.source != nil {
		h.game.Transport.Load(nil)
		closeSource(h.source)
	}
	*h = highlight{game: h.game, number: h.number + 1, opening: h.opening}
}

// reader returns what reads the wanted song on any goroutine, however often it is called.
func (h *highlight) reader() func() (details, error) {
	if h.read == nil {
		h.read = sync.OnceValues(h.game.detailsAt(h.wanted.Path))
	}
	return h.read
}

func (h *highlight) open() {
	g, number := h.game, h.number
	read, instruments, heard := h.reader(), g.Bank, g.Settings.Preview && g.Bank != nil
	h.opening = true
	go func() {
		var source audio.Source
		d, _ := read() // Enter says why not
		preview := d.session
		if heard && preview.Song != nil && !preview.Song.Silent() {
			preview.Span = previewSpan(preview.Song)
			source, _ = preview.Source(instruments, false) // playing it says what is missing
		}
		span := preview.Span
		g.Post(func() {
			if h.opening = false; h.number != number {
				closeSource(source)
				return
			}
			h.show(d)
			h.play(source, span)
		})
	}()
}

func (h *highlight) show(d details) {
	h.details, h.done, h.list = d, true, scene.List{Count: len(d.byLevel)}
	for i, level := range d.byLevel {
		if level.level == d.session.Chart.Level {
			h.list.Selected = i
		}
	}
	h.arrived.Fire(h.game.now)
}

func (h *highlight) play(source audio.Source, span chart.Span) {
	if h.source = source; source == nil {
		return
	}
	transport := h.game.Transport
	transport.Load(source)
	transport.SetSpeed(1)
	transport.Loop(span)
	transport.Play(span.From)
}

// previewSpan returns whole bars from a third of the way in, where most songs are past their introduction.
func previewSpan(song *chart.Song) chart.Span {
	grid := song.Grid
	from := grid.BarTime(grid.BarAt(max(0, min(song.Length/3, song.Length-previewLength))))
	return chart.Span{From: from, To: grid.BarTime(grid.BarAt(min(from+previewLength, song.Length)) + 1)}
}

func (h *highlight) describe(v *scene.View) {
	level := func() *levelDetails {
		if len(h.byLevel) == 0 {
			return new(levelDetails)
		}
		return &h.byLevel[h.list.Row()]
	}
	v.Event("song.arrived", "the selected song has been opened, so that the values below are known", &h.arrived)
	v.Number("song.bpm", "its first tempo", func() float64 { return h.bpm })
	v.Picture("song.art", "its cover, if it has one", func() *image.NRGBA { return h.art })
	v.Int("song.parts", "how many parts it has", func() int { return len(h.inLanes) })
	v.Text("song.part-names", "their names", func() string { return h.partNames })
	v.Text("song.part", "the name of the part last chosen", func() string { return h.session.Part.Name })
	v.Flag("song.piano", "whether piano lanes were last chosen", func() bool { return h.session.Chart.Piano() })
	v.Int("song.lanes", "the lanes last chosen", func() int { return h.session.Chart.Lanes })
	v.Series("song.density", "how busy that chart is along the song, from 0 to 1", func() []float64 { return h.density })
	v.List("levels", "the levels of that part; the one last chosen is selected", &h.list)
	v.Word("levels.name", "the level's name", func() string { return levelWord(level().level) })
	v.Number("levels.rating", "how hard it is, from about 1 to 10", func() float64 { return level().rating })
	v.Number("levels.mastery", "how much of it has been mastered, from 0 to 1", func() float64 { return level().mastery })
	describeBest(v, "levels.best", func() *best { return &level().best })
}
