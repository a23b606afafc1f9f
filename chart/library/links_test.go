package library_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func saveFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// savedWith saves an embedded song at a path with some properties, and reads it again.
func savedWith(t *testing.T, path string, p chart.Properties) *chart.Song {
	t.Helper()
	song := must.Get(library.Read(library.Embedded()[0], ""))(t)
	saveFile(t, path, must.Get(midi.WithProperties(song.Origin.Data, p))(t))
	return must.Get(library.Read(path, ""))(t)
}

func TestASongFindsTheRecordingThatItWasSavedWith(t *testing.T) {
	dir := t.TempDir()
	take, path := filepath.Join(dir, "takes", "one.ogg"), filepath.Join(dir, "work", "tune.mid")
	saveFile(t, take, []byte("sound"))
	song := savedWith(t, path, chart.Properties{})
	song.Recording = chart.Recording{Stems: []chart.Stem{{File: take, Read: chart.FileOf("", []byte("sound")).Read}}, Offset: time.Second}
	stored := must.Get(library.PropertiesAt(song, path))(t)
	song = savedWith(t, path, stored)
	if stored.Recording.Name != "../takes/one.ogg" || len(song.Recording.Stems) != 1 || song.Recording.Offset != time.Second {
		t.Fatalf("stored %+v, and read %+v with problems %v", stored, song.Recording, song.Problems)
	}

	sent := filepath.Join(dir, "a", "friend", "tune.mid")
	song = savedWith(t, sent, stored)
	if len(song.Recording.Stems) > 0 || len(song.Problems) != 1 || !strings.Contains(song.Problems[0].Error(), "one.ogg: it is not there") {
		t.Errorf("without the recording, the problems are %v", song.Problems)
	}
	saveFile(t, filepath.Join(dir, "a", "friend", "ONE.ogg"), []byte("mastered"))
	if song = savedWith(t, sent, stored); string(must.Get(song.Recording.Stems[0].Read())(t)) != "mastered" {
		t.Error("the recording beside the song was not used")
	}
}

func TestAStrangersSongCannotNamePrivateFiles(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"memo.ogg", "passport.png", "downloads/notes.txt", "downloads/mine/memo.ogg"} {
		saveFile(t, filepath.Join(dir, name), []byte("private"))
	}
	_ = os.Symlink("notes.txt", filepath.Join(dir, "downloads", "link.ogg")) // Windows may not allow links
	names := []string{"../memo.ogg", `..\passport.png`, filepath.Join(dir, "memo.ogg"), "notes.txt", "mine/memo.ogg", "link.ogg"}
	for _, name := range names {
		for _, digest := range []string{"", "00"} {
			link := chart.Link{Name: name, Digest: digest}
			song := savedWith(t, filepath.Join(dir, "downloads", "tune.mid"), chart.Properties{Recording: link, Cover: link})
			if len(song.Recording.Stems) > 0 || song.Cover.Read != nil || len(song.Problems) != 2 {
				t.Errorf("%s was followed, with problems %v", name, song.Problems)
			}
		}
	}
}
