package export_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/chart/osu"
	"github.com/stavefall/stavefall/internal/chart/fretsfile"
	"github.com/stavefall/stavefall/internal/export"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

// These tests export to one folder several times, as an author does.

const quarter = 480 // ticks, and half a second

// line returns a track of eight quarter notes from a beat on.
func line(name string, channel, pitch uint8, firstBeat int64) midi.Track {
	track := midi.Track{Name: name, Channel: channel}
	for i := range int64(8) {
		tick := (firstBeat + i) * quarter
		track.Keys = append(track.Keys, midi.Key{Tick: tick, End: tick + quarter/8, Pitch: pitch + uint8(i%3)})
	}
	return track
}

func songOf(title string, tracks ...midi.Track) *chart.Song {
	return ok(midi.Read("a.mid", midi.Write(title, nil, chart.NewGrid(quarter, nil, nil), tracks...), ""))
}

// band has a tune t2c1 that starts late, a second line t3c2, and drums t4c10 that start at once.
func band(title string, tuneStart int64) *chart.Song {
	return songOf(title, line("Tune", 0, 72, tuneStart), line("Second", 1, 55, 8), line("Kit", 9, 36, 0))
}

func partJob(song *chart.Song, part string) export.Job {
	j := job(song, 0)
	j.Choice.Part = part
	return j
}

// exportTo writes a job to a folder, and returns the song that the folder then is.
func exportTo(t *testing.T, dir string, j export.Job) *chart.Song {
	t.Helper()
	must.Do(t, output.Guard{}.WriteFolder(dir, must.Get(j.Folder(export.ReadEarlier(dir)))(t)))
	return must.Get(library.Open(dir, ""))(t)
}

func fileIn(t *testing.T, dir, name string) string {
	t.Helper()
	return string(must.Get(os.ReadFile(filepath.Join(dir, name)))(t))
}

// plays fails unless an instrument of a folder has the charts of a song's part, so much later.
func plays(t *testing.T, folder *chart.Song, instrument string, song *chart.Song, part string, later time.Duration) {
	t.Helper()
	got := library.Charts(folder, must.Get(library.Part(folder, instrument))(t), 5)
	want := library.ChartsFor(song, must.Get(library.Part(song, part))(t), library.Choice{Lanes: 5, Kit: true})
	for i := range want {
		if instrument == "drums" && len(song.Charts) == 0 {
			want[i] = fretsfile.OnPads(want[i])
		}
	}
	if !sameCharts(got, conformed(instrument, want), later, 0) {
		t.Errorf("the %s has\n%v\nwant, %v later,\n%v", instrument, got, later, want)
	}
}

func TestPartsExportedInTurnShareAFolderAndItsLeadIn(t *testing.T) {
	dir := t.TempDir()
	song := band("Band", 8)
	plays(t, exportTo(t, dir, partJob(song, "t2c1")), "guitar", song, "t2c1", 0)
	exportTo(t, dir, partJob(song, "t4c10"))
	exportTo(t, dir, partJob(song, "t3c2"))
	folder := exportTo(t, dir, partJob(song, "t2c1"))

	const oneBar = 2 * time.Second
	plays(t, folder, "guitar", song, "t2c1", oneBar)
	plays(t, folder, "keys", song, "t3c2", oneBar)
	plays(t, folder, "drums", song, "t4c10", oneBar)
	if audio := fileIn(t, dir, "song.ogg"); len(folder.Imported) != 3 || audio != "-2s" {
		t.Errorf("the folder has the parts %v, and audio from %s", folder.Imported, audio)
	}
}

func TestALonePartIsTheGuitarUntilAnotherJoinsIt(t *testing.T) {
	dir := t.TempDir()
	song := band("Band", 8)
	song.Parts[1].Program = 33
	plays(t, exportTo(t, dir, partJob(song, "t3c2")), "guitar", song, "t3c2", 0)
	folder := exportTo(t, dir, partJob(song, "t2c1"))
	plays(t, folder, "bass", song, "t3c2", 0)
	plays(t, folder, "guitar", song, "t2c1", 0)
}

