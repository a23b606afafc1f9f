package library_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/chart/songindex"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

const oneGem = "[Song]\nResolution = 192\n[ExpertSingle]\n192 = N 0 0\n"

// save returns a new folder of files, given their names and contents in turn.
func save(t *testing.T, pairs ...string) string {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(pairs, 2) {
		path := filepath.Join(dir, pair[0])
		must.Do(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must.Do(t, os.WriteFile(path, []byte(pair[1]), 0o600))
	}
	return dir
}

func zipOf(t *testing.T, dir string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	must.Do(t, archive.AddFS(os.DirFS(dir)))
	must.Do(t, archive.Close())
	return filepath.Join(save(t, "pack.zip", data.String()), "pack.zip")
}

func TestAFolderItsZipAndItsFilesAreOneSong(t *testing.T) {
	dir := save(t, "Pack/Riff/Notes.CHART", oneGem, "Pack/Riff/song.ini", "name = Loud",
		"Pack/Riff/SONG.ogg", "sound", "Pack/Riff/album.png", "art")
	folder := filepath.Join(dir, "Pack", "Riff")
	for _, path := range []string{
		folder,
		zipOf(t, dir),
		zipOf(t, folder),
		filepath.Join(folder, "Notes.CHART"),
		filepath.Join(folder, "song.ini"),
	} {
		song := must.Get(library.Open(path, ""))(t)
		media := string(must.Get(song.Recording.Stems[0].Read())(t)) + string(must.Get(song.Cover.Read())(t))
		if song.Title != "Loud" || media != "soundart" || len(song.Problems) > 0 || song.Origin.Path != path {
			t.Errorf("%s: %q with %q, problems %v", path, song.Title, media, song.Problems)
		}
		must.Get(os.Stat(song.Origin.Watch[0]))(t)
	}
}

func TestALooseChartOwnsOnlyTheFilesThatItUses(t *testing.T) {
	dir := save(t, "riff.chart", oneGem, "song.ogg", "", "taxes.pdf", "", "letters/bank.txt", "")
	if files := must.Get(library.Open(filepath.Join(dir, "riff.chart"), ""))(t).Origin.Files; len(files) != 2 {
		t.Errorf("it owns %v", files)
	}
	const level = "#NOTEDATA:;#STEPSTYPE:dance-single;#MUSIC:%s;#NOTES:1000;"
	dir = save(t, "a.ssc", "#BPMS:0=60;"+fmt.Sprintf(level+level, "a.ogg", "b.ogg"), "a.ogg", "", "b.ogg", "", "c.ogg", "")
	if files := must.Get(library.Open(filepath.Join(dir, "a.ssc"), ""))(t).Origin.Files; len(files) != 3 {
		t.Errorf("with two recordings it owns %v", files)
	}
}

func TestAudioAddedToACrowdedFolderIsFound(t *testing.T) {
	var pairs []string
	for i := range 100 {
		pairs = append(pairs, fmt.Sprint(i, ".chart"), oneGem)
	}
	dir := save(t, pairs...)
	must.Do(t, os.Chtimes(dir, time.Time{}, time.Now().Add(-time.Hour)))
	silent := func() bool { return must.Get(library.Open(filepath.Join(dir, "7.chart"), ""))(t).Silent() }
	before := silent()
	must.Do(t, os.WriteFile(filepath.Join(dir, "song.ogg"), nil, 0o600))
	if !before || silent() {
		t.Errorf("silent before: %v, and after: %v", before, silent())
	}
}

func TestABrokenChartHidesNoGoodOne(t *testing.T) {
	song := must.Get(library.Open(save(t, "Riff/notes.mid", "junk", "Riff/notes.chart", oneGem, "Riff/song.ogg", "")+"/Riff", ""))(t)
	if len(song.Problems) != 1 || !strings.Contains(song.Problems[0].Error(), "notes.mid: not a MIDI file") || song.Title != "Riff" {
		t.Errorf("%q, problems %v", song.Title, song.Problems)
	}
	if _, err := library.Open(save(t, "readme.txt", ""), ""); err == nil || !strings.Contains(err.Error(), "holds no song") {
		t.Errorf("a folder without a song: %v", err)
	}
}

func TestAForcedChartIsPreferredAndItsTwinsIDIsKept(t *testing.T) {
	for _, forced := range []string{"Tune [Y].chart", "Tune [y].CHART", "Tune[F].chart", "Tune [Y] v2.chart", "[Y] Tune.chart"} {
		dir := save(t, "Tune [N].chart", oneGem, forced, oneGem+"384 = N 7 0\n", "song.ogg", "")
		song := must.Get(library.Open(dir, ""))(t)
		twin := must.Get(library.Open(filepath.Join(dir, "Tune [N].chart"), ""))(t)
		if filepath.Base(song.Charts[0].File) != forced || song.Former.ID != twin.ID() {
			t.Errorf("beside %s it read %s, with the former id %v", forced, song.Charts[0].File, song.Former.ID)
		}
		catalog, _ := scan(t, "", dir)
		if catalog.Entries[0].FormerID != twin.ID() || songindex.Find(twin.ID(), []string{dir}, "", "") == nil {
			t.Errorf("by its former id it is not found: %+v", catalog.Entries)
		}
	}
}

func TestAudioOnDiskMayBeHiddenOrNamedInALegacyEncoding(t *testing.T) {
	for wanted, onDisk := range map[string]string{".mp3": ".mp3", "うた.ogg": "\x82\xa4\x82\xbd.ogg"} {
		dir := save(t, "a.sm", "#MUSIC:"+wanted+";"+steps("A", "1000"), "other.ogg", "", "._other.ogg", "")
		if err := os.WriteFile(filepath.Join(dir, onDisk), []byte("sound"), 0o600); err != nil {
			t.Skip(err) // some file systems take only Unicode
		}
		for _, path := range []string{dir, filepath.Join(dir, "a.sm")} {
			song := must.Get(library.Open(path, "shift_jis"))(t)
			if len(song.Problems) > 0 || string(must.Get(song.Recording.Stems[0].Read())(t)) != "sound" {
				t.Errorf("%q by %s: %v", wanted, path, song.Problems)
			}
		}
	}
}

func TestAFileOfAnotherFormatIsRefusedByName(t *testing.T) {
	for _, test := range []struct{ name, content, want string }{
		{"a.TJA", "TITLE:a", "it is a Taiko chart, which Stavefall does not read"},
		{"a.con", "CON MThd, in a package", "it is a Rock Band package"},
		{"a.mid", "\n<!DOCTYPE html>", "not a MIDI file: it is an HTML page"},
		{"a.mid", "RIFF1234WAVE", "it is WAV audio"},
		{"a.sm", "PK\x03\x04", "should end in .zip"},
		{"download", "%PDF-1.7", "it is a PDF document"},
		{"a.xyz", "what", "it is a .xyz file"},
		{"a.txt", "osu file format v14", "should end in .osu"},
	} {
		_, err := library.Open(filepath.Join(save(t, test.name, test.content), test.name), "")
		if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "MThd") {
			t.Errorf("%s: got %v, want %q", test.name, err, test.want)
		}
	}
	if song := must.Get(library.Open(put(t, t.TempDir(), "a.download", "comet"), ""))(t); song.Title != "Comet" {
		t.Errorf("a MIDI file by another name is %q", song.Title)
	}
}

