package stage

import (
	"crypto/sha256"
	"image"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/skin/scene"
)

const (
	backgroundSide = 1920                   // the most pixels that a background keeps in each direction
	backgroundWait = 50 * time.Millisecond  // how long it may hold up a song, before it is left to fade in
	backgroundFade = 400 * time.Millisecond // how long that takes
)

// background is a song's picture for behind the lanes. It is decoded on a goroutine of its own.
type background struct {
	loading chan decodedPicture // nil if there is nothing to wait for
	decodedPicture
	late    scene.Event // it has arrived with the stage already on screen
	opacity float32
}

// decodedPicture is a picture, or why there is none.
type decodedPicture struct {
	image *image.NRGBA
	err   error
}

// load starts to decode a file, if there is one.
func (b *background) load(file chart.File) {
	if file.Read == nil {
		return
	}
	loading := make(chan decodedPicture, 1)
	b.loading = loading
	go func() { loading <- decodeBackground(file) }()
}

// await gives the picture a moment to arrive or, with blocking set, as long as it needs.
func (b *background) await(blocking bool) {
	if b.loading == nil {
		return
	}
	var timeUp <-chan time.Time
	if !blocking {
		timeUp = time.After(backgroundWait)
	}
	select {
	case b.decodedPicture = <-b.loading:
		b.loading = nil
	case <-timeUp:
	}
}

// update takes up a picture that has arrived late and fades it in, or tells the player that it cannot be read.
func (b *background) update(g *play.Game) {
	select {
	case b.decodedPicture = <-b.loading:
		b.loading = nil
		b.late.Fire(g.Now())
	default:
	}
	if b.err != nil {
		g.Fail("notice.repaired", b.err)
		b.err = nil
	}
	if b.image != nil {
		b.opacity = b.late.Progress(g.Now(), backgroundFade)
	}
}

func (b *background) describe(v *scene.View) {
	v.Picture("background", "the song's picture for behind the lanes, if it has one", func() *image.NRGBA { return b.image })
	v.Number("background.opacity", "0 without a background, and 1 with one; a picture that was slow to load fades in by it",
		func() float64 { return float64(b.opacity) })
}

// latestBackground is the picture that was decoded last. A retry asks for it again, and so does each part of a video.
var latestBackground struct {
	sync.Mutex
	digest [sha256.Size]byte // of its file
	decodedPicture
}

func decodeBackground(file chart.File) (decoded decodedPicture) {
	defer problem.Recover(file.Path, &decoded.err)
	unshown := func(err error) decodedPicture {
		return decodedPicture{err: problem.From(file.Path, err).Repaired("the background is not shown")}
	}
	data, err := file.Read()
	if err != nil {
		return unshown(err)
	}
	latest := &latestBackground
	latest.Lock()
	defer latest.Unlock()
	if digest := sha256.Sum256(data); digest != latest.digest {
		latest.image, latest.err = picture.DecodeToFit(data, backgroundSide)
		latest.digest = digest
	}
	if latest.err != nil {
		return unshown(latest.err)
	}
	return latest.decodedPicture
}
