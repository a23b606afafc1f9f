package bms_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/chart/bms"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/sketch"
)

// opening makes a beat last one second, and defines two samples.
const opening = "#BPM 60\n#WAV01 kick.wav\n#WAV02 Sounds\\snare.wav\n"

var media = sketch.Files("kick.ogg", "sounds/snare.wav", "title.png", "banner.jpg")

func read(t *testing.T, contents ...string) *chart.Song {
	t.Helper()
	song := must.Get(bms.Read(sketch.Levels(".bms", contents...), media, ""))(t)
	must.Do(t, sketch.Valid(song))
	return song
}

func Example() {
	const content = "#TITLE Tune [HYPER]\n#BPM 120\n#WAV01 kick.wav\n#00001:01\n#00016:0001\n#00159:0101\n"
	song, err := bms.Read(chart.Folder{chart.FileOf("tune.bme", []byte(content))}, sketch.Files("kick.ogg"), "")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(song.Title, "has the scratch lane", song.Charts[0].Scratch)
	fmt.Print(sketch.Charts(song))
	fmt.Println(sketch.Sounds(song.Charts[0].Chart))
	// Output:
	// Tune has the scratch lane [0]
	// beat-7k 8 HYPER: 0@1s 7@2s+1s
	// @0s:kick.ogg 0@1s:kick.ogg 7@2s:kick.ogg
}

func TestNotesAreTimedAndPlaced(t *testing.T) {
	for name, test := range map[string]struct{ content, want string }{
		"a short bar":            {"#00002:0.75\n#00011:0001\n#00112:01", "1@1.5s 2@3s"},
		"a tempo in hexadecimal": {"#00003:0078\n#00111:01", "1@3s"},
		"a defined tempo":        {"#EXBPM0a 240\n#00008:000A\n#00111:01", "1@2.5s"},
		"a stop after its note":  {"#STOP01 96\n#00009:0001\n#00011:00000101", "1@2s 1@5s"},
		"a stop at a new tempo":  {"#STOP01 96\n#00009:0001\n#00003:0078\n#00111:01", "1@4s"},
		"stops in milliseconds":  {"#STP 000.500 250\n#STP 000.500 250\n#stp 001 1000\n#STP 999 5\n#00003:78\n#00011:0001\n#00111:0101", "1@1s 1@2.5s 1@4.5s"},
		"ELSE IF in two words":   {"#RANDOM 3\n#IF 3\n#ELSE IF 2\n#00012:01\n#ELSE IF 1\n#00011:01\n#END IF", "1@0s"},
		"thirds of an odd bar":   {"#STOP01 48\n#00002:0.3\n#00009:000000010000000000\n#00011:000100", "1@400ms"},
		"lines that overlap":     {"#00011:0101\n#00011:00020200", "1@0s 1@1s 1@2s"},
		"a long note over bars":  {"#00051:0001\n#00151:01", "1@2s+2s"},
		"a tap under a long one": {"#00051:0101\n#00011:01020001", "1@0s+2s 1@3s"},
		"LNOBJ":                  {"#LNOBJ zz\n#00011:0101ZZ01", "1@0s 1@1s+1s 1@3s"},
		"LNTYPE 2":               {"#LNTYPE 2\n#00051:01000101\n#00151:0100", "1@0s+1s 1@2s+4s"},
		"untidy lines":           {"\r  #ext #00011:01 00 // a remark\r\n#00012:0001\r", "1@0s 2@2s"},
	} {
		song := read(t, opening+test.content)
		if got := sketch.Notes(song.Charts[0].Chart); got != test.want || len(song.Problems) > 0 {
			t.Errorf("%s: got %s, want %s; problems %v", name, got, test.want, song.Problems)
		}
	}
}

func TestInvisibleNotesAndTheEndsOfLongNotesHaveSounds(t *testing.T) {
	c := read(t, opening+"#00032:0002\n#00051:01010102").Charts[0].Chart
	if got := sketch.Sounds(c); got != "1@0s:kick.ogg 1@2s:kick.ogg 2@2s:sounds/snare.wav? @3s:sounds/snare.wav" || len(c.Notes) != 2 {
		t.Errorf("the sounds are %s, and the notes %s", got, sketch.Notes(c))
	}
	if !c.Shuffled(1).Delayed(time.Second).KeySounds.OnStrays {
		t.Error("stray presses are silent")
	}
}

