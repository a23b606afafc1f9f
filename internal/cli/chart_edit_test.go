//go:build cgo && linux

package cli_test

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/chart/midi"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
	"github.com/stavefall/stavefall/play/profile"
)

// lanesSkin has the lanes fill the editor, and paints its corner red while there is unsaved work and otherwise green.
const lanesSkin = `<skin><scene name="editor" inherit="false">
	<entity name="lanes"><roll-lanes margin="0.001"/></entity>
	<entity name="saved"><place anchor="top-left" width="20" height="20"/><rect color="#0f0"/></entity>
	<entity name="unsaved"><place anchor="top-left" width="20" height="20"/><show when="unsaved"/><rect color="#f00"/></entity>
</scene></skin>`

func TestAChartIsEditedInARealWindowAndSurvivesAKill(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	r.StartDisplay(600, 200)
	r.Write("lanes/skin.xml", lanesSkin)
	song := sketch.Song(sketch.Line(time.Second, 60, 62, 64, 65, 67, 69))
	level := chart.Chart{Part: chart.BandPart, Lanes: 4, Level: chart.Normal, Notes: []chart.LaneNote{{Pitch: 60}, {Time: time.Second, Pitch: 62}}}
	path := r.Write("tune.mid", string(midi.WriteMusic(song, midi.LaneTrack(song, song.Grid, []chart.Chart{level}))))

	start := func() *rig.Process {
		return r.Start(r.Command("stavefall", "chart", "edit", "tune.mid", "--size", "600x200", "--skin", r.Path("lanes")))
	}
	awaitCorner := func(what string, want color.RGBA) { r.Await(what, func() bool { return r.Pixel(1, 1) == want }) }
	saved, unsaved := color.RGBA{G: 255, A: 255}, color.RGBA{R: 255, A: 255}
	// The view starts half a second before the song, and a second is 100 pixels.
	at := func(second, lane int) string { return fmt.Sprint(" mousemove ", 50+100*second, " ", 175-50*lane, " ") }
	xdotool := func(script string) { r.Run("xdotool", strings.Fields(script)...) }

	game := start()
	awaitCorner("the editor", saved)
	xdotool(at(2, 1) + "click 1" + at(1, 0) + "click 3")
	xdotool(at(2, 1) + "mousedown 1" + at(3, 2) + "mouseup 1")
	xdotool("keydown shift" + at(4, 3) + "mousedown 1" + at(5, 3) + "mouseup 1 keyup shift")
	xdotool("click 5 click 5 key 2 1 ctrl+z ctrl+s")
	r.Await("the save", func() bool { return len(must.Get(library.Open(path, ""))(t).Charts) == len(chart.Levels) })
	awaitCorner("the saved mark", saved)
	r.Keys("3")
	awaitCorner("an unsaved edit", unsaved)
	r.Await("the journal", func() bool {
		journals := must.Get(filepath.Glob(filepath.Join(profile.Folders{Config: r.Path("home")}.Journals(), "*")))(t)
		return slices.ContainsFunc(journals, func(journal string) bool {
			content, _ := os.ReadFile(journal)
			return strings.Contains(string(content), `"lane":2`)
		})
	})
	must.Do(t, game.Process.Kill())
	_ = game.Wait()
	r.Await("the window to go", func() bool { return r.Pixel(1, 1) != unsaved })

	game = start()
	r.Await("the offer", func() bool { return r.Pixel(1, 1).G > 0 })
	r.Keys("Return")
	awaitCorner("the recovered edit", unsaved)
	r.Keys("ctrl+s")
	awaitCorner("the second save", saved)
	must.Do(t, game.Cancel())
	must.Do(t, game.Wait())

	var got []string
	for _, n := range must.Get(library.Pick(must.Get(library.Open(path, ""))(t), library.Choice{}))(t).Chart.Notes {
		got = append(got, fmt.Sprint(n.Time, " ", n.Lane, " ", n.Length))
	}
	want := []string{"0s 0 0s", "250ms 1 0s", "250ms 2 0s", "3s 2 0s", "4s 3 1s"}
	if !slices.Equal(got, want) || game.Out.String() != "Saved to tune.mid\n" {
		t.Errorf("the notes are %q, and the command said %q", got, &game.Out)
	}
}

func TestTheEditorRefusesWhatItCannotDo(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	for flags, want := range map[string]string{
		"--lanes piano": "piano lanes", "--level 6.5": "press A", "-o out.osz": "must be a .mid", "--transpose 2": "cannot be transposed",
		"--display none": "a window or a terminal", "--offset 1": "--audio", "--audio missing.ogg": "missing.ogg",
	} {
		p := r.Start(r.Command("stavefall", append([]string{"chart", "edit", "comet"}, strings.Fields(flags)...)...))
		if err := p.Wait(); err == nil || !strings.Contains(p.Err.String(), want) {
			t.Errorf("%s: it ended with %v, saying %q", flags, err, &p.Err)
		}
	}
}
