package cli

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

type jsonFlag struct {
	JSON bool `help:"Print JSON."`
}