func TestTitlesGiveTheSongsAndTheLevelsNames(t *testing.T) {
	for headers, want := range map[string]string{
		"#TITLE My Tune-Lesson-":                               "Lesson",
		"#TITLE My Tune～Lesson～":                               "Lesson",
		"#TITLE My Tune(Lesson)":                               "Lesson",
		"#TITLE My Tune[Lesson]":                               "Lesson",
		"#TITLE My Tune<Lesson>":                               "Lesson",
		"#TITLE My Tune\n#SUBTITLE [Lesson]":                   "Lesson",
		"#TITLE My Tune\n#SUBTITLE (Keys)\n#SUBTITLE [Lesson]": "(Keys) [Lesson]",
		"#TITLE My Tune\n#DIFFICULTY 3\n#PLAYLEVEL 5":          "hyper",
		"#TITLE My Tune\n#PLAYLEVEL 5":                         "level 5",
	} {
		if song := read(t, headers+"\n#00011:01"); song.Title != "My Tune" || string(song.Charts[0].Level) != want {
			t.Errorf("%q gives %q and the level %q", headers, song.Title, song.Charts[0].Level)
		}
	}
}

func TestTheLayoutFollowsTheChannels(t *testing.T) {
	for _, test := range []struct{ ext, channels, want string }{
		{".bms", "16 11 15", "beat-5k 6 normal: 0@0s 1@0s 5@0s\n"},
		{".bms", "15 18", "beat-7k 8 normal: 5@0s 6@0s\n"},
		{".pms", "11 22 25", "popn-9k 9 normal: 0@0s 5@0s 8@0s\n"},
		{".pms", "18 16 17", "popn-9k 9 normal: 5@0s 7@0s 8@0s\n"},
		{".bms", "11 23", "popn-9k 9 normal: 0@0s 6@0s\n"},
		{".bms", "11 21", "it has 12 lanes (beat-10k), but a chart has 1 to 10"},
		{".bme", "11 29", "it has 16 lanes (beat-14k)"},
	} {
		content := opening
		for channel := range strings.FieldsSeq(test.channels) {
			content += "#000" + channel + ":01\n"
		}
		song, err := bms.Read(sketch.Levels(test.ext, content), media, "")
		got := fmt.Sprint(err)
		if err == nil {
			got = sketch.Charts(song)
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("%s with %s: got %s", test.ext, test.channels, got)
		}
	}
}

func TestKeySounds(t *testing.T) {
	song := read(t, opening+"#WAV03 KICK.wav\n#VOLWAV 50\n#00001:01\n#00001:03\n#00012:000204\n#00051:0101\n#00011:0102\n#000D3:0001")
	c := song.Charts[0]
	const want = "@0s:kick.ogg*0.5 @0s:kick.ogg*0.5 1@0s:kick.ogg*0.5 2@1.333333333s:sounds/snare.wav*0.5 @2s:sounds/snare.wav*0.5"
	if got := sketch.Sounds(c.Chart); got != want || len(c.KeySounds.Samples) != 2 || len(song.Problems) > 0 {
		t.Errorf("got %s from %d samples; problems %v", got, len(c.KeySounds.Samples), song.Problems)
	}
	if s := c.KeySounds.Sounds; s[0].Voice == 0 || s[0].Voice == s[1].Voice || s[0].Voice != s[2].Voice {
		t.Errorf("each #WAV should be one voice: %+v", s)
	}
	if want := []chart.Hazard{{Time: 2 * time.Second, Lane: 3, Kind: chart.Mine}}; !slices.Equal(c.Hazards, want) {
		t.Errorf("the mines are %v", c.Hazards)
	}
}

func TestIdsDifferByCaseOnlyInBase62(t *testing.T) {
	const content = "#BPM 60\n#WAVaa kick.wav\n#WAVAA sounds/snare.wav\n#00011:aaAA\n"
	for base, want := range map[string]string{
		"":         "1@0s:sounds/snare.wav 1@2s:sounds/snare.wav",
		"#BASE 62": "1@0s:kick.ogg 1@2s:sounds/snare.wav",
	} {
		if got := sketch.Sounds(read(t, content+base).Charts[0].Chart); got != want {
			t.Errorf("with %q: got %s", base, got)
		}
	}
}

