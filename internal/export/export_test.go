package export_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gitlab.com/gomidi/midi/v2/smf"
	"pgregory.net/rapid"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// job exports a song's default part. Its recording is a text that says from what time it was asked to start.
func job(song *chart.Song, lanes int) export.Job {
	return export.Job{
		Song:   song,
		Choice: library.Choice{Lanes: lanes},
		Notice: func(chart.Problem) {},
		Record: func(_ *chart.Song, from time.Duration) (chart.File, error) {
			return chart.FileOf("a.ogg", []byte(from.String())), nil
		},
	}
}

// chartsOf returns the charts of the part that a job exports first.
func chartsOf(j export.Job) []chart.Chart {
	return library.Charts(j.Song, ok(library.Part(j.Song, j.Choice.Part)), j.Choice.Lanes)
}

// newFolder returns the files that a job writes to a new folder.
func newFolder(j export.Job) chart.Folder {
	return asSongFiles(ok(j.Folder(export.Earlier{})).Files)
}

func osz(j export.Job) chart.Folder { return asSongFiles(ok(j.Osz(export.Earlier{})).Files) }

func asSongFiles(outputs []output.File) chart.Folder {
	var folder chart.Folder
	for _, file := range outputs {
		folder = append(folder, chart.File{Name: file.Name, Path: file.Name, Read: file.Read})
	}
	return folder
}

