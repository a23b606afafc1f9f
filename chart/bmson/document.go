package bmson

import (
	"fmt"

	"github.com/stavefall/stavefall/chart/internal/bemusic"
)

// document is what is read of a file. Y is always a time in pulses.
type document struct {
	Info          info      `json:"info"`
	Lines         []event   `json:"lines"`
	BPMEvents     []event   `json:"bpm_events"`
	StopEvents    []event   `json:"stop_events"`
	ScrollEvents  []event   `json:"scroll_events"`
	SoundChannels []channel `json:"sound_channels"`
	MineChannels  []channel `json:"mine_channels"`
	KeyChannels   []channel `json:"key_channels"` // of invisible notes
	BGA           animation `json:"bga"`

	LegacyChannels []struct{} `json:"soundChannel"` // of version 0.21
}

type info struct {
	Title         string   `json:"title"`
	Subtitle      string   `json:"subtitle"`
	Artist        string   `json:"artist"`
	Subartists    []string `json:"subartists"`
	Genre         string   `json:"genre"`
	ModeHint      string   `json:"mode_hint"`
	ChartName     string   `json:"chart_name"`
	Level         float64  `json:"level"`
	InitBPM       float64  `json:"init_bpm"`
	Resolution    float64  `json:"resolution"` // pulses in a beat
	LongNoteType  float64  `json:"ln_type"`
	BackImage     string   `json:"back_image"`
	EyecatchImage string   `json:"eyecatch_image"`
	BannerImage   string   `json:"banner_image"`
}

// event is a bar line or a change of timing, which has just one of the values.
type event struct {
	Y        float64 `json:"y"`
	BPM      float64 `json:"bpm"`
	Duration float64 `json:"duration"` // in pulses
	Rate     float64 `json:"rate"`
}

// channel is a sample and the notes that play it.
type channel struct {
	Name  string `json:"name"`
	Notes []note `json:"notes"`
}

type note struct {
	X         float64 `json:"x"` // the key, or 0 for the background
	Y         float64 `json:"y"`
	Length    float64 `json:"l"`
	Continues bool    `json:"c"`  // the sample goes on from where it has got to, and does not start again
	IsRelease bool    `json:"up"` // it is only the sound of letting a long note go
}

type animation struct {
	Header []struct {
		Name string `json:"name"`
	} `json:"bga_header"`
}

func (a animation) names() []string {
	names := make([]string, len(a.Header))
	for i, picture := range a.Header {
		names[i] = picture.Name
	}
	return names
}

func (i info) details() bemusic.Details {
	d := bemusic.Details{
		Title:      i.Title,
		Subtitle:   i.Subtitle,
		Artist:     i.Artist,
		Genre:      i.Genre,
		Subartists: i.Subartists,
		ChartName:  i.ChartName,
		Cover:      i.EyecatchImage,
		Background: i.BackImage,
		Banner:     i.BannerImage,
	}
	if i.Level > 0 {
		d.Difficulty = fmt.Sprint("level ", i.Level)
	}
	return d
}
