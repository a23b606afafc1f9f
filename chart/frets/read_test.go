package frets_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const riff = `[Song]
{
  Name = "The "Riff""
  Year = ", 2021"
  Offset = 0.25
  Resolution = 100
  MusicStream = "C:\Charts\Take 3.wav"
}
[SyncTrack]
{
  0 = B 60000
  400 = TS 6 3
  400 = B 120000
}
[Events]
{
  400 = E "section Verse_1"
}
[ExpertSingle]
{
  100 = N 0 0
  100 = N 5 0
  100 = S 2 200
  200 = N 4 10
  500 = N 7 100
}
[MediumDrums]
{
  100 = N 0 0
  100 = N 32 0
  200 = N 2 50
  200 = N 66 0
}
`

// folder returns files from their names and contents in turn.
func folder(pairs ...string) (f chart.Folder) {
	for pair := range slices.Chunk(pairs, 2) {
		f = append(f, chart.FileOf(pair[0], []byte(pair[1])))
	}
	return f
}

func read(t *testing.T, pairs ...string) *chart.Song {
	t.Helper()
	files := folder(pairs...)
	return must.Get(frets.Read(files[0], files, ""))(t)
}

// notesMid returns tracks at 480 ticks to the second.
func notesMid(tracks ...midi.Track) string {
	return string(midi.Write("", nil, chart.NewGrid(480, []chart.Tempo{{Quarter: time.Second}}, nil), tracks...))
}

// keys returns notes from their ticks, ends and pitches in turn.
func keys(numbers ...int64) (all []midi.Key) {
	for n := range slices.Chunk(numbers, 3) {
		all = append(all, midi.Key{Tick: n[0], End: n[1], Pitch: uint8(n[2])})
	}
	return all
}

func Example() {
	files := folder("notes.chart", riff, "song.ini", "[song]\nartist = Band", "song.ogg", "")
	song, err := frets.Read(files[0], files, "")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(song.Title, "by", song.Artist, song.Sections)
	fmt.Print(sketch.Charts(song))
	// Output:
	// The "Riff" by Band [{4s Verse 1 false}]
	// guitar 6 expert: 0@1s 4@2s+100ms 5@4.5s+500ms
	// drums 5 normal: 0@1s 2@2s
}