func TestTheFirstBranchIsAlwaysTaken(t *testing.T) {
	for commands, want := range map[string]string{ // a digit alone is a note in that lane
		"RANDOM 2|IF 2|2|ENDIF|IF 1|1|ENDIF|ENDRANDOM|3":                        "13",
		"SETRANDOM 3|IF 1|1|ELSEIF 3|2|ELSEIF 3|3|ELSE|4|ENDIF":                 "2",
		"RANDOM 2|IF 2|RANDOM 2|IF 1|1|ENDIF|ELSE|2|ENDIF":                      "2",
		"RANDOM 2|IF 1|SETRANDOM 2|IF 2|1|ENDIF|ENDIF|IF 1|2|ENDIF":             "12",
		"random 2|if 2|1|if 1|2|end if|3":                                       "23",
		"RANDOM 2|IF 2|1|ENDRANDOM|2":                                           "2",
		"SWITCH 3|CASE 2|1|SKIP|CASE 1|2|CASE 3|3|SKIP|DEF|4|ENDSW|5":           "235",
		"SETSWITCH 9|CASE 1|1|SKIP|DEF|2|ENDSW":                                 "2",
		"SWITCH 2|CASE 1|RANDOM 2|IF 2|SKIP|ENDIF|1|SKIP|CASE 2|2|ENDSW":        "1",
		strings.Repeat("RANDOM 2|IF 2|1|ENDIF|", 100) + "2":                     "2",
		strings.Repeat("RANDOM 2|IF 1|", 60) + "1|" + strings.Repeat("END|", 3): "1",
	} {
		content := opening
		for command := range strings.SplitSeq(commands, "|") {
			if len(command) == 1 {
				command = "0001" + command + ":01"
			}
			content += "#" + command + "\n"
		}
		song := read(t, content)
		if got := strings.ReplaceAll(sketch.Notes(song.Charts[0].Chart)+" ", "@0s ", ""); got != want || len(song.Problems) > 0 {
			t.Errorf("%.80s: got %s, want %s; problems %v", commands, got, want, song.Problems)
		}
	}
}

func TestNotesMoveWithTempoStopsAndScroll(t *testing.T) {
	c := read(t, opening+"#STOP01 48\n#SCROLL01 -0.5\n#SPEED01 2\n#SPEED02 1\n"+
		"#00103:783C\n#00209:01\n#003SC:01\n#000SP:0102\n#00411:01").Charts[0]
	if got, want := sketch.Rates(c.Chart), "2@4s 1@5s 0@7s 1@8s -0.5@12s"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if zooms := c.Scroll.Zooms; len(zooms) != 2 || zooms[0].Factor != 2 || zooms[1] != (chart.ScrollZoom{Over: 2 * time.Second, Factor: 1}) {
		t.Errorf("the zooms are %v", zooms)
	}
	if steady := read(t, opening+"#00011:01").Charts[0]; len(steady.Scroll.Changes) > 0 {
		t.Errorf("a chart in one tempo has the rates %s", sketch.Rates(steady.Chart))
	}
}

func TestBarLinesAreThoseOfTheFile(t *testing.T) {
	grid := read(t, opening+"#STOP01 24\n#00102:0.875\n#00202:0.3\n#00302:0.3\n#00409:000100\n#00603:0078\n#00811:01").Grid
	for i, ms := range []time.Duration{0, 4000, 7500, 8700, 9900, 14400, 18400, 21400, 23400, 25400} {
		if got := grid.BarTime(i + 1); got.Round(time.Microsecond) != ms*time.Millisecond {
			t.Errorf("bar %d is at %v, want %d ms", i+1, got, ms)
		}
	}
	if m := grid.MetreAt(grid.BarTick(2)); m.Beats != 7 || m.Unit != 8 {
		t.Errorf("bar 2 is in %d/%d", m.Beats, m.Unit)
	}
}

func TestTheFilesOfASongAreItsLevels(t *testing.T) {
	const pictures = "#STAGEFILE title.bmp\n#BANNER banner.jpg\n#BMP01 film.mpg\n#00004:01\n#SUBARTIST obj: Someone\n"
	song := read(t,
		opening+pictures+"#TITLE Tune -remix- [ANOTHER]\n#00011:010101",
		opening+"#TITLE Tune -remix-\n#DIFFICULTY 1\n#00011:01",
		opening+"#TITLE Tune -remix-\n#SUBTITLE (Stops)\n#STOP01 48\n#00009:01\n#00011:0101",
		opening+"#00011:01\n#00021:01")
	const want = "beat-5k 6 beginner: 1@0s\nbeat-5k 6 Stops: 1@0s 1@3s\nbeat-5k 6 ANOTHER: 1@0s 1@1.333333333s 1@2.666666667s\n"
	if got := sketch.Charts(song); got != want || song.Title != "Tune -remix-" || song.Credits.Charter != "Someone" {
		t.Errorf("%q, charted by %q, has\n%s", song.Title, song.Credits.Charter, got)
	}
	if len(song.Problems) != 1 || !strings.Contains(song.Problems[0].Error(), "3.bms: it has 12 lanes") {
		t.Errorf("the problems are %v", song.Problems)
	}
	if song.Charts[0].Take != song.Charts[2].Take || song.ForChart(song.Charts[1].Chart).Grid.BarTime(2) != 5*time.Second {
		t.Error("a level should have bars of its own just where its timing differs")
	}
	got := fmt.Sprint(song.Cover.Name, " ", song.Background.Name, " ", song.Banner.Name, song.Unplayed)
	if got != "title.png title.png banner.jpg[video]" {
		t.Errorf("the pictures are %s", got)
	}
}

