package export_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/frets"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/check"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/chart/osufile"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

var fullCredits = export.Details{Artist: "Us", Credits: chart.Credits{Album: "First", Genre: "Rock", Year: "2020", Charter: "Me"}}

func messages(findings []check.Finding) (all []string) {
	for _, f := range findings {
		all = append(all, string(f.Severity)+": "+strings.TrimPrefix(f.Place+": "+f.Message, ": "))
	}
	return all
}

func TestADefaultExportBreaksNoRuleOfEitherGame(t *testing.T) {
	j := job(must.Get(library.Open("comet", ""))(t), 0)
	j.Details = fullCredits
	if findings := must.Get(j.CheckForOsu())(t); len(findings) > 0 {
		t.Errorf("osu!: %q", messages(findings))
	}
	for _, j.Notes = range []fretsfile.NotesFormat{fretsfile.NotesMIDI, fretsfile.NotesChart} {
		folder := newFolder(j)
		back := must.Get(frets.Read(folder[0], folder, ""))(t)
		if findings := check.CloneHero(back); len(findings) > 0 || len(back.Imported) != 4 {
			t.Errorf("%s has the parts %v, and %q", folder[0].Name, back.Imported, messages(findings))
		}
		drums := back.Charts[slices.IndexFunc(back.Charts, func(c chart.Authored) bool { return c.Part == "drums" })]
		if len(drums.StarPower) < 2 || !fretsfile.TracksWithFills(back)[fretsfile.Track{Instrument: "drums", Level: drums.Level}] {
			t.Errorf("%s has no fills, or only the star power %v", folder[0].Name, drums.StarPower)
		}
	}
}

