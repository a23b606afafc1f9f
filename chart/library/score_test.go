package library_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

const otherXML = `<?xml version="1.0"?><playlist/>`

func TestScoresAreListedAndOtherXMLIsNot(t *testing.T) {
	const steps = "#TITLE:Steps;#BPMS:0=120;#NOTES:dance-single::Hard:1::1000;"
	mxl := zipped(t, named("score.xml", sketch.Score))
	dir := save(t,
		"A.MXL", mxl, "b.xml", sketch.Score, "cut.xml", sketch.Score[:500], "empty.xml", "", "list.XML", otherXML,
		"pack.zip", zipped(t, named("c.mxl", mxl), named("d.musicxml", sketch.Score), named("list.xml", otherXML)),
		"steps/a.sm", steps, "steps/background.xml", otherXML, "steps/e.musicxml", sketch.Score)
	proceed := func() bool { return true }
	var got []string
	for _, found := range library.Walk([]string{dir}, proceed) {
		for _, e := range found.Read("", proceed) {
			got = append(got, filepath.ToSlash(strings.TrimPrefix(e.Path, dir))+" "+e.Title+" "+e.Fault)
		}
	}
	slices.Sort(got)
	want := []string{
		"/A.MXL Crossing ", "/b.xml Crossing ", "/cut.xml cut.xml 11: the file is cut short: <time> is not closed",
		"/pack.zip/c.mxl Crossing ", "/pack.zip/d.musicxml Crossing ", "/steps Steps ", "/steps/e.musicxml Crossing ",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAFolderWithOneScoreOpensAndIsWatched(t *testing.T) {
	dir := save(t, "list.xml", otherXML, "song.xml", sketch.Score)
	song := must.Get(library.Open(dir, ""))(t)
	if song.Title != "Crossing" || library.Stale(song) {
		t.Fatalf("got %q, and stale is %v", song.Title, library.Stale(song))
	}
	later := time.Now().Add(time.Minute)
	must.Do(t, os.Chtimes(filepath.Join(dir, "song.xml"), later, later))
	if !library.Stale(song) {
		t.Error("saving the score went unnoticed")
	}
}

func TestAMisnamedScoreOrOtherXMLIsExplained(t *testing.T) {
	dir := save(t, "score.mid", sketch.Score, "list.xml", otherXML)
	for name, want := range map[string]string{
		"score.mid": "it is a MusicXML score, so its name should end in .musicxml",
		"list.xml":  "not a MusicXML score: it is XML that starts with <playlist>",
	} {
		if _, err := library.Open(filepath.Join(dir, name), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
