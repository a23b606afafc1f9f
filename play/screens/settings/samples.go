package settings

import (
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/input"
	"github.com/stavefall/stavefall/play/screens/internal/sample"
	"github.com/stavefall/stavefall/play/session"
	"github.com/stavefall/stavefall/skin"
)

// This package's rows in the table of screens.
var (
	Screen             = sample.Screen{Blank: &options{}, Show: func(g *play.Game, _ session.Session) { Open(g) }}
	BindingScreen      = sample.Screen{Blank: &binding{}, Show: sampleBinding}
	CalibrationScreen  = sample.Screen{Blank: &calibration{}, Show: sampleCalibration}
	SoundDevicesScreen = sample.Screen{Blank: &soundDevices{}, Show: sampleSoundDevices}
	SkinsScreen        = sample.Screen{Blank: &skinList{}, Show: sampleSkins}
	FoldersScreen      = sample.Screen{Blank: &folders{}, Show: sampleFolders}
	BrowserScreen      = sample.Screen{Blank: &browser{}, Show: sampleBrowser}
	StatsScreen        = sample.Screen{Blank: &play.Stats{}, Show: sampleStats}
)

// sampleBinding plugs in a drum kit and strikes it, with one hit of crosstalk and one bounce.
func sampleBinding(g *play.Game, _ session.Session) {
	const kit = "Studio Kit"
	g.Push(newBinding(g))
	g.Handle(input.Event{At: g.Now(), Kind: input.Plug, Device: kit})
	for _, hit := range []struct{ pitch, velocity uint8 }{{36, 96}, {38, 118}, {48, 21}, {38, 40}, {42, 87}} {
		g.RunFor(4 * time.Millisecond)
		g.Handle(input.Event{At: g.Now(), Kind: input.Press, Key: input.DrumKey(hit.pitch), Device: kit, Pitch: hit.pitch, Velocity: hit.velocity})
	}
}

// sampleCalibration shows the picture test, about half way through.
func sampleCalibration(g *play.Game, _ session.Session) {
	c := newCalibration(g)
	g.Push(c)
	c.menu.Selected = 1
	c.start(pictureTest)
	c.taps = make([]time.Duration, 11)
}

func sampleSoundDevices(g *play.Game, _ session.Session) {
	status := audio.Status{Device: "USB Audio Interface", Devices: []string{"Built-in Audio Analog Stereo", "USB Audio Interface", "Wireless Headphones"}}
	g.Settings.SoundDevice = status.Device
	g.Push(newSoundDevices(g, func() audio.Status { return status }))
}

// sampleSkins has the embedded skins' pictures ready, so that a picture of the screen shows them.
func sampleSkins(g *play.Game, _ session.Session) {
	openSkins(g)
	list, opened := g.Top().(*skinList)
	if !opened {
		return
	}
	for _, entry := range skin.List("") {
		list.pictures.made[entry], _ = list.pictures.pictureOf(entry) // an embedded skin always loads
	}
}

func sampleFolders(g *play.Game, _ session.Session) {
	g.Settings.SongFolders = []string{"~/Music/MIDI", "~/Clone Hero/Songs"}
	OpenFolders(g)
}

func sampleBrowser(g *play.Game, _ session.Session) {
	b := &browser{game: g, folder: "~/Music", pick: func(string) {}}
	for _, name := range []string{"Chopin", "Clone Hero", "Folk", "Game music"} {
		b.entries = append(b.entries, entry{name: name, sortKey: songindex.SortKey(name), isFolder: true})
	}
	b.list()
	g.Push(b)
}

func sampleStats(g *play.Game, _ session.Session) {
	figures := play.Figures{FrameRate: 144, FrameTime: 6900 * time.Microsecond, LongestFrame: 7400 * time.Microsecond, Latency: 8 * time.Millisecond}
	Open(g)
	g.Push(&play.Stats{Figures: func() play.Figures { return figures }})
}