func TestEasyFretsKeepTheShapeOfTheLine(t *testing.T) {
	c := chart.Chart{Lanes: 5, Level: chart.Easy}
	for i, lane := range []int{0, 2, 4, 4, 3, 1, 1, 3, 4, 0} {
		c.Notes = append(c.Notes, chart.LaneNote{Time: time.Duration(i) * time.Second / 2, Lane: lane})
	}
	var got []int
	for _, n := range fretsfile.Conform(fretsfile.Instruments[0], c).Notes {
		got = append(got, n.Lane)
	}
	if want := []int{0, 1, 2, 2, 1, 0, 0, 1, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDrumsAreOnTheirOwnPadsWhateverElseTheKitHas(t *testing.T) {
	kit := midi.Track{Name: "Kit", Channel: 9}
	for i := range int64(40) {
		kit.Keys = append(kit.Keys, midi.Key{Tick: i * quarter, End: i*quarter + 9, Pitch: []uint8{36, 38, 49, 41}[i%4]})
	}
	j := job(songOf("Band", line("Tune", 0, 72, 8), kit), 0)
	j.Notes = fretsfile.NotesChart
	_, drums, _ := strings.Cut(content(newFolder(j), "notes.chart"), "[ExpertDrums]")
	want := "\r\n{\r\n  1920 = N 0 0\r\n  2400 = N 1 0\r\n  2880 = N 4 0\r\n  2880 = N 68 0\r\n  3360 = N 4 0\r\n  3840"
	if !strings.HasPrefix(drums, want) {
		t.Errorf("the drums are %.120q", drums)
	}
}

func TestCloneHerosRulesFindAChartsFaults(t *testing.T) {
	const notes = "[Song]\nResolution = 500\n[SyncTrack]\n0 = TS 4\n500 = TS 3\n" +
		"[MediumSingle]\n900 = N 4 50\n2000 = N 0 480\n2000 = N 3 0\n2500 = N 1 0\n2510 = N 2 0\n2600 = S 2 100\n" +
		"[ExpertDrums]\n2000 = N 1 0\n2000 = N 2 0\n2000 = N 3 0\n"
	got := messages(check.CloneHero(must.Get(frets.Read(chart.FileOf("notes.chart", []byte(notes)), nil, ""))(t)))
	want := []string{
		"error: the folder has no song.ini",
		"warning: the folder has no album.png or album.jpg",
		"error: the time signature of bar 2 cuts the bar before it short, which Clone Hero misreads",
		"warning: the song has no sections",
		"error: guitar, normal: the instrument has no expert level",
		"warning: guitar, normal, bar 2: the first note comes after 900 ms, and players need 2s",
		"error: guitar, normal, bar 2: this level does not allow orange",
		"warning: guitar, normal, bar 2: a sustain of 50 ms is too short to hold",
		"error: guitar, normal, bar 3: this level does not allow green with blue",
		"warning: guitar, normal, bar 3: a sustain ends only 20 ms before the next note",
		"warning: guitar, normal, bar 3: a note is 10 ms after the one before: it is probably a broken chord",
		"warning: guitar, normal, bar 3: a star power phrase has no notes",
		"error: drums, expert, bar 3: 3 pads are hit at once, and a drummer has two hands",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestOsusRulesFindASetsFaults(t *testing.T) {
	beatmap := func(name, rest string) chart.File {
		const format = "[General]\nMode:3\n[Metadata]\nTitle:Née\nArtist:Us\nTags:pop english\nVersion:%s\n[Difficulty]\nCircleSize:4\n%s"
		return chart.FileOf(name+".osu", fmt.Appendf(nil, format, name, rest))
	}
	set := chart.Folder{
		beatmap("Easy", "OverallDifficulty:9\n[TimingPoints]\n0,500\n2000,-50\n[HitObjects]\n"+
			"64,0,1010,1,0\n192,0,2000,128,0,3000:0\n192,0,3000,1,0\n320,0,40000,1,0\n"),
		beatmap("Insane", "[TimingPoints]\n0,250\n[HitObjects]\n64,0,0,1,0\n192,0,0,1,0\n320,0,0,1,0\n448,0,0,1,0\n"),
	}
	got := messages(check.Osu(must.Get(osu.Read(set, set))(t), nil))
	slices.Sort(got)
	want := []string{
		"error: Easy, bar 1: a note in column 0 is 10 ms from the nearest snap",
		"error: Easy, bar 2: a note starts just where the one before it ends, in column 1",
		"error: Easy, bar 2: the speed of scrolling changes, which an easy difficulty does not allow",
		"error: Easy: no column may be empty, and column 3 is",
		"error: Insane: it lasts 0 seconds, and must last 30",
		"error: Insane: its timing points differ from those of Easy",
		"error: the romanised title must be given, in ASCII",
		"error: the set has no background",
		"error: the set has no preview point",
		"warning: Easy: OD is 9 and HP is 0, and neither should be above 7",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// eighths returns a chart with a note on each eighth of some bars of 4/4, each played up to so much early or late.
func eighths(grid chart.Grid, bars int64, unevenness time.Duration) []chart.Chart {
	random := rand.New(rand.NewPCG(1, 2))
	c := chart.Chart{Lanes: 4}
	for i := range 8 * bars {
		off := time.Duration((2*random.Float64() - 1) * float64(unevenness))
		c.Notes = append(c.Notes, chart.LaneNote{Time: grid.Time((8+i)*quarter/2) + off, Lane: int(i % 4)})
	}
	return []chart.Chart{c}
}

// drifting returns a grid whose tempo changes on every beat, and swings by 5% every 200 beats.
func drifting(beats int64) chart.Grid {
	var tempos []chart.Tempo
	for beat := range beats {
		length := float64(chart.DefaultQuarter) * (1 + 0.05*math.Sin(2*math.Pi*float64(beat)/200))
		tempos = append(tempos, chart.Tempo{Tick: beat * quarter, Quarter: time.Duration(length)})
	}
	return chart.NewGrid(quarter, tempos, nil)
}

func TestTimingPointsAreAsFewAsTheMusicAllows(t *testing.T) {
	twoTempos := chart.NewGrid(quarter, []chart.Tempo{{Tick: 80 * quarter, Quarter: 495 * time.Millisecond}}, nil)
	want := osufile.Timing{{Time: 2000, Beat: 500, Metre: 4}, {Time: 40000, Beat: 495, Metre: 4}}
	if fit := osufile.FitTiming(twoTempos, eighths(twoTempos, 50, 0), 0); !slices.Equal(fit.Timing, want) {
		t.Errorf("two tempos have the timing %v", fit.Timing)
	}
	steady := chart.NewGrid(quarter, nil, nil)
	if fit := osufile.FitTiming(steady, eighths(steady, 50, 15*time.Millisecond), 0); len(fit.Timing) != 1 || len(fit.Missed) > 0 {
		t.Errorf("playing to a click has the timing %v, and misses %v", fit.Timing, fit.Missed)
	}
	for _, c := range []struct {
		unevenness time.Duration
		mostPoints int
	}{{0, 25}, {40 * time.Millisecond, 100}} {
		fit := osufile.FitTiming(drifting(204), eighths(drifting(204), 50, c.unevenness), 0)
		if len(fit.Timing) > c.mostPoints || len(fit.Missed) > 0 {
			t.Errorf("200 drifting beats, %v uneven, have %d points and %d misses", c.unevenness, len(fit.Timing), len(fit.Missed))
		}
	}
}

func TestNotesThatNoSnapIsNearAreReportedAndStay(t *testing.T) {
	c := chart.Chart{Lanes: 4}
	for i := range 200 { // all within one slow beat
		c.Notes = append(c.Notes, chart.LaneNote{Time: time.Duration(i) * 37 * time.Millisecond, Lane: i % 4})
	}
	slow := chart.NewGrid(quarter, []chart.Tempo{{Quarter: 8 * time.Second}}, nil)
	song := &chart.Song{Grid: slow, Length: c.End()}
	fit := osufile.FitTiming(slow, []chart.Chart{c}, 0)
	file := chart.Folder{osufile.Set{Song: song, Fit: fit}.Write(c, "hard")}
	var unsnapped []time.Duration
	for _, finding := range check.Osu(must.Get(osu.Read(file, file))(t), nil) {
		if strings.Contains(finding.Message, "nearest snap") {
			unsnapped = append(unsnapped, finding.Time)
		}
	}
	if len(fit.Timing) != 1 || len(unsnapped) == 0 || !slices.Equal(unsnapped, fit.Missed) {
		t.Errorf("%d points; the fit misses %v, and the check finds %v", len(fit.Timing), fit.Missed, unsnapped)
	}
}

func TestASetHasRomanisedAndUnicodeNames(t *testing.T) {
	j := job(band("아리랑 Étude", 8), 0)
	j.Details = export.Details{Artist: "桜", Credits: chart.Credits{RomanisedArtist: "Sakura", Genre: "Folk", Tags: "korean folk"}}
	values := osufile.ReadHeader(ok(osz(j).With(".osu")[0].Read())).Values
	got := []string{values["title"], values["titleunicode"], values["artist"], values["artistunicode"], values["tags"]}
	if want := []string{"Arirang Etude", "아리랑 Étude", "Sakura", "桜", "korean folk instrumental stavefall"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAWorkFileKeepsItsCreditsCoverAndRecording(t *testing.T) {
	dir := t.TempDir()
	write := func(name string, data []byte) string {
		path := filepath.Join(dir, name)
		must.Do(t, os.WriteFile(path, data, 0o600))
		return path
	}
	take := write("take.ogg", []byte("my take"))
	first := job(band("Band", 8), 5)
	first.Output = filepath.Join(dir, "work.mid")
	first.Details = fullCredits
	first.Details.Credits.Preview = 3 * time.Second
	first.Details.Cover = must.Get(export.OpenCover(write("art.png", ok(picture.PNG(image.NewGray(image.Rect(0, 0, 300, 200)))))))(t)
	first.Details.Recording = chart.Recording{Stems: []chart.Stem{{File: take, Read: chart.FileOf("", []byte("my take")).Read}}}
	work := write("work.mid", must.Get(first.MIDI())(t))

	later := job(must.Get(library.Open(work, ""))(t), 0)
	set, folder := osz(later), newFolder(later)
	values := osufile.ReadHeader(ok(set.With(".osu")[0].Read())).Values
	got := []string{values["artist"], values["creator"], values["previewtime"], content(set, "audio.ogg")}
	if want := []string{"Us", "Me", "3000", "my take"}; !slices.Equal(got, want) {
		t.Errorf("the set has %q", got)
	}
	art, _, err := image.DecodeConfig(bytes.NewReader([]byte(content(folder, "album.png"))))
	ini := content(folder, "song.ini")
	if err != nil || art.Width != 512 || art.Height != 512 || !strings.Contains(ini, "album = First") || !strings.Contains(ini, "time = 5000") {
		t.Errorf("the folder has art of %dx%d (%v), and %q", art.Width, art.Height, err, ini)
	}

	must.Do(t, os.Remove(take))
	if _, err := job(must.Get(library.Open(work, ""))(t), 0).Osz(export.Earlier{}); err == nil || !strings.Contains(err.Error(), "take.ogg is missing") {
		t.Errorf("without its recording: %v", err)
	}
}

func TestAnAuthorsCoverTakesThePlaceOfTheDrawnOne(t *testing.T) {
	dir := t.TempDir()
	j := job(band("Band", 8), 0)
	j.Notes = fretsfile.NotesChart
	exportTo(t, dir, j)
	must.Do(t, os.WriteFile(filepath.Join(dir, "album.jpg"), []byte("my art"), 0o600))
	folder := exportTo(t, dir, job(band("Band", 8), 0))
	if _, err := os.Stat(filepath.Join(dir, "album.png")); err == nil || folder.Cover.Name != "album.jpg" || folder.Origin.Format != fretsfile.FormatChart {
		t.Errorf("the folder is a %s with the cover %s; the drawn one: %v", folder.Origin.Format, folder.Cover.Name, err)
	}
}

func BenchmarkFitTimingOf20000FreeNotes(b *testing.B) {
	grid := drifting(10_004)
	charts := eighths(grid, 2500, 40*time.Millisecond)
	for b.Loop() {
		osufile.FitTiming(grid, charts, 0)
	}
}

func TestALeadInFillsUpAPickup(t *testing.T) {
	grid := chart.NewGrid(quarter, nil, []chart.Metre{{Beats: 1, Unit: 4}, {Tick: quarter, Beats: 3, Unit: 4}})
	folder := newFolder(job(ok(midi.Read("a.mid", midi.Write("Waltz", nil, grid, line("Tune", 0, 72, 0)), "")), 0))
	back := must.Get(frets.Read(folder[0], folder, ""))(t)
	if first := back.Charts[3].Notes[0].Time; len(back.Grid.Metres) != 1 || back.Grid.Metres[0].Beats != 3 || first != 2500*time.Millisecond {
		t.Errorf("the metres are %v, and the first note is at %v", back.Grid.Metres, first)
	}
}

func TestTheBandLeavesAnInstrumentThatTheAuthorHasChosen(t *testing.T) {
	dir := t.TempDir()
	song := must.Get(library.Open("comet", ""))(t)
	exportTo(t, dir, partJob(song, "lead"))
	exportTo(t, dir, partJob(song, "band")) // as the keys
	folder := exportTo(t, dir, job(song, 0))
	if len(folder.Imported) != 4 {
		t.Errorf("the folder has the parts %v", folder.Imported)
	}
}

func TestAFolderHasTheDrumsIfAllElseIsKeyswitches(t *testing.T) {
	folder := exportTo(t, t.TempDir(), job(songOf("Beat", line("Switches", 0, 2, 0), line("Kit", 9, 36, 0)), 0))
	if len(folder.Imported) != 1 || len(folder.Charts[3].Notes) != 8 {
		t.Errorf("the folder has the parts %v", folder.Imported)
	}
}
