package export_test

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gopxl/beep/v2"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/bms"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

const wavHeaderBytes, wavFrameBytes = 44, 4

// clicks returns a WAV file that is silent but for one loud frame at each of the given seconds.
func clicks(length time.Duration, seconds ...int) []byte {
	var wav bytes.Buffer
	if err := audio.EncodeWAV(&wav, beep.Mix(), length); err != nil {
		panic(err)
	}
	for _, second := range seconds {
		binary.LittleEndian.PutUint16(wav.Bytes()[wavHeaderBytes+second*audio.Rate*wavFrameBytes:], 16000)
	}
	return wav.Bytes()
}

// clickTimes returns when a WAV file is loud, to the millisecond.
func clickTimes(wav []byte) []time.Duration {
	var times []time.Duration
	for at := wavHeaderBytes; at < len(wav); at += wavFrameBytes {
		if int16(binary.LittleEndian.Uint16(wav[at:])) > 4000 {
			frame := time.Duration((at - wavHeaderBytes) / wavFrameBytes)
			times = append(times, (frame * time.Second / audio.Rate).Round(time.Millisecond))
		}
	}
	return slices.Compact(times)
}

func TestARecordingKeepsItsIntroAndItsOutro(t *testing.T) {
	t.Setenv("PATH", "") // so that the audio is a WAV, with or without ffmpeg
	j := partJob(band("Band", 8), "t2c1")
	j.Record = export.Recorder{Notice: func(string) {}}.Record
	j.Details.Recording = chart.Recording{
		Stems:  []chart.Stem{chart.FileOf("long.wav", clicks(20*time.Second, 1, 3, 19)).Stem()},
		Offset: 3 * time.Second,
	}
	// Two bars cover the offset, so everything is one second later. The song itself ends after 12 seconds.
	want := []time.Duration{2 * time.Second, 4 * time.Second, 20 * time.Second}
	if got := clickTimes([]byte(content(newFolder(j), "song.wav"))); !slices.Equal(got, want) {
		t.Errorf("clicks at %v, want %v", got, want)
	}
}

func TestACopiedMP3IsTimedAsOsuPlaysIt(t *testing.T) {
	frame := "\xff\xfb\x90\x00" + strings.Repeat("\x00", 413) // 128 kbit/s at 44.1 kHz, with no tag
	j := partJob(band("Band", 8), "t2c1")
	j.Details.Recording.Stems = []chart.Stem{chart.FileOf("take.mp3", []byte(strings.Repeat(frame, 20))).Stem()}
	set := osz(j)

	// osu! does not skip the 1,105 samples that come before the sound of such a file.
	const want = 4*time.Second + 25*time.Millisecond
	if first := must.Get(osu.Read(set.With(".osu"), set))(t).Charts[3].Notes[0].Time; first != want {
		t.Errorf("the first note is at %v, want %v", first, want)
	}
}

func TestALevelIsExportedOnlyWithItsOwnRecording(t *testing.T) {
	grid := chart.NewGrid(quarter, nil, nil)
	song := &chart.Song{Grid: grid, Imported: []chart.Part{{ID: "dance", Authored: true}}}
	for _, level := range []chart.Level{chart.Normal, chart.Hard} {
		stem := chart.FileOf(string(level)+".ogg", []byte(level)).Stem()
		song.AddChart(chart.Authored{
			Chart: chart.Chart{Part: "dance", Lanes: 4, Level: level, Notes: []chart.LaneNote{{Time: 3 * time.Second}}},
			Take:  &chart.Take{Grid: grid, Recording: chart.Recording{Stems: []chart.Stem{stem}}},
		})
	}
	for chosen, want := range map[chart.Level]string{"": "normal", chart.Hard: "hard"} {
		j := job(song, 0)
		j.Choice.Level = chosen
		set := osz(j)
		if got := content(set, "audio.ogg"); got != want || len(set.With(".osu")) != 1 {
			t.Errorf("level %q: %d difficulties with the audio of %s", chosen, len(set.With(".osu")), got)
		}
		if got := content(newFolder(j), "song.ogg"); got != want {
			t.Errorf("level %q: the folder has the audio of %s", chosen, got)
		}
	}
}