func TestEveryLaneTrackIsExported(t *testing.T) {
	song := songOf("Band", line("Tune", 0, 72, 8), line("Kit", 9, 36, 8),
		line("LANES 5 t2c1", 14, 96, 8), line("LANES 4 t3c10", 15, 97, 8), line("LANES 7 t2c1", 13, 99, 8))
	var notices []string
	j := job(song, 0)
	j.Notice = func(p chart.Problem) { notices = append(notices, p.Error()) }
	folder := exportTo(t, t.TempDir(), j)
	plays(t, folder, "guitar", song, "t2c1", 0)
	plays(t, folder, "drums", song, "t3c10", 0)
	if !strings.Contains(notices[0], "at most 5 lanes, and the chart of t2c1 has 7; left it out") {
		t.Errorf("notices: %q", notices)
	}
	if beatmaps := osz(j).With(".osu"); len(beatmaps) != 3*len(chart.Levels) {
		t.Errorf("the set has %d difficulties", len(beatmaps))
	}
}

func TestAMisnamedLaneTrackIsNotPublishedAsMusic(t *testing.T) {
	j := job(songOf("Band", line("Tune", 0, 72, 8), line("01 LANES lead", 15, 96, 8)), 0)
	_, folderErr := j.Folder(export.Earlier{})
	_, oszErr := j.Osz(export.Earlier{})
	_, midiErr := j.MIDI()
	for _, err := range []error{folderErr, oszErr, midiErr} {
		if err == nil || !strings.Contains(err.Error(), `track 3 is named "01 LANES lead"`) {
			t.Errorf("got %v", err)
		}
	}
	must.Get(job(songOf("Title", line("LANES OF FIRE", 0, 72, 8)), 0).MIDI())(t)
}

func TestAnEarlierPartKeepsItsEditsOrFollowsChangedMusic(t *testing.T) {
	dir := t.TempDir()
	edited := songOf("Band", line("Tune", 0, 72, 8), line("Second", 1, 55, 8), line("Kit", 9, 36, 0),
		line("LANES 5 t2c1", 15, 98, 8))
	exportTo(t, dir, job(edited, 0))
	plays(t, exportTo(t, dir, partJob(band("Renamed", 8), "t3c2")), "guitar", edited, "t2c1", 0)

	moved := band("Renamed", 12)
	plays(t, exportTo(t, dir, partJob(moved, "t3c2")), "guitar", moved, "t2c1", 0)
}

func TestAnotherSongTakesOverAFolder(t *testing.T) {
	dir := t.TempDir()
	first := partJob(band("First", 8), "t2c1")
	first.Details.Recording.Stems = []chart.Stem{chart.FileOf("take.ogg", []byte("my take")).Stem()}
	exportTo(t, dir, first)
	folder := exportTo(t, dir, partJob(band("Second", 12), "t3c2"))
	if audio := fileIn(t, dir, "song.ogg"); folder.Title != "Second" || len(folder.Imported) != 1 || audio != "0s" {
		t.Errorf("the folder is %q, with parts %v and audio %q", folder.Title, folder.Imported, audio)
	}
}

func TestWhatTheAuthorGaveOrTypedStays(t *testing.T) {
	source := t.TempDir()
	exportTo(t, source, job(band("Band", 8), 0))
	for _, song := range []*chart.Song{band("Band", 8), must.Get(library.Open(source, ""))(t)} {
		dir := t.TempDir()
		first := job(song, 0)
		first.Details = export.Details{
			Title:     "Mine",
			Artist:    "Us",
			Credits:   chart.Credits{Charter: "Me"},
			Cover:     chart.FileOf("art.jpg", []byte("my art")),
			Recording: chart.Recording{Stems: []chart.Stem{chart.FileOf("take.ogg", []byte("my take")).Stem()}},
		}
		exportTo(t, dir, first)
		typed := strings.Replace(fileIn(t, dir, "song.ini"), "diff_guitar = ", "; harder than it looks\ndiff_guitar = 6", 1)
		typed += "loading_phrase = Go!\n[other]\nname = not this\n"
		must.Do(t, os.WriteFile(filepath.Join(dir, "song.ini"), []byte(typed), 0o600))

		for range 2 {
			exportTo(t, dir, job(song, 0))
			got := []string{fileIn(t, dir, "song.ini"), fileIn(t, dir, "album.jpg"), fileIn(t, dir, "song.ogg")}
			if want := []string{typed, "my art", "my take"}; !slices.Equal(got, want) {
				t.Errorf("%s: the folder has %q, want %q", song.Origin.Format, got, want)
			}
		}

		again := job(song, 0)
		again.Details.Artist = "Them"
		if folder := exportTo(t, dir, again); folder.Title != "Mine" || folder.Artist != "Them" {
			t.Errorf("the folder is %q by %q", folder.Title, folder.Artist)
		}
	}
}

