package cli

import (
	"os"
	"runtime/debug"
)

func init() { register[chartCommands](30, "chart", "Look into a song and its charts.") }

type chartCommands struct {
	Info    chartInfo    `cmd:"" help:"Describe a song and its parts."`
	Notes   chartNotes   `cmd:"" help:"List a song's notes."`
	Lanes   chartLanes   `cmd:"" help:"List the notes of a chart."`
	Check   chartCheck   `cmd:"" help:"Find what to mend in a song's charts."`
	Picture chartPicture `cmd:"" help:"Draw a chart beside its piano roll."`
	Export  chartExport  `cmd:"" help:"Write a song's charts as lane tracks, an osu!mania set or a Clone Hero folder."`
}

// songArg is the song that a command is about.
type songArg struct {
	Song string `arg:"" help:"A song file, folder or archive, or the name of an embedded song."`
}

// AfterApply has garbage collected sooner than usual if the song is large. It is then a few long lists
// without pointers, which cost the collector almost nothing, and would otherwise be held twice over.
func (a songArg) AfterApply() error {
	const large, percent = 4 << 20, 40
	if info, err := os.Stat(a.Song); err == nil && info.Size() > large {
		debug.SetGCPercent(percent)
	}
	return nil
}

type jsonFlag struct {
	JSON bool `help:"Print JSON."`
}