func TestANewRecordingDropsTheOffsetOfTheOldOne(t *testing.T) {
	notes := chart.FileOf("notes.chart", []byte("[Song]\nResolution = 192\nOffset = 0.5\n[ExpertSingle]\n1920 = N 0 0\n"))
	j := job(must.Get(frets.Read(notes, nil, ""))(t), 0)
	j.Details.Recording.Stems = []chart.Stem{chart.FileOf("take.ogg", nil).Stem()}
	folder := newFolder(j)
	if offset := must.Get(frets.Read(folder[0], folder, ""))(t).Recording.Offset; offset != 0 {
		t.Errorf("the offset is %v", offset)
	}
}

// keySounded returns a BMS song of a click on a note after 2 s, on another after 4 s, and in the background after 8 s.
func keySounded(t *testing.T) *chart.Song {
	notes := chart.FileOf("a.bms", []byte("#BPM 120\n#WAV01 click.wav\n#00111:01\n#00212:01\n#00401:01\n"))
	folder := chart.Folder{notes, chart.FileOf("click.wav", clicks(time.Second, 0))}
	return must.Get(bms.Read(chart.Folder{notes}, folder, ""))(t)
}

func TestKeySoundsAreMixedDownOnTheNotesOfAnExport(t *testing.T) {
	t.Setenv("PATH", "") // so that the audio is a WAV, with or without ffmpeg
	j := job(keySounded(t), 0)
	j.Record = export.Recorder{Notice: func(string) {}}.Record
	set := osz(j)
	notes := must.Get(osu.Read(set.With(".osu"), set))(t).Charts[0].Notes
	want := []time.Duration{notes[0].Time, notes[1].Time, notes[0].Time + 6*time.Second}
	if got := clickTimes([]byte(content(set, "audio.wav"))); !slices.Equal(got, want) {
		t.Errorf("clicks at %v, want %v", got, want)
	}
}

func TestKeySoundsAreMixedDownForASongFolderAndABrokenCoverDoesNotStopIt(t *testing.T) {
	t.Setenv("PATH", "")
	song := keySounded(t)
	song.Charts[0].Lanes = 5
	song.Cover = chart.FileOf("title.bmp", []byte("no picture"))
	j := job(song, 0)
	j.Record = export.Recorder{Notice: func(string) {}}.Record
	var notices string
	j.Notice = func(p chart.Problem) { notices += p.Error() }
	folder := newFolder(j)
	heard := clickTimes([]byte(content(folder, "song.wav")))
	if len(heard) != 3 || heard[2]-heard[0] != 6*time.Second {
		t.Errorf("clicks at %v", heard)
	}
	if content(folder, "album.png") == "" || !strings.Contains(notices, "title.bmp: not a readable image") {
		t.Errorf("the notices are %q", notices)
	}
}

func TestHitSoundsStayOutOfARecordingButTheSamplesOfTheMusicGoIntoIt(t *testing.T) {
	t.Setenv("PATH", "")
	for samples, want := range map[int]int{1: 1, 25: 4} {
		song := keySounded(t)
		song.Recording.Stems = []chart.Stem{chart.FileOf("backing.wav", clicks(2*time.Second, 1)).Stem()}
		sounds := song.Charts[0].KeySounds
		sounds.Samples = slices.Repeat(sounds.Samples, samples)
		j := job(song, 0)
		j.Record = export.Recorder{Notice: func(string) {}}.Record
		if got := clickTimes([]byte(content(osz(j), "audio.wav"))); len(got) != want {
			t.Errorf("with %d samples there are clicks at %v, want %d of them", samples, got, want)
		}
	}
}
