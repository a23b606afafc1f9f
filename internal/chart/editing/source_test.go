package editing

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/analyze"
	"github.com/stavefall/stavefall/chart/edit"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// smf returns a file of 96 ticks to a quarter note, whose tracks have the given events.
func smf(format byte, tracks ...string) []byte {
	data := []byte{'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, format, 0, byte(len(tracks)), 0, 96}
	for _, events := range tracks {
		events += "\x00\xff\x2f\x00"
		data = append(data, 'M', 'T', 'r', 'k', 0, 0, byte(len(events)>>8), byte(len(events)))
		data = append(data, events...)
	}
	return data
}

func meta(kind byte, text string) string {
	return string([]byte{0, 0xff, kind, byte(len(text))}) + text
}

const (
	trackName = 3
	marker    = 6

	twoNotes = "\x00\x90\x30\x40\x60\x30\x00" + "\x00\x32\x40\x60\x32\x00" // quarter notes, in running status
	twoEasy  = "\x00\x9f\x3c\x64\x10\x3c\x00" + "\x50\x3d\x64\x10\x3d\x00"
	twoHard  = "\x00\x9f\x54\x64\x10\x54\x00" + "\x50\x55\x64\x10\x55\x00"
)

func TestSavingLeavesTheBytesOfOtherLevelsAndLaneTracks(t *testing.T) {
	name := meta(trackName, "01 LANES 2 lead")
	const volumeOff = "\x00\xbf\x07\x00" // the author has turned the track down
	all := "\x00\x9f\x3c\x64\x00\x48\x64\x00\x60\x64\x10\x3c\x00\x00\x48\x00\x00\x60\x00"
	kept := []string{twoNotes, name + all, meta(trackName, "LANES 3 lead") + twoEasy}
	d := newDesk(t, smf(1, kept[0], kept[1], name+volumeOff+twoHard, kept[2]))
	s := d.open()
	deleteNote(t, s, 0)
	must.Do(t, s.Save(false))
	for _, events := range append(kept, name+volumeOff) {
		if !bytes.Contains(d.content(), []byte(events)) {
			t.Errorf("the file has lost %q", events)
		}
	}
	if read := d.open().Document(); !read.Equal(s.Document()) || len(read.Notes(chart.Hard)) != 1 {
		t.Errorf("hard reads back as %v", read.Notes(chart.Hard))
	}
}

func TestLevelsThatWereMadeFromAnEditedOneAreSavedAsTheyWereShown(t *testing.T) {
	d := newDesk(t, smf(1, twoNotes, meta(trackName, "LANES 2 lead")+twoHard))
	s := d.open()
	deleteNote(t, s, 0)
	must.Do(t, s.Save(false))
	if expert := d.open().Document().Notes(chart.Expert); len(expert) != 2 {
		t.Errorf("expert reads back as %v", expert)
	}
}

func TestAMergedLaneTrackIsSavedApartFromTheMusic(t *testing.T) {
	const merged = "\x00\x90\x30\x40\x00\x9f\x54\x64\x10\x54\x00\x50\x90\x30\x00" + "\x00\x32\x40\x00\x9f\x55\x64\x10\x55\x00\x50\x90\x32\x00"
	d := newDesk(t, smf(0, meta(trackName, "LANES 2 lead")+merged))
	s := d.open()
	deleteNote(t, s, 0)
	must.Do(t, s.Save(false))
	read := d.open().Document()
	if music := read.Music(); !read.Equal(s.Document()) || music.NoteCount() != 2 || len(music.Problems) > 0 {
		t.Errorf("it reads back with %d notes of music, and %v", music.NoteCount(), music.Problems)
	}

	// Any other new track would make all of the merged one a lane track.
	data := smf(0, meta(trackName, "LANES 2 lead")+merged)
	for _, grown := range [][]byte{
		must.Get(midi.WithProperties(data, chart.Properties{Title: "Tune"}))(t),
		must.Get(midi.Append(data, midi.Track{Name: "more"}))(t),
	} {
		if song := must.Get(midi.Read("tune.mid", grown, ""))(t); song.NoteCount() != 2 || len(song.Charts) != 1 {
			t.Errorf("with another track it has %d notes of music and %d charts", song.NoteCount(), len(song.Charts))
		}
	}
}

func TestMarkersThatWereNotEditedKeepTheirEncoding(t *testing.T) {
	latin1 := meta(marker, "Pr\xe9lude")
	d := charted(t, smf(1, latin1+twoNotes+meta(marker, "Fin\xe9")))
	s := d.open()
	must.Get(s.Do(edit.NameSection{Tick: 192, Name: "끝"}))(t)
	must.Do(t, s.Save(false))
	want := []edit.Section{{Name: "Prélude"}, {Tick: 192, Name: "끝"}}
	if got := d.open().Document().Sections(); !slices.Equal(got, want) || !bytes.Contains(d.content(), []byte(latin1)) {
		t.Errorf("the sections read back as %v", got)
	}
}

func TestBarsThatAreNotTheFilesReadBackAndLeaveItsMetre(t *testing.T) {
	d := charted(t, comet(t))
	song := must.Get(library.Read(d.song, ""))(t)
	inThree := chart.Corrections{Grid: chart.FileGrid, Doublings: -1, Metre: chart.TimeSignature{Beats: 3, Unit: 4}}
	s := must.Get(Open(analyze.Song(song, inThree), Options{}))(t)
	editAtRandom(t, s, rand.New(rand.NewPCG(5, 6)), 100)
	must.Do(t, s.Save(false))
	read := d.open().Document()
	if difference := differenceOf(s.Document(), read); difference != "" || !slices.Equal(read.FileGrid().Metres, song.Grid.Metres) {
		t.Errorf("it reads back with other %s, in %v", difference, read.FileGrid().Metres)
	}
}

const stepChart = "#TITLE:Steps;#ARTIST:Band;#MUSIC:song.wav;#OFFSET:-0.25;#BPMS:0=150;\n" +
	"#NOTES:dance-single::Hard:5::\n1000\n0200\n0300\n0001\n;\n"

// silence is a WAV file of four samples.
const silence = "RIFF\x2c\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00" +
	"data\x08\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"

func TestAnotherGamesSongIsSavedAsAFileThatNamesItsRecording(t *testing.T) {
	song := fstest.MapFS{"steps.sm": {Data: []byte(stepChart)}, "song.wav": {Data: []byte(silence)}}
	folder := filepath.Join(t.TempDir(), "Steps")
	must.Do(t, os.CopyFS(folder, song))
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	must.Do(t, archive.AddFS(song))
	must.Do(t, archive.Close())
	must.Do(t, os.WriteFile(folder+".zip", zipped.Bytes(), 0o644))

	for path, want := range map[string][]string{folder: {"Steps.mid"}, folder + ".zip": {"Steps.mid", "Steps.wav"}} {
		d := newDesk(t, nil)
		d.song = path
		original := must.Get(library.Open(path, ""))(t)
		s := d.open()
		deleteNote(t, s, 0)
		must.Do(t, s.Save(false))
		must.Do(t, s.Save(false))
		if made := must.Get(fs.Glob(os.DirFS(d.Folder), "*"))(t); !slices.Equal(made, want) {
			t.Errorf("saving %s made %v, want %v", path, made, want)
		}
		saved := must.Get(library.Open(s.Path(), ""))(t)
		if len(saved.Problems) > 0 || len(saved.Recording.Stems) != 1 || saved.Title != "Steps" || saved.Artist != "Band" {
			t.Fatalf("it reads back as %q by %q, with %v", saved.Title, saved.Artist, saved.Problems)
		}
		inRecording := func(song *chart.Song, note int) time.Duration {
			_, hard, err := library.Choose(song, library.Choice{Level: chart.Hard})
			must.Do(t, err)
			return hard.Notes[note].Time + song.Recording.Offset
		}
		if got, want := inRecording(saved, 0), inRecording(original, 1); got != want {
			t.Errorf("a note is at %v in the recording, and was at %v", got, want)
		}
	}
}

func TestASongOfKeySoundsIsEditedToTheirMixAndSavedBesideIt(t *testing.T) {
	t.Setenv("PATH", "") // so that the mix is a WAV, with or without ffmpeg
	d := newDesk(t, nil)
	d.song = filepath.Join(t.TempDir(), "Keys")
	must.Do(t, os.CopyFS(d.song, fstest.MapFS{
		"keys.bms": {Data: []byte("#TITLE Keys\n#BPM 120\n#WAV01 key.wav\n#00111:01010101\n")},
		"key.wav":  {Data: []byte(silence)},
	}))
	s := d.open()
	deleteNote(t, s, 0)
	must.Do(t, s.Save(false))
	saved := must.Get(library.Open(s.Path(), ""))(t)
	mix := saved.Recording.Stems[0].File
	const leastBytesASecond = 44100 * 4
	size := must.Get(os.Stat(filepath.Join(filepath.Dir(s.Path()), filepath.Base(mix))))(t).Size()
	if filepath.Base(mix) != "Keys.wav" || float64(size) < saved.Length.Seconds()*leastBytesASecond {
		t.Errorf("the saved song of %v has the recording %s, of %d bytes", saved.Length, mix, size)
	}
}

func TestAGivenRecordingIsNamedFromWhereverTheWorkIsSaved(t *testing.T) {
	d := charted(t, comet(t))
	sound := filepath.Join(filepath.Dir(d.song), "live.wav")
	must.Do(t, os.WriteFile(sound, []byte(silence), 0o644))
	d.Recording = must.Get(export.OpenRecording(sound, time.Second))(t)
	must.Do(t, d.open().Save(false))

	d.Recording = chart.Recording{}
	elsewhere := filepath.Join(t.TempDir(), "copy.mid")
	must.Do(t, d.open().SaveAs(elsewhere, false))
	heard := must.Get(library.Read(elsewhere, ""))(t).Recording
	if len(heard.Stems) != 1 || filepath.Base(heard.Stems[0].File) != "live.wav" || heard.Offset != time.Second {
		t.Errorf("the copy is heard through %+v", heard)
	}
}

func TestKeysFromAnotherPartBelongToThePlayer(t *testing.T) {
	d := newDesk(t, comet(t))
	d.Choice.Part = "t2c1"
	s := d.open()
	must.Get(s.Do(edit.Arrange{FirstBar: 5, LastBar: 8, From: "t5c4"}))(t)
	must.Do(t, s.Save(false))
	song := must.Get(library.Open(d.song, ""))(t)
	part, played, err := library.Choose(song, library.Choice{Level: chart.Expert})
	must.Do(t, err)
	for _, key := range played.Notes {
		if n, _ := song.NoteOf(key); !slices.Contains(part.Notes, n) {
			t.Fatalf("a miss of %+v would not silence its note", key)
		}
	}
}

func TestTheFilesOwnBarsSurviveATimingAtWhichAnalysisWouldFindOthers(t *testing.T) {
	// These 24 chords ignore the file's beats, but are too few to speak against them.
	// Slowed down, each falls apart into two notes, and then there are enough.
	const rolledChord = "\x00\x90\x3c\x50" + "\x04\x90\x40\x50" + "\x43\x80\x3c\x00" + "\x00\x80\x40\x00"
	d := newDesk(t, smf(0, strings.Repeat(rolledChord, 24)))
	s := d.open()
	for bar := 2; bar <= 5; bar++ {
		must.Get(s.Do(edit.MoveBar{Bar: bar, To: time.Duration(bar-1) * 6 * time.Second, WithLater: true}))(t)
	}
	must.Do(t, s.Save(false))
	if difference := differenceOf(s.Document(), d.open().Document()); difference != "" {
		t.Errorf("it reads back with other %s", difference)
	}
}