func TestWhatTheAuthorGaveToASetStays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "set.osz")
	exportSet := func(j export.Job) *chart.Song {
		must.Do(t, output.Guard{}.WriteZip(path, must.Get(j.Osz(export.ReadEarlierOsz(path)))(t)))
		return must.Get(library.Open(path, ""))(t)
	}
	first := job(band("Band", 8), 0)
	first.Details = export.Details{
		Title:     "Née",
		Artist:    "Us",
		Credits:   chart.Credits{Charter: "Me"},
		Cover:     chart.FileOf("art.jpg", []byte("my art")),
		Recording: chart.Recording{Stems: []chart.Stem{chart.FileOf("take.ogg", []byte("my take")).Stem()}, Offset: time.Second},
	}
	exportSet(first)

	edited := job(band("Band", 10), 0)
	edited.Details.Artist = "Them"
	for _, j := range []export.Job{edited, job(band("Band", 10), 0)} {
		j.Choice.Part = "t2c1"
		set := exportSet(j)
		got := []string{
			set.Title, set.Artist, set.Credits.Charter, content(set.Origin.Files, "background.jpg"),
			content(set.Origin.Files, "audio.ogg"), set.Charts[3].Notes[0].Time.String(),
		}
		if want := []string{"Née", "Them", "Me", "my art", "my take", "6s"}; !slices.Equal(got, want) {
			t.Errorf("the set has %q, want %q", got, want)
		}
	}
	if other := exportSet(job(band("Other", 12), 0)); other.Title != "Other" || other.Cover.Name != "background.png" {
		t.Errorf("another song is called %q, and has the cover %q", other.Title, other.Cover.Name)
	}
}

func TestKeysThatDescribeTheNotesFollowThem(t *testing.T) {
	dir := t.TempDir()
	exportTo(t, dir, job(band("Band", 8), 3))
	exportTo(t, dir, job(band("Band", 20), 5))
	if ini := fileIn(t, dir, "song.ini"); strings.Contains(ini, "stavefall_lanes") || !strings.Contains(ini, "song_length = 13") {
		t.Errorf("song.ini is %q", ini)
	}
}

func TestAnExportDoesNotHideSomebodysChart(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(dir, "Notes.chart"), []byte(riff), 0o600))
	folder := must.Get(job(band("Band", 8), 0).Folder(export.ReadEarlier(dir)))(t)
	if !slices.Equal(folder.Obsolete, []string{"Notes.chart"}) {
		t.Errorf("obsolete: %q", folder.Obsolete)
	}
}

func TestAnExportWithoutAudioLeavesTheFoldersOwn(t *testing.T) {
	dir := t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(dir, "song.mp3"), []byte("my take"), 0o600))
	exportTo(t, dir, job(songOf("Chart alone", line("LANES 5 lead", 15, 96, 8)), 0))
	if audio := fileIn(t, dir, "song.mp3"); audio != "my take" {
		t.Errorf("the audio is %q", audio)
	}
}

