package chart

// Origin is where a song came from, kept so that it can be read again and exported without loss.
type Origin struct {
	Path   string   // what opens the song again
	Watch  []string // the files on disk that hold its notes; none for an embedded song
	Format Format
	Data   []byte // the MIDI or .chart file, as it was read
	Files  Folder // everything that came with it
}

// Format is a kind of song file.
type Format string

// The formats that songs are read from.
const (
	MIDI       Format = "MIDI"
	FretsMIDI  Format = "Clone Hero MIDI"
	FretsText  Format = "Clone Hero .chart"
	FretsEarly Format = "Frets on Fire"
	Osu        Format = "osu!mania"
	StepMania  Format = "StepMania"
)