func TestAChartCannotNameAudioOutsideItsFolder(t *testing.T) {
	dir := save(t, "song/a.sm", "#MUSIC:../a.ogg;#BPMS:0=60;#NOTES:dance-single::Hard:1::1000;", "a.ogg", "")
	if song := must.Get(library.Open(filepath.Join(dir, "song"), ""))(t); !song.Silent() {
		t.Errorf("it plays %v", song.Recording.Stems)
	}
	if err := os.Symlink("../a.ogg", filepath.Join(dir, "song", "link.ogg")); err != nil {
		t.Skip(err)
	}
	if _, err := must.Get(library.Open(filepath.Join(dir, "song"), ""))(t).Recording.Stems[0].Read(); err == nil {
		t.Error("a link led outside the folder")
	}
}

func TestSongFoldersAreToldFromFoldersOfSongs(t *testing.T) {
	for names, want := range map[string]bool{
		"notes.mid song.ini":      true,
		"NOTES.chart":             true,
		"a.sm a.ssc a.ogg":        true,
		"a[easy].osu a[hard].osu": true,
		"riff.chart song.ini":     true,
		"a.mid b.mid":             false,
		"a.mid":                   false,
		"notes.mid b.mid":         false,
		"a.osu b.osu":             false,
		"a.sm b.mid":              false,
		"a.ogg":                   false,
	} {
		var pairs []string
		for name := range strings.FieldsSeq(names) {
			pairs = append(pairs, name, "")
		}
		if got := library.IsSongFolder(must.Get(os.ReadDir(save(t, pairs...)))(t)); got != want {
			t.Errorf("%s: %v", names, got)
		}
	}
}

// BenchmarkImport opens a song of each imported format from the disk.
func BenchmarkImport(b *testing.B) {
	for _, name := range []string{"fof-sectoid/Metal_madness", "yarg/drawntotheflame.mid", "yarg/test.chart", "osu-ppy/4869637.osu"} {
		b.Run(filepath.Base(name), func(b *testing.B) {
			path := corpus.Path(b, "charts/"+name)
			for b.Loop() {
				must.Get(library.Open(path, ""))(b)
			}
		})
	}
}