// ok ends a property at an error, as must.Get ends a test.
func ok[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func content(folder chart.Folder, name string) string {
	file, found := folder.Find(name)
	if !found {
		return "missing"
	}
	return string(ok(file.Read()))
}

func Example() {
	song := ok(library.Open("arirang", ""))
	for _, file := range newFolder(job(song, fretsfile.Lanes)) {
		fmt.Println(file.Name)
	}
	// Output:
	// notes.mid
	// song.ini
	// album.png
	// song.ogg
}

// drawSong returns a tune with chords, through changes of tempo and metre, read from a MIDI file.
func drawSong(t *rapid.T) *chart.Song {
	resolution := rapid.SampledFrom([]int64{24, 96, 100, 480, 960}).Draw(t, "resolution")
	var tempos []chart.Tempo
	var metres []chart.Metre
	track := midi.Track{Name: "Tune"}
	tick := rapid.Int64Range(0, 9*resolution).Draw(t, "start")
	for range rapid.IntRange(1, 30).Draw(t, "rows") {
		switch rapid.IntRange(0, 7).Draw(t, "change") {
		case 1:
			micros := rapid.IntRange(250_000, 1_500_000).Draw(t, "quarter")
			tempo := chart.Tempo{Quarter: time.Duration(micros) * time.Microsecond}
			if len(tempos) > 0 { // the first is the opening tempo
				tempo.Tick = tick
			}
			tempos = append(tempos, tempo)
		case 2:
			beats := rapid.IntRange(2, 7).Draw(t, "beats")
			unit := rapid.SampledFrom([]int{4, 8}).Draw(t, "unit")
			metres = append(metres, chart.Metre{Tick: tick, Beats: beats, Unit: unit})
		}
		length := rapid.Int64Range(resolution/6, 3*resolution).Draw(t, "length")
		for _, pitch := range rapid.SliceOfNDistinct(rapid.Uint8Range(50, 80), 1, 3, rapid.ID).Draw(t, "chord") {
			track.Keys = append(track.Keys, midi.Key{Tick: tick, End: tick + length, Pitch: pitch})
		}
		tick += length
	}
	data := midi.Write("Tune", []chart.Section{{Name: "Intro"}}, chart.NewGrid(resolution, tempos, metres), track)
	return ok(midi.Read("a.mid", data, ""))
}

// same fails unless song's default part has the charts want, so much later, to within a tolerance.
func same(t rapid.TB, song *chart.Song, want []chart.Chart, later, within time.Duration) {
	t.Helper()
	part := library.Parts(song)[0]
	got := library.Charts(song, part, 0)
	if !part.Authored || !sameCharts(got, want, later, within) {
		t.Fatalf("read back\n%v\nwant, %v later,\n%v", got, later, want)
	}
}

// sameOnSnaps fails unless a set has the charts want, with each note at most 17 ms from its time.
func sameOnSnaps(t rapid.TB, set *chart.Song, want []chart.Chart) {
	t.Helper()
	sameNote := func(a, b chart.LaneNote) bool {
		const release = 200 * time.Millisecond // which goes to a snap however far that is
		return a.Lane == b.Lane && (a.Time-b.Time).Abs() <= 17*time.Millisecond && (a.End()-b.End()).Abs() <= release
	}
	byLane := func(c chart.Chart) []chart.LaneNote { // close notes may have come to one snap
		return slices.SortedStableFunc(slices.Values(c.Notes), func(a, b chart.LaneNote) int { return a.Lane - b.Lane })
	}
	for _, c := range want {
		got := ok(library.Level(library.Charts(set, library.Parts(set)[0], 0), c.Level)).Delayed(set.Recording.Offset)
		if !slices.EqualFunc(byLane(got), byLane(c), sameNote) {
			t.Fatalf("read back\n%v\nwant\n%v", got, c)
		}
	}
}

// conformed returns charts as a folder has them for an instrument.
func conformed(instrument string, charts []chart.Chart) []chart.Chart {
	for i, c := range charts {
		charts[i] = fretsfile.Conform(fretsfile.Instrument{ID: instrument}, c)
	}
	return charts
}

func sameCharts(got, want []chart.Chart, later, within time.Duration) bool {
	sameNote := func(a, b chart.LaneNote) bool {
		return a.Lane == b.Lane && (a.Time-b.Time).Abs() <= within && (a.End()-b.End()).Abs() <= within
	}
	return slices.EqualFunc(got, want, func(a, b chart.Chart) bool {
		return a.Lanes == b.Lanes && slices.EqualFunc(a.Notes, b.Delayed(later).Notes, sameNote)
	})
}

func TestLaneTracksReadBackAndLeaveTheMusicAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		song := drawSong(t)
		j := job(song, rapid.IntRange(1, chart.MaxLanes).Draw(t, "lanes"))
		data := ok(j.MIDI())
		back := ok(midi.Read("a.mid", data, ""))
		same(t, back, chartsOf(j), 0, 0)
		const header = 14
		tracksCopied := bytes.HasPrefix(data[header:], song.Origin.Data[header:])
		if !tracksCopied || !slices.Equal(back.Notes(), song.Notes()) || len(back.Problems) > 0 {
			t.Fatalf("the music changed; problems %v", back.Problems)
		}
		if tracks := len(ok(smf.ReadFrom(bytes.NewReader(data))).Tracks); tracks != 3 {
			t.Fatalf("gomidi finds %d tracks", tracks)
		}
		if !bytes.Equal(ok(job(back, 0).MIDI()), data) {
			t.Fatal("exporting an export changed it")
		}
	})
}

func TestALaneTrackAtAnyRatingPassesTheCheck(t *testing.T) {
	passes := func(t rapid.TB, song *chart.Song, lanes int, rating float64) {
		j := job(song, lanes)
		j.Choice.Level = chart.RatedLevel(rating)
		if findings := check.Song(ok(midi.Read("a.mid", ok(j.MIDI()), ""))); len(findings) > 0 {
			t.Fatalf("level %v on %d lanes: %v", rating, lanes, findings)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		lanes := rapid.IntRange(1, chart.MaxLanes).Draw(t, "lanes")
		passes(t, drawSong(t), lanes, float64(rapid.IntRange(1, 50).Draw(t, "tenths"))/10)
	})
	passes(t, must.Get(library.Open("ode-to-joy", ""))(t), 7, 30) // its fullest rows have six sounds
}