func TestMIDIGems(t *testing.T) {
	text := func(s string) []midi.Event { return []midi.Event{{Body: []byte(s)}} }
	open := func(tick int64, level, on byte) midi.Event {
		return midi.Event{Tick: tick, Body: []byte{'P', 'S', 0, 0, level, 1, on, 0xF7}}
	}
	vocals := midi.Track{Name: "PART VOCALS", Keys: keys(0, 1, 60)}
	for name, test := range map[string]struct {
		track midi.Track
		want  string
	}{
		"a tap, a hold, and markers that are no gems": {
			midi.Track{Name: "PART GUITAR", Keys: keys(0, 159, 96, 480, 640, 97, 0, 9, 95, 0, 9, 101, 0, 9, 103, 0, 9, 116)},
			"guitar 5 expert: 0@0s 1@1s+333.333333ms",
		},
		"an old track name": {midi.Track{Name: "t1 gems", Keys: keys(0, 1, 64)}, "guitar 5 easy: 4@0s"},
		"no track name":     {midi.Track{Keys: keys(0, 1, 84)}, "guitar 5 hard: 0@0s"},
		"an open note below the first fret": {
			midi.Track{Name: "PART BASS", Keys: keys(0, 1, 71), Texts: text("[ENHANCED_OPENS]")},
			"bass 6 normal: 5@0s",
		},
		"a chord that SysEx makes open": {
			midi.Track{
				Name: "PART KEYS", Keys: keys(0, 1, 96, 0, 1, 97, 480, 481, 96),
				SysEx: []midi.Event{open(0, 0xFF, 1), open(480, 3, 0)},
			},
			"keys 6 expert: 5@0s 0@1s",
		},
		"SysEx for another level": {
			midi.Track{Name: "PART RHYTHM", Keys: keys(0, 1, 96), SysEx: []midi.Event{open(0, 2, 1)}},
			"rhythm 5 expert: 0@0s",
		},
		"both kicks and a fifth pad": {
			midi.Track{Name: "PART DRUMS", Keys: keys(0, 480, 96, 0, 1, 95, 480, 481, 95, 480, 481, 101, 0, 9, 110)},
			"drums 6 expert: 0@0s 0@1s 5@1s",
		},
		"a doubled note-on": {
			midi.Track{Name: "PART GUITAR", Keys: keys(0, 9, 96, 0, 9999, 96, 480, 489, 96, 960, 969, 96)},
			"guitar 5 expert: 0@0s 0@1s 0@2s",
		},
	} {
		if got := sketch.Charts(read(t, "notes.mid", notesMid(test.track, vocals))); got != test.want+"\n" {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestSongINIOverridesTheChart(t *testing.T) {
	const ini = "\ufeff; made by hand\r\n[ Song ]\r\nNAME=<color=#f00>Red</color> <3\r\n  Delay  = -40\r\n" +
		"sustain_cutoff_threshold=11\r\nfrets = Me\r\n[other]\r\nname = No"
	song := read(t, "notes.chart", riff, "SONG.INI", ini, "Album.JPG", "")
	if song.Title != "Red <3" || song.Credits != (chart.Credits{Year: "2021", Charter: "Me"}) || song.Cover.Name != "Album.JPG" {
		t.Errorf("%q, %+v, cover %q", song.Title, song.Credits, song.Cover.Name)
	}
	guitar := song.Charts[0]
	if song.Recording.Offset != -40*time.Millisecond || guitar.Notes[1].Length != 0 || !guitar.UntimedReleases {
		t.Errorf("offset %v, %+v", song.Recording.Offset, guitar)
	}
	if offset := read(t, "notes.chart", riff).Recording.Offset; offset != 250*time.Millisecond {
		t.Errorf("the chart's own offset is %v", offset)
	}
}

func TestStemsAreFoundByName(t *testing.T) {
	for names, want := range map[string]string{
		"guitar.ogg preview.ogg":               "guitar.ogg[]",
		"take 3.opus":                          "take 3.opus[]",
		"Song.MP3 song.ogg Guitar.opus":        "song.ogg[] Guitar.opus[guitar guitarcoop]",
		"drums.ogg drums_1.ogg drums_2.ogg":    "drums_1.ogg[drums] drums_2.ogg[drums]",
		"song.ogg rhythm.ogg":                  "song.ogg[] rhythm.ogg[rhythm bass]",
		"bass.ogg rhythm.ogg vocals_1.ogg a.b": "rhythm.ogg[rhythm] bass.ogg[bass] vocals_1.ogg[]",
	} {
		pairs := []string{"notes.chart", riff}
		for name := range strings.FieldsSeq(strings.ReplaceAll(names, "take 3", "take_3")) {
			pairs = append(pairs, strings.ReplaceAll(name, "take_3", "take 3"), "")
		}
		var got []string
		for _, stem := range read(t, pairs...).Recording.Stems {
			got = append(got, stem.File+fmt.Sprint(stem.Parts))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", names, got, want)
		}
	}
}

func TestASectionThatComesTwiceIsOneChartInTimeOrder(t *testing.T) {
	song := read(t, "notes.chart", "[Song]\n{\nResolution = 100\n}\n"+
		"[ExpertSingle]\n{\n400 = N 0 0\n400 = N 5 0\n}\n[EasySingle]\n{\n600 = N 1 0\n}\n[ExpertSingle]\n{\n200 = N 2 0\n}\n")
	if easy, expert := sketch.Notes(song.Charts[0].Chart), sketch.Notes(song.Charts[1].Chart); easy != "1@3s" || expert != "2@1s 0@2s" {
		t.Errorf("easy is %s, and expert is %s", easy, expert)
	}
}

func TestFaultsAreListedAndTheRestIsPlayed(t *testing.T) {
	const faulty = "[HardSingle]\n{\nx = N 0 0\n9 = N one 0\n0 = N 1 0\n}\n[ExpertKazoo]\nwhat"
	song := read(t, "notes.chart", riff+faulty, "song.ini", "delay = 12,5")
	want := "[notes.chart:36: a line is not like 768 = N 0 0 (2 times); left it out " +
		`song.ini:1: delay is "12,5", which is not a number such as 12.5; took it as 0 ` +
		"notes.chart: the song's audio is missing; it plays to a metronome]"
	if fmt.Sprint(song.Problems) != want || len(song.Charts) != 3 {
		t.Errorf("%d charts, problems %v", len(song.Charts), song.Problems)
	}
	for cause, content := range map[string]string{
		"not a .chart":      "<html>",
		"limit of 24 hours": riff + "[EasySingle]\n999999999 = N 0 0",
		"no notes":          "[Song]\nResolution = 1",
	} {
		_, err := frets.Read(chart.FileOf("a.chart", []byte(content)), nil, "")
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func TestACutChartPlaysWhatIsThereAndSaysSo(t *testing.T) {
	for end, wantCut := range map[string]bool{"500 = N 7 100\n": true, "[Medium": true, "[MediumDrums]\n": true, "66 0\n}": false} {
		content := riff[:strings.Index(riff, end)+len(end)]
		song := read(t, "notes.chart", content, "song.ogg", "")
		if cut := strings.Contains(fmt.Sprint(song.Problems), "cut short"); cut != wantCut || len(song.Charts[0].Notes) != 3 {
			t.Errorf("ending in %q: %s, problems %v", end, sketch.Charts(song), song.Problems)
		}
	}
}

func TestAudioOfAnyNamePlaysIfThereIsNoOther(t *testing.T) {
	recording := read(t, "notes.chart", riff, "Band - Riff.mp3", "", "preview.ogg", "").Recording
	if len(recording.Stems) != 1 || recording.Stems[0].File != "Band - Riff.mp3" || recording.MP3Start != chart.MP3TrimmedByTag {
		t.Errorf("the recording is %+v", recording)
	}
}

func TestAnEarlySongIsRewrittenWithItsGuitarNamed(t *testing.T) {
	notes := notesMid(midi.Track{Name: "Track 1", Keys: keys(960, 961, 96, 960, 999, 103)})
	song := read(t, "notes.mid", notes, "song.ini", "[song]\nname = Old\nscores = 6365\n")
	written := must.Get(fretsfile.Rewrite(song, ""))(t)
	guitar := must.Get(midi.ReadSequence("", must.Get(written.Notes.Read())(t), ""))(t).Tracks[2]
	if guitar.Name != "PART GUITAR" || len(guitar.Keys) != 2 || !strings.HasSuffix(written.INI, "scores = 6365\n") {
		t.Errorf("%+v with %q", guitar, written.INI)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(riff, "[song]\ndelay = 5", true)
	f.Add(notesMid(midi.Track{Name: "PART GUITAR", Keys: keys(0, 200, 96)}), "stavefall_lanes_guitar = 2", false)
	f.Fuzz(func(t *testing.T, notes, ini string, isText bool) {
		name := "notes.mid"
		if isText {
			name = "notes.chart"
		}
		files := folder(name, notes, "song.ini", ini)
		if song, err := frets.Read(files[0], files, ""); err == nil {
			must.Do(t, sketch.Valid(song))
			must.Get(fretsfile.Rewrite(song, ""))(t)
		}
	})
}

func TestQuotesAroundAWholeValueOfSongINIAreDropped(t *testing.T) {
	files := folder("notes.chart", riff, "song.ini", "name = \"Loud\"\nartist = \"A\" and \"B\"\ndelay = \"40\"")
	song := must.Get(frets.Read(files[0], files, ""))(t)
	if song.Title != "Loud" || song.Artist != `"A" and "B"` || song.Recording.Offset.Milliseconds() != 40 {
		t.Errorf("%q by %q, offset %v", song.Title, song.Artist, song.Recording.Offset)
	}
}
