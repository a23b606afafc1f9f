package settings

import (
	"image"
	"sync"

	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/display/raster"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/draw"
)

const (
	// A skin is drawn at the smallest size that pixel art is made for, and then shrunk.
	drawnWidth, drawnHeight = 640, 360
	pictureWidth            = 320

	// picturedRows is how far from the selected row pictures are made. It is more than a screen shows.
	picturedRows = 16
)

// skinState is what is known of a skin in the list.
type skinState int

const (
	skinUnread skinState = iota
	skinSound
	skinFaulty // it loads, but has errors
	skinBroken // it does not load
)

var skinStateNames = []string{skinUnread: "unread", skinSound: "sound", skinFaulty: "faulty", skinBroken: "broken"}

// skinPicture is a song playing in a skin.
type skinPicture struct {
	state skinState
	image *image.NRGBA // nil if the skin is unread or broken
}

// skinPictures makes the pictures of a list of skins in the background, one at a time.
type skinPictures struct {
	options skin.Options
	session session.Session
	made    map[skin.Entry]skinPicture
	busy    bool
}

// makeNext starts on the missing picture that is nearest to the selected row, unless one is being made.
func (p *skinPictures) makeNext(g *play.Game, entries []skin.Entry, selected int) {
	entry, found := p.nearestMissing(entries, selected)
	if p.busy || !found {
		return
	}
	p.busy = true
	work := func() (skinPicture, error) { return p.pictureOf(entry) }
	play.Background(g, work, func(made skinPicture, err error) {
		if err != nil {
			made.state = skinBroken // the list gives the cause when the skin is selected
		}
		p.made[entry] = made
		p.busy = false
	})
}

func (p *skinPictures) nearestMissing(entries []skin.Entry, selected int) (skin.Entry, bool) {
	for distance := range picturedRows {
		for _, row := range [...]int{selected + distance, selected - distance} {
			if row >= 0 && row < len(entries) && p.made[entries[row]].state == skinUnread {
				return entries[row], true
			}
		}
	}
	return skin.Entry{}, false
}

// embeddedPictures holds a skinPicture for the name of each embedded skin that has been drawn, since those never change.
var embeddedPictures sync.Map

// pictureOf may be called on any goroutine.
func (p *skinPictures) pictureOf(entry skin.Entry) (skinPicture, error) {
	if entry.Location != "" {
		return drawSkin(entry.Location, p.options, p.session)
	}
	if stored, found := embeddedPictures.Load(entry.Name); found {
		made, _ := stored.(skinPicture)
		return made, nil
	}
	made, err := drawSkin(entry.Name, skin.Options{}, p.session)
	if err == nil {
		embeddedPictures.Store(entry.Name, made)
	}
	return made, err
}

// drawSkin loads a skin, and plays a session in it, in a game of its own.
func drawSkin(name string, options skin.Options, s session.Session) (skinPicture, error) {
	pack, err := skin.Open(name, options)
	if err != nil {
		return skinPicture{}, err
	}
	g := play.New(play.Config{Skin: pack})
	defer g.Quit()
	stage.PlayScreen.Show(g, s)
	g.RunFor(sample.Moment)
	var frame draw.Frame
	frame.Reset(drawnWidth, drawnHeight)
	g.Draw(&frame)

	made := skinPicture{state: skinSound, image: picture.Fit(raster.Image(&frame), pictureWidth)}
	if len(pack.Errors()) > 0 {
		made.state = skinFaulty
	}
	return made, nil
}