func TestAFolderReadsBackAfterItsLeadIn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		j := job(drawSong(t), rapid.IntRange(1, fretsfile.Lanes).Draw(t, "lanes"))
		j.Notes = rapid.SampledFrom([]fretsfile.NotesFormat{fretsfile.NotesMIDI, fretsfile.NotesChart}).Draw(t, "format")
		folder := newFolder(j)
		back := ok(frets.Read(folder[0], folder, ""))
		later := -ok(time.ParseDuration(content(folder, "song.ogg")))
		j.Choice.Part = "lead"                                                     // a guitar plays one part
		same(t, back, conformed("guitar", chartsOf(j)), later, 2*time.Millisecond) // a shortened sustain is rounded to a tick
		for _, finding := range check.CloneHero(back) {
			if finding.Timed || finding.Severity == check.Error {
				t.Fatal(finding)
			}
		}
		first := back.Charts[3].Notes[0].Time
		sectionMoved := len(back.Sections) == 1 && back.Sections[0].Name == "Intro" && (back.Sections[0].Time-later).Abs() < time.Millisecond
		if first < 2*time.Second-time.Millisecond || len(back.Problems) > 0 || !sectionMoved {
			t.Fatalf("the first note is at %v; sections %v, problems %v", first, back.Sections, back.Problems)
		}
	})
}

func TestAnOszReadsBackAndOnIntoAFolder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		j := job(drawSong(t), rapid.IntRange(1, chart.MaxLanes).Draw(t, "lanes"))
		set := osz(j)
		back := ok(osu.Read(set.With(".osu"), set))
		sameOnSnaps(t, back, chartsOf(j))
		j = job(back, 0)
		if chartsOf(j)[0].Lanes <= fretsfile.Lanes {
			folder := newFolder(j)
			later := -ok(time.ParseDuration(content(folder, "song.ogg")))
			same(t, ok(frets.Read(folder[0], folder, "")), conformed("guitar", chartsOf(j)), later, 2*time.Millisecond)
		}
	})
}

func TestAFolderRefusesASixthLane(t *testing.T) {
	_, err := job(must.Get(library.Open("arirang", ""))(t), 6).Folder(export.Earlier{})
	if err == nil || !strings.Contains(err.Error(), "at most 5 lanes") || !strings.Contains(err.Error(), "give --lanes 5") {
		t.Errorf("got %v", err)
	}
}

func TestMarkersAndUnknownKeysPassThrough(t *testing.T) {
	const ini = "[Song]\r\nName=Riff\r\n; a remark\r\nmystery = 7\r\n"
	gems := midi.Track{Name: "PART GUITAR", Keys: []midi.Key{{End: 9, Pitch: 96}, {End: 9, Pitch: 101}, {End: 99, Pitch: 116}}}
	venue := midi.Track{Name: "VENUE", Texts: []midi.Event{{Body: []byte("[lighting]")}}}
	grid := chart.NewGrid(480, []chart.Tempo{{Quarter: time.Second}, {Tick: 5, Quarter: time.Second / 2}}, nil)
	for _, notes := range []chart.File{
		chart.FileOf("notes.mid", midi.Write("", nil, grid, gems, venue)),
		chart.FileOf("notes.chart", []byte("[Song]\nResolution = 480\n[SyncTrack]\n0 = B 60000\n"+
			"[ExpertSingle]\n0 = N 0 0\n0 = S 2 99\n[Kazoo]\n5 = K 1\n")),
	} {
		files := chart.Folder{
			notes,
			chart.FileOf("song.ini", []byte(ini)),
			chart.FileOf("guitar.opus", []byte("sound")),
			chart.FileOf("video.webm", []byte("film")),
		}
		first := newFolder(job(must.Get(frets.Read(notes, files, ""))(t), 0))
		back := must.Get(frets.Read(first[0], first, ""))(t)
		got := []string{sketch.Charts(back), content(first, "song.ini"),
			content(first, "guitar.opus"), content(first, "video.webm")}
		want := []string{"guitar 5 expert: 0@4s\n", ini + "delay = -4000\r\n", "sound", "film"}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", notes.Name, got, want)
		}

		moved := content(first, notes.Name)
		markers := "1920 = S 2 99\r\n[Kazoo]\r\n  1925 = K 1"
		if notes.Ext() == ".mid" {
			moved = fmt.Sprintf("%v", must.Get(midi.ReadSequence("", []byte(moved), ""))(t).Tracks[1:])
			markers = "{1920 1929 101 0 0} {1920 2019 116 0 0}] [] [] []} {VENUE 0 [] [{1920 "
		}
		if !strings.Contains(moved, markers) {
			t.Errorf("%s lost its markers: %s", notes.Name, moved)
		}
		for _, file := range newFolder(job(back, 0)) {
			if string(ok(file.Read())) != content(first, file.Name) {
				t.Errorf("a second export changed %s", file.Name)
			}
		}
	}
}

