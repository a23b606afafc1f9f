package export_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/arrange"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/chart/stepmania"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// Each of these takes whatever a reader accepts through all that an author does with a song.

const riff = "[Song]\nResolution = 192\nOffset = 0.5\n[SyncTrack]\n0 = TS 3\n0 = B 90000\n[Events]\n0 = E \"section A\"\n" +
	"[ExpertSingle]\n192 = N 0 0\n384 = N 7 200\n[EasyDrums]\n0 = N 32 0\n"

func FuzzMIDI(f *testing.F) {
	grid := chart.NewGrid(96, []chart.Tempo{{Tick: 200, Quarter: 4e8}}, []chart.Metre{{Beats: 3, Unit: 4}})
	tune := []midi.Key{
		{Tick: 0, End: 90, Pitch: 60},
		{Tick: 0, End: 300, Pitch: 40},
		{Tick: 96, End: 400, Pitch: 96},
		{Tick: 500, End: 510, Pitch: 85},
	}
	for _, name := range []string{"Left", "LANES 4 lead", "LANES 2 t2c1", "LANES lead", "PART GUITAR"} {
		tracks := []midi.Track{{Keys: tune}, {Channel: 9, Keys: tune}, {Name: name, Keys: tune}}
		f.Add(midi.Write("A", nil, grid, tracks...), uint8(3))
	}
	f.Fuzz(func(t *testing.T, data []byte, lanes uint8) {
		if song, err := midi.Read("a.mid", data, ""); err == nil {
			publish(t, song, 1+int(lanes%chart.MaxLanes))
		}
		if song, err := frets.Read(chart.FileOf("notes.mid", data), nil, ""); err == nil {
			publish(t, song, fretsfile.Lanes)
		}
	})
}

func FuzzChart(f *testing.F) {
	fuzzText(f, riff, func(data []byte) (*chart.Song, error) { return frets.Read(chart.FileOf("notes.chart", data), nil, "") })
}

func FuzzSongINI(f *testing.F) {
	const ini = "[song]\nname = \"<b>A</b>\"\ndelay = 5\nsustain_cutoff_threshold = 9\n" +
		"five_lane_drums = 1\nstavefall_lanes_drums = 2\ncover = a"
	fuzzText(f, ini, func(data []byte) (*chart.Song, error) {
		return frets.Read(chart.FileOf("notes.chart", []byte(riff)), chart.Folder{chart.FileOf("song.ini", data)}, "")
	})
}

func FuzzOsu(f *testing.F) {
	const beatmap = "[General]\nMode:3\nCircleSize:4\n[TimingPoints]\n20,500,3\n900,-50\n" +
		"[HitObjects]\n64,0,300,1,0\n448,0,800,128,0,1300:0\n0,0,900,2,0,L|1:1,2,100"
	fuzzText(f, beatmap, func(data []byte) (*chart.Song, error) {
		return osu.Read(chart.Folder{chart.FileOf("a.osu", data)}, nil)
	})
}

func FuzzStepMania(f *testing.F) {
	const steps = "#OFFSET:0.1;#BPMS:0=60,1=-60,2=90;#STOPS:1=1;#WARPS:5=1;#LABELS:1=A;" +
		"#NOTES:dance-single::Hard:1::2000\n3001\n,0100\n0M10;"
	fuzzText(f, steps, func(data []byte) (*chart.Song, error) { return stepmania.Read(chart.FileOf("a.sm", data), nil, "") })
}

func fuzzText(f *testing.F, seed string, read func([]byte) (*chart.Song, error)) {
	must.Get(read([]byte(seed)))(f)
	f.Add([]byte(seed))
	f.Fuzz(func(t *testing.T, data []byte) {
		if song, err := read(data); err == nil {
			publish(t, song, library.DefaultLanes)
		}
	})
}

// publish checks, arranges and rates every part of a song, and exports the first in each format.
func publish(t *testing.T, song *chart.Song, lanes int) {
	must.Do(t, sketch.Valid(song))
	check.Song(song)
	parts := library.Parts(song)
	for _, part := range parts {
		for _, c := range library.Charts(song, part, lanes) {
			charted := chart.Song{Grid: song.Grid, Length: song.Length + chart.ChordSpread, Charts: []chart.Authored{{Chart: c}}}
			must.Do(t, sketch.Valid(&charted))
			c.Overlaps(func(_, later int) { t.Fatalf("note %d overlaps in %s", later, sketch.Notes(c)) })
			if rating := arrange.Rating(c); !(rating >= 0) {
				t.Fatalf("%s is rated %v", sketch.Notes(c), rating)
			}
		}
	}
	if len(parts) == 0 {
		return
	}
	j := job(song, lanes)
	j.Details.Title = "Another"
	_, err := j.MIDI()
	misnamed := slices.ContainsFunc(song.Parts, func(p chart.Part) bool { return midi.MeansLaneTrack(p.TrackName) })
	if misnamed && err != nil && strings.Contains(err.Error(), "with no count of lanes") {
		return // no export publishes a misnamed lane track as music
	}
	must.Do(t, err)
	must.Get(j.Osz(export.Earlier{}))(t)
	if max(lanes, chartsOf(j)[0].Lanes) <= fretsfile.Lanes {
		must.Get(j.Folder(export.Earlier{}))(t)
	}
}
