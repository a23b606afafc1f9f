//go:build cgo && linux

package cli_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/rig"
)

var (
	// A command is a line of a code block, or is in backquotes.
	commandInText = regexp.MustCompile("(?m)^ *(stavefall(?: [^#\n]*)?)(?:#.*)?$|`(stavefall [^`]*)`")
	placeholder   = regexp.MustCompile(`\b(SONG|FILE|DIR|PACK|OUT)\b`)
	opensAWindow  = regexp.MustCompile(`^stavefall( play .*| comet| replay watch .*| chart edit .*| skin preview \S+)?$`)
)

// commandsIn returns the commands in a text that can be run as they stand.
func commandsIn(text string) (commands []string) {
	for _, match := range commandInText.FindAllStringSubmatch(text, -1) {
		if command := strings.TrimSpace(match[1] + match[2]); !placeholder.MatchString(command) {
			commands = append(commands, command)
		}
	}
	return commands
}

// writeManualFiles writes the files that the manual's commands speak of, unless an earlier command makes them.
func writeManualFiles(t *testing.T, r *rig.Rig) {
	t.Helper()
	const steps = "#TITLE:Tune;#BPMS:0=120;#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;#NOTES:\n1000\n0100\n;"
	const score = `<score-partwise><part id="P"><measure><note><pitch><step>C</step><octave>4</octave></pitch>
		<duration>4</duration></note></measure></part></score-partwise>`
	song := string(must.Get(fs.ReadFile(assets.Songs, "greensleeves.mid"))(t))
	for name, content := range map[string]string{
		"song.mid":                 song,
		"tune.mid":                 song,
		"Downloads/packs/tune.mid": song,
		"Band - Riff/notes.chart":  "[Song]\nResolution = 192\n[ExpertSingle]\n768 = N 0 0\n",
		"Beat/hyper.bme":           "#TITLE Beat [HYPER]\n#00119:01\n",
		"tune.ssc":                 steps,
		"nocturne.mxl":             score, // a score is told by its content, so it need not be zipped
		"font.ttf":                 string(goregular.TTF),
		"art.png":                  string(assets.Icon),
		"mine/note.png":            string(assets.Icon),
		"home/settings.toml":       "frame_cap = 5\n",
	} {
		r.Write(name, content)
	}
	pack := output.FilesOf(map[string][]byte{"Pack/Tune/tune.ssc": []byte(steps), "Pack/Other/other.ssc": []byte(steps)})
	must.Do(t, output.Guard{}.WriteZip(r.Path("pack.zip"), output.Archive{Files: pack}))
	const beatmap = "[General]\nMode:3\n[Metadata]\nVersion:Hard\n[Difficulty]\nCircleSize:4\n[HitObjects]\n64,0,900,1,0\n"
	set := output.FilesOf(map[string][]byte{"riff.osu": []byte(beatmap)})
	must.Do(t, output.Guard{}.WriteZip(r.Path("riff.osz"), output.Archive{Files: set}))
	r.Run("stavefall", "song.mid", "--auto", "--display", "none", "--replay-out", "run.replay")
}

// runAll runs commands in order, in one folder. One that opens a window is ended once it has drawn something.
func runAll(t *testing.T, commands []string) {
	t.Helper()
	r := rig.New(t)
	r.Env = append(r.Env, "HOME="+r.Dir)
	r.StartDisplay(1280, 720)
	writeManualFiles(t, r)
	if slices.ContainsFunc(commands, func(command string) bool { return strings.Contains(command, "recording.wav") }) {
		r.Run("stavefall", "render", "tune.mid", "-o", "recording.wav")
	}
	windowShows := func() bool {
		return slices.ContainsFunc(r.Screen().Pix, func(channel byte) bool { return channel > 0 && channel < 255 })
	}
	for _, command := range commands {
		p := r.Start(r.Command("sh", "-c", "exec "+command))
		if opensAWindow.MatchString(command) && !strings.Contains(command, "--display none") {
			var failed atomic.Bool
			go func() { failed.Store(p.Wait() != nil) }()
			r.Await(command, func() bool { return failed.Load() || windowShows() })
			_ = p.Cancel() // it may have failed already, which Wait reports
		}
		if err := p.Wait(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, &p.Err)
		}
		r.Await("the window to close", func() bool { return !windowShows() })
	}
}

func TestEveryCommandInTheManualRuns(t *testing.T) {
	t.Parallel()
	total := 0
	for _, page := range append(must.Get(filepath.Glob("../../docs/*.md"))(t), "../../README.md") {
		if commands := commandsIn(string(must.Get(os.ReadFile(page))(t))); len(commands) > 0 {
			t.Run(filepath.Base(page), func(t *testing.T) { runAll(t, commands) })
			total += len(commands)
		}
	}
	if total < 20 {
		t.Errorf("only %d commands were found", total)
	}
}

func TestEveryExampleInTheHelpRuns(t *testing.T) {
	t.Parallel()
	r := rig.New(t)
	var commands []string
	for _, first := range commandsIn(r.Run("stavefall", "--help")) {
		commands = append(commands, commandsIn(r.Run("stavefall", strings.Fields(first)[1], "--help"))...)
	}
	runAll(t, commands)
	if len(commands) < 20 {
		t.Errorf("only %q were found", commands)
	}
}
