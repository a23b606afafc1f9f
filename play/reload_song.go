package play

import (
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/watch"
)

// songWatch reads a song again each time that its author saves it.
type songWatch struct {
	stops []func()
	fresh *Session // read and not yet taken up
}

// watchSong starts watching, once. A replay belongs to its chart, and a render to the song as it was.
func (p *playing) watchSong() {
	g, old := p.game, p.session
	if p.watch.stops != nil || g.Display == nil || old.Script != nil {
		return
	}
	encoding := g.Encoding
	for _, path := range old.Song.Origin.Watch {
		stop, err := watch.Start(path, func() {
			fresh, err := old.reopened(encoding)
			g.Post(func() {
				if err != nil {
					g.Fail("notice.unreloaded", err)
					return
				}
				p.watch.fresh = &fresh
			})
		})
		if err != nil {
			g.Fail("notice.unwatched", err)
			continue
		}
		p.watch.stops = append(p.watch.stops, stop)
	}
}

func (w *songWatch) stop() {
	for _, stop := range w.stops {
		stop()
	}
}

// reopened returns the same chart of the song as it is now on disk, or its default if that is gone.
func (s Session) reopened(encoding string) (Session, error) {
	song, err := library.Open(s.Song.Origin.Path, encoding)
	if err != nil {
		return s, err
	}
	fresh, err := NewSession(song, library.Choice{Part: s.Part.ID, Lanes: s.Chart.Lanes, Level: s.Chart.Level})
	if err != nil { // a part's id changes with its track's place
		fresh, err = NewSession(song, library.Choice{Lanes: s.Chart.Lanes, Level: s.Chart.Level})
	}
	if err != nil {
		fresh, err = NewSession(song, library.Choice{})
	}
	if !s.Whole() && s.Span.From < song.Length {
		fresh.Span = s.Span
	}
	return fresh, err
}

// reloaded returns the session to carry on with, if the song has been saved or the piano changed.
func (p *playing) reloaded() (Session, bool) {
	if p.watch.fresh == nil {
		return p.refitted()
	}
	fresh := *p.watch.fresh
	fresh.Speed, fresh.Auto, fresh.Wait = p.session.Speed, p.session.Auto, p.session.Wait
	p.game.Notify("notice.reloaded", fresh.Song.Origin.Path)
	return fresh, true
}

// takeUp carries on in a song that has been saved again, from the line of the same bar.
// What is left is only part of the song, so it cannot become a best.
func (p *playing) takeUp(fresh Session) {
	var next *playing
	p.game.prepare(func() { next = newPlaying(p.game, fresh) }, func() {
		line := fresh.Song.Grid.BarTime(min(barAt(p.session.Song.Grid, p.time), fresh.bars()))
		switch {
		case fresh.Auto:
			next.seek(line)
		case line > fresh.Span.From && line < fresh.Span.To:
			next.begin(chart.Span{From: line, To: fresh.Span.To}, line-fresh.songTime(leadIn))
		}
		p.game.Replace(p, next)
	})
}
