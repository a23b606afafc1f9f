package songs

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/internal/graph"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

// The most pixels that a cover and a banner keep in each direction.
const (
	coverSide  = 256
	bannerSide = 512
)

// details is a song opened at the chart that the player last chose, with what is shown of it.
type details struct {
	chooser
	id        chart.Hash
	partNames string
	cover     *image.NRGBA // nil if there is none
	banner    *image.NRGBA // nil if there is none, or there is a cover that is no other picture of the song
	bpm       float64
	density   []float64
	byLevel   []levelDetails // the easiest first
}

// levelDetails is how hard a chart is, and how the player stands with it.
type levelDetails struct {
	level   chart.Level
	rating  float64
	mastery float64
	best    *profile.Play // nil if there is none
}

// songReader reads the details of one song.
type songReader struct {
	read   func() (details, error) // any goroutine may call it; only the first call does the work
	cancel func()                  // makes read fail before its next slow step
}

// newSongReader reads the song at a path. Any lanes or level that are offered take the place of the player's last choice.
func newSongReader(g *play.Game, path string, offered library.Choice) *songReader {
	player := stage.PlayerOf(g)
	encoding := g.SongEncoding()
	ctx, cancel := context.WithCancel(context.Background())
	read := func() (details, error) {
		done := library.TakeTurn(path)
		defer done()
		if ctx.Err() != nil {
			return details{}, play.ErrCancelled
		}
		song, err := session.OpenSong(path, encoding, player.Store)
		if err != nil {
			return details{}, err
		}
		return detailsOf(ctx, song, player, offered)
	}
	return &songReader{read: sync.OnceValues(read), cancel: cancel}
}

func detailsOf(ctx context.Context, song *chart.Song, player session.Player, offered library.Choice) (details, error) {
	if ctx.Err() != nil {
		return details{}, play.ErrCancelled
	}
	parts := library.Outlines(song)
	if len(parts) == 0 {
		return details{}, fmt.Errorf("%s: %w", song.Title, library.ErrNoNotes)
	}
	if ctx.Err() != nil {
		return details{}, play.ErrCancelled
	}
	d := details{id: player.Store.Identify(song), partNames: namesOf(parts), bpm: session.TempoOf(song).Usual}
	d.cover = pictureOf(song.Cover, coverSide)
	isStandIn := song.Cover.Path == song.Background.Path || song.Cover.Path == song.Banner.Path
	if d.cover == nil || isStandIn {
		d.banner = pictureOf(song.Banner, bannerSide)
	}
	start := startingChoices(song, player.Store.Preferences(d.id), player.Store.Carried(), offered)
	d.chooser = newChooser(song, parts, start, player.Drumming)
	d.arrange(func(level session.Session) {
		d.byLevel = append(d.byLevel, levelDetailsOf(d.id, level, player))
	})
	slices.SortStableFunc(d.byLevel, func(a, b levelDetails) int { return slices.Index(d.levels, a.level) - slices.Index(d.levels, b.level) })
	if _, asked := d.askedRating(); asked {
		d.listRated(levelDetailsOf(d.id, d.session, player))
	}
	d.density = graph.Density(d.session)
	return d, nil
}

// listRated lists the chart that was asked for by its rating. The list has room for four levels in full,
// so it takes the place of the nearest if there are that many.
func (d *details) listRated(rated levelDetails) {
	if len(d.byLevel) == len(chart.Levels) {
		distance := func(l levelDetails) float64 { return math.Abs(l.rating - rated.rating) }
		nearest := slices.MinFunc(d.byLevel, func(a, b levelDetails) int { return cmp.Compare(distance(a), distance(b)) })
		d.byLevel = slices.DeleteFunc(d.byLevel, func(l levelDetails) bool { return l.level == nearest.level })
	}
	d.byLevel = append(d.byLevel, rated)
	slices.SortStableFunc(d.byLevel, func(a, b levelDetails) int { return cmp.Compare(a.rating, b.rating) })
}

func levelDetailsOf(song chart.Hash, s session.Session, player session.Player) levelDetails {
	return levelDetails{
		level:   s.Chart.Level,
		rating:  arrange.RatingAt(s.Chart, s.Speed),
		mastery: player.Mastery(song, s),
		best:    player.Best(song, s),
	}
}

func namesOf(parts []arrange.Outline) string {
	names := make([]string, len(parts))
	for i, part := range parts {
		names[i] = part.Name
	}
	return strings.Join(names, ", ")
}

// pictureOf returns the picture in a file, shrunk to fit a square. It is nil if there is no file, or it cannot be read.
func pictureOf(file chart.File, side int) *image.NRGBA {
	if file.Read == nil {
		return nil
	}
	data, err := file.Read()
	if err != nil {
		return nil
	}
	decoded, _ := picture.DecodeToFit(data, side)
	return decoded
}