// The first release's list of files has no memo, so nothing says which part it wrote, or whose the audio is.
func TestAFolderOfTheFirstReleaseNeedsForceOnce(t *testing.T) {
	song := band("Band", 8)
	for _, c := range []struct{ part, audio, protected string }{
		{"t4c10", "take.ogg", "notes.mid"},
		{"t2c1", "take.ogg", "song.ogg"},
		{"t2c1", "take.mp3", "song.mp3"},
	} {
		dir := t.TempDir()
		first := partJob(song, "t2c1")
		first.Details.Cover = chart.FileOf("art.png", []byte("my art"))
		first.Details.Recording = chart.Recording{
			Stems:    []chart.Stem{chart.FileOf(c.audio, []byte("my take")).Stem()},
			MP3Start: chart.MP3TrimmedByTag,
		}
		released := must.Get(first.Folder(export.Earlier{}))(t)
		released.Memo = ""
		must.Do(t, output.Guard{}.WriteFolder(dir, released))

		again := must.Get(partJob(song, c.part).Folder(export.ReadEarlier(dir)))(t)
		err := output.Guard{}.WriteFolder(dir, again)
		if !errors.Is(err, output.ErrProtected) || !strings.Contains(err.Error(), c.protected) {
			t.Errorf("%+v: got %v", c, err)
		}
		must.Do(t, output.Guard{Force: true}.WriteFolder(dir, again))
		folder := exportTo(t, dir, partJob(song, "t3c2"))
		if cover := fileIn(t, dir, "album.png"); len(folder.Imported) != 2 || cover != "my art" {
			t.Errorf("%+v: the folder has the parts %v and the cover %q", c, folder.Imported, cover)
		}
	}
}

func TestARecordingIsKeptFromItsVeryStart(t *testing.T) {
	song := band("Band", 8)
	for _, c := range []struct{ offset, leadIn time.Duration }{
		{12 * time.Second, 12 * time.Second},
		{12500 * time.Millisecond, 14 * time.Second},
		{-time.Second, 0},
	} {
		j := partJob(song, "t2c1")
		j.Details.Recording = chart.Recording{Stems: []chart.Stem{chart.FileOf("long.wav", nil).Stem()}, Offset: c.offset}
		dir := t.TempDir()
		plays(t, exportTo(t, dir, j), "guitar", song, "t2c1", c.leadIn)
		if from := fileIn(t, dir, "song.ogg"); from != (-c.leadIn).String() {
			t.Errorf("offset %v: the folder's audio is from %s", c.offset, from)
		}

		set := osz(j)
		first := must.Get(osu.Read(set.With(".osu"), set))(t).Charts[3].Notes[0].Time
		kept := max(0, c.offset)
		if from := content(set, "audio.ogg"); from != (-kept).String() || first != 4*time.Second+kept {
			t.Errorf("offset %v: the set's audio is from %s, and its first note at %v", c.offset, from, first)
		}
	}
}

func TestASetDescribedAnewKeepsAllElse(t *testing.T) {
	beatmap := func(version string) string {
		return "[General]\r\nMode:3\r\n[Metadata]\r\nTitle:Old\r\nVersion:" + version + "\r\n[Difficulty]\r\nCircleSize:4\r\n" +
			"[Events]\r\n0,0,\"old.jpg\",0,0\r\nVideo,0,\"v.mp4\"\r\n" +
			"[TimingPoints]\r\n0,500,4\r\n900,-50\r\n[HitObjects]\r\n64,0,300,1,8\r\n"
	}
	files := chart.Folder{
		chart.FileOf("a.osu", []byte(beatmap("A"))),
		chart.FileOf("b.osu", []byte(beatmap("B"))),
		chart.FileOf("story.osb", []byte("story")),
	}
	j := job(must.Get(osu.Read(files.With(".osu"), files))(t), 0)
	j.Choice.Level = "B"
	j.Details = export.Details{Title: "Née", Cover: chart.FileOf("art.png", []byte("art"))}
	set := osz(j)

	want := strings.NewReplacer("Title:Old", "TitleUnicode:Née\r\nTitle:Nee", "old.jpg", "background.png").Replace(beatmap("B"))
	got := []string{content(set, "a.osu"), content(set, "b.osu"), content(set, "story.osb"), content(set, "background.png")}
	if !slices.Equal(got, []string{"missing", want, "story", "art"}) {
		t.Errorf("the set has %q", got)
	}
}