func TestLevelsWithTheirOwnNamesCountDownFromExpert(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.sm")
	steps := "#BPMS:0=60;"
	for _, level := range []string{"Beginner", "Easy", "Medium", "Hard", "Challenge"} {
		steps += "#NOTES:dance-single::" + level + ":1::1000;"
	}
	must.Do(t, os.WriteFile(path, []byte(steps), 0o600))
	var notices []string
	j := job(must.Get(library.Open(path, ""))(t), 0)
	j.Notice = func(p chart.Problem) { notices = append(notices, p.Message) }
	same(t, ok(midi.Read("a.mid", ok(j.MIDI()), "")), chartsOf(j)[1:], 0, 0)
	want := []string{`level "Beginner" is left out: the format has four levels`, `level "Challenge" is written as expert`}
	if !slices.Equal(notices[:2], want) {
		t.Errorf("notices %q", notices)
	}
}

func TestCorpusChartsSurviveEveryExport(t *testing.T) {
	for _, name := range []string{
		"fof-sectoid/Feelings", "fof-sectoid/Metal_madness", "rosu-pp", "osu-ppy/4869637.osu", "yarg/drawntotheflame.mid",
	} {
		j := job(must.Get(library.Open(corpus.Path(t, "charts/"+name), ""))(t), 0)
		set := osz(j)
		folder := newFolder(j)
		sameOnSnaps(t, must.Get(osu.Read(set.With(".osu"), set))(t), chartsOf(j))
		back := must.Get(frets.Read(folder.With(".mid")[0], folder, ""))(t)
		want := chartsOf(j)
		if !fretsfile.IsSong(j.Song) {
			for i := range want {
				want[i].Level = back.Charts[i].Level
			}
			want = conformed("guitar", want)
		}
		same(t, back, want, back.Charts[0].Notes[0].Time-want[0].Notes[0].Time, 2*time.Millisecond)
	}
}

func TestALaneTrackTakesAChannelThatTheMusicDoesNotUse(t *testing.T) {
	data := must.Get(job(songOf("Low and high", line("A", 0, 60, 0), line("B", 15, 72, 0)), 0).MIDI())(t)
	tracks := must.Get(smf.ReadFrom(bytes.NewReader(data)))(t).Tracks
	var channels []uint8
	for _, event := range tracks[len(tracks)-1] {
		var channel uint8
		if event.Message.GetChannel(&channel) {
			channels = append(channels, channel)
		}
	}
	if got := slices.Compact(channels); !slices.Equal(got, []uint8{14}) {
		t.Errorf("the lane track is on the channels %v", got)
	}
}

func TestFoundSectionsDoNotBecomeMarkersInASongsOwnFile(t *testing.T) {
	grid := chart.NewGrid(480, nil, nil)
	var track smf.Track
	for i := range uint8(16) {
		track.Add(0, []byte{0x90, 60 + i, 100})
		track.Add(480, []byte{0x80, 60 + i, 0})
	}
	track.Close(0)
	file := smf.NewSMF1()
	file.TimeFormat = smf.MetricTicks(grid.Resolution)
	if err := file.Add(track); err != nil {
		t.Fatal(err)
	}
	song := ok(midi.Read("a.mid", ok(file.Bytes()), ""))
	song.Sections = []chart.Section{{Name: "A", Found: true}, {Time: grid.BarTime(3), Name: "B", Found: true}}
	exported := ok(midi.Read("b.mid", ok(job(song, 4).MIDI()), ""))
	if len(exported.Charts) == 0 || len(exported.Sections) > 0 {
		t.Errorf("the export has %d charts, and the sections %v", len(exported.Charts), exported.Sections)
	}
}