func TestLegacyTextIsShiftJISUnlessAnEncodingIsNamed(t *testing.T) {
	for _, test := range []struct{ title, encoding, want string }{
		{"\x8b\xc8", "", "曲"}, {"曲", "", "曲"}, {"\xb0\xee", "euc-kr", "곡"},
	} {
		content := "#TITLE " + test.title + "\n#WAV01 " + test.title + ".wav\n#00011:01"
		song := must.Get(bms.Read(sketch.Levels(".bms", content), sketch.Files(test.want+".wav"), test.encoding))(t)
		if song.Title != test.want || len(song.Problems) > 0 {
			t.Errorf("got %q, want %q; problems %v", song.Title, test.want, song.Problems)
		}
	}
}

func TestFaultsAreNamedAndTheRestPlays(t *testing.T) {
	for content, want := range map[string]string{
		"#00102:1e300":                      "0.bms:5: a bar's length is not a number above 0",
		"#00102:-1":                         "a bar's length",
		"#00112:010":                        "cut short",
		"#00112:!?":                         "not two letters or digits",
		"#00103:ZZ":                         "not hexadecimal",
		"#00108:01":                         "has no #BPM that defines it",
		"#BPM01 -5\n#00108:01":              "0.bms:5: a #BPM is not a tempo above 0",
		"#BANNER ../a.png":                  `the picture "../a.png" is outside the song's folder`,
		"#BPM fast":                         "took it as 130",
		"#00152:01":                         "a long note has no end",
		"#LNOBJ 02\n#00112:02":              "has no start",
		"#WAV03 a\n#00101:03":               `the sample "a" is missing`,
		"#STOP01 1e9\n#00109:01\n#00212:01": "longer than the limit of 24 hours",
		"#WAV03 ..\\kick.wav\n#WAV04 C:/kick.wav\n#00101:0304": "2 samples, such as \"..\\\\kick.wav\", are outside the song's folder",
		strings.Repeat("#RANDOM 2\n#IF 1\n", 10_000):           "nested past the limit of 64 levels; left out what is deeper",
	} {
		song := read(t, opening+"#00011:01\n"+content)
		if len(song.Problems) != 1 || !strings.Contains(song.Problems[0].Error(), want) || song.Charts[0].KeySounds == nil {
			t.Errorf("%.40q: the problems are %v", content, song.Problems)
		}
	}
}

func TestASongWithoutItsSamplesPlaysToAMetronome(t *testing.T) {
	song := must.Get(bms.Read(sketch.Levels(".bms", opening+"#00011:0102"), sketch.Files("excerpt.ogg"), ""))(t)
	if !song.Silent() || song.Problems[0].Kind != problem.NoAudio || !strings.Contains(song.Problems[1].Message, "2 samples") {
		t.Errorf("it plays %v, with the problems %v", song.Recording.Stems, song.Problems)
	}
}

func BenchmarkRead(b *testing.B) {
	var content strings.Builder
	var names []string
	idOf := func(n int) string { return fmt.Sprintf("%02s", strconv.FormatInt(int64(n%1000+1), 36)) }
	for i := range 1000 {
		fmt.Fprintf(&content, "#WAV%s sample_%d.wav\n", idOf(i), i)
		names = append(names, fmt.Sprintf("sample_%d.ogg", i))
	}
	for line := range 2500 { // each has four notes
		fmt.Fprintf(&content, "#%03d1%c:", line/8, "12345689"[line%8])
		for i := range 4 {
			content.WriteString(strings.Repeat("00", line%4) + idOf(4*line+i) + strings.Repeat("00", 3-line%4))
		}
		content.WriteString("\r\n")
	}
	levels := sketch.Levels(".bme", content.String())
	folder := sketch.Files(names...)
	for b.Loop() {
		if c := must.Get(bms.Read(levels, folder, ""))(b).Charts[0]; len(c.Notes) != 10_000 || len(c.KeySounds.Samples) != 1000 {
			b.Fatal(len(c.Notes), "notes")
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(opening + "#LNOBJ 02\n#STOP01 9\n#BPM01 1e3\n#SPEED01 2\n#SCROLL01 0\n#00002:.3\n#00108:01\n#00109:0001\n#001SP:01\n" +
		"#002SC:01\n#RANDOM 2\n#IF 1\n#00011:0102\n#ENDIF\n#SWITCH 2\n#CASE 1\n#00256:0101\n#SKIP\n#ENDSW\n#003D1:01")
	f.Fuzz(func(t *testing.T, content string) {
		if song, err := bms.Read(sketch.Levels(".bms", content), media, ""); err == nil {
			must.Do(t, sketch.Valid(song))
		}
	})
}
