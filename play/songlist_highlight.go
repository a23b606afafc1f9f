package play

import (
	"io"
	"strings"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play/profile"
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
	number  int  // counts the changes of wanted, so that a late answer is known
	opening bool // one song is opened at a time
	done    bool // wanted has been tried

	details
	list    scene.List
	arrived scene.Event
	source  audio.Source
}

// details are of the part and lanes that the player last chose.
type details struct {
	id        chart.Hash
	parts     int
	partNames string
	chosen    Session
	levels    []levelDetails
	density   []float64
}

type levelDetails struct {
	session         Session
	rating, mastery float64
	best            best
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

func (h *highlight) open() {
	g, number, path := h.game, h.number, h.wanted.Path
	store, instruments, encoding, heard := g.Store, g.Bank, g.encoding(), g.Settings.Preview && g.Bank != nil
	h.opening = true
	go func() {
		var d details
		var source audio.Source
		if song, err := library.Open(path, encoding); err == nil { // Enter says why not
			d = readDetails(song, store)
		}
		preview := d.chosen
		if heard && preview.Song != nil && !preview.Song.Silent() {
			preview.Span = previewSpan(preview.Song)
			source, _ = preview.Source(instruments, false) // playing it says what is missing
		}
		g.Post(func() {
			if h.opening = false; h.number != number {
				closeSource(source)
				return
			}
			for i, level := range d.levels {
				d.levels[i].best = g.bestOf(d.id, level.session)
			}
			h.show(d)
			h.play(source, preview.Span)
		})
	}()
}

func (h *highlight) show(d details) {
	h.details, h.done, h.list = d, true, scene.List{Count: len(d.levels)}
	for i, level := range d.levels {
		if level.session.Chart.Level == d.chosen.Chart.Level {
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

func closeSource(source audio.Source) {
	if closer, ok := source.(io.Closer); ok {
		closer.Close()
	}
}

// previewSpan returns whole bars from a third of the way in, where most songs are past their introduction.
func previewSpan(song *chart.Song) chart.Span {
	grid := song.Grid
	from := grid.BarTime(grid.BarAt(max(0, min(song.Length/3, song.Length-previewLength))))
	return chart.Span{From: from, To: grid.BarTime(grid.BarAt(min(from+previewLength, song.Length)) + 1)}
}

// readDetails gives all but the bests, which depend on the game's rules.
func readDetails(song *chart.Song, store *profile.Store) details {
	d, parts := details{id: song.ID()}, library.Parts(song)
	if len(parts) == 0 {
		return d
	}
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.Name
	}
	c := newChoosing(song, parts, store.Preferences(d.id))
	d.parts, d.partNames, d.chosen, d.density = len(parts), strings.Join(names, ", "), c.session, density(c.session.Chart, song.Length)
	for _, level := range c.charts {
		session := sessionOf(song, c.session.Part, level)
		d.levels = append(d.levels, levelDetails{
			session: session, rating: arrange.Rating(level), mastery: masteryOf(session, store.Attempts(profile.KeyOf(d.id, level))),
		})
	}
	return d
}

func (h *highlight) describe(v *scene.View) {
	level := func() *levelDetails {
		if len(h.levels) == 0 {
			return new(levelDetails)
		}
		return &h.levels[h.list.Row()]
	}
	v.Event("song.arrived", "the selected song has been opened, so that the values below are known", &h.arrived)
	v.Number("song.bpm", "its first tempo", func() float64 {
		if h.chosen.Song == nil {
			return 0
		}
		return h.chosen.Song.Grid.Tempos[0].BPM()
	})
	v.Int("song.parts", "how many parts it has", func() int { return h.parts })
	v.Text("song.part-names", "their names", func() string { return h.partNames })
	v.Text("song.part", "the name of the part last chosen", func() string { return h.chosen.Part.Name })
	v.Flag("song.piano", "whether piano lanes were last chosen", func() bool { return h.chosen.Chart.Piano() })
	v.Int("song.lanes", "the lanes last chosen", func() int { return h.chosen.Chart.Lanes })
	v.Series("song.density", "how busy that chart is along the song, from 0 to 1", func() []float64 { return h.density })
	v.List("levels", "the levels of that part; the one last chosen is selected", &h.list)
	v.Word("levels.name", "the level's name", func() string { return levelWord(level().session.Chart.Level) })
	v.Number("levels.rating", "how hard it is, from about 1 to 10", func() float64 { return level().rating })
	v.Number("levels.mastery", "how much of it has been mastered, from 0 to 1", func() float64 { return level().mastery })
	describeBest(v, "levels.best", func() *best { return &level().best })
}
