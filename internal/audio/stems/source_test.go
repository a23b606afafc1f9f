package stems_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/internal/testkit/signal"
)

var speeds = []float64{0.25, 0.5, 0.75, 0.95, 1.25, 2}

func Example() {
	song := &chart.Song{Recording: chart.Recording{Stems: []chart.Stem{
		{File: "song.wav", Read: func() ([]byte, error) { return signal.WAV(signal.Tone(440), 44100, 2), nil }},
		{File: "guitar.ogg", Parts: []string{"guitar"}, Read: func() ([]byte, error) { return nil, nil }},
	}}}
	source, err := stems.Open(song, stems.Player{Part: "guitar"})
	fmt.Println(source.End())
	fmt.Println(err)
	// Output:
	// 2s
	// guitar.ogg: it is not WAV, Ogg Vorbis, Opus, MP3 or FLAC audio
}

// noClicks fails if the sound bends more sharply than a tone of 220 Hz and short fades can.
func noClicks(t *testing.T, heard [][2]float64) {
	t.Helper()
	for i := 1; i < len(heard); i++ {
		if step := math.Abs(heard[i][0] - heard[i-1][0]); step > 0.03 {
			t.Fatalf("a step of %.3f at frame %d", step, i)
		}
	}
}

func TestTheOffsetMovesTheAudioAndOutsideItIsSilent(t *testing.T) {
	song := songOf(signal.WAV(signal.Sweep, 48000, 1))
	song.Recording.Offset = -time.Second / 4
	heard := listen(open(t, song), -0.25).play(2, 1)
	if d := signal.Distance(heard[24000:72000], signal.Sweep, 0); d > 1e-4 || heard[30000][1] != math.Trunc(heard[30000][0]*(1<<14))/(1<<15) {
		t.Errorf("the sound is %v away, and a frame is %v", d, heard[30000])
	}
	for _, speed := range append(speeds, 1) {
		l := listen(open(t, song), -0.25)
		before := l.play(0.5/speed-0.002, speed)
		during := l.play(1/speed+0.004, speed)
		after := l.play(1, speed)
		if signal.Level(before) != 0 || signal.Level(during) < 0.2 || signal.Level(after) != 0 {
			t.Errorf("at speed %v: %v before, %v during, %v after", speed, signal.Level(before), signal.Level(during), signal.Level(after))
		}
	}
}

func TestThePlayersStemDropsOutAndPartsAreMuted(t *testing.T) {
	source := open(t, songOf(signal.WAV(signal.Tone(220), 48000, 2), signal.WAV(signal.Tone(110), 48000, 2)))
	l := listen(source, 0)
	both := func(t float64) float64 { return signal.Tone(220)(t) + signal.Tone(110)(t) }
	for i, step := range []struct {
		do   func()
		want signal.Func
	}{
		{func() { source.Cue(audio.Cue{Kind: audio.Miss}) }, signal.Tone(110)},
		{func() { source.Cue(audio.Cue{Kind: audio.Hit}) }, both},
		{func() { source.Cue(audio.Cue{Kind: audio.Mute, Part: 1}) }, signal.Tone(220)},
		{func() { source.Cue(audio.Cue{Kind: audio.Miss}) }, signal.Tone(0)},
		{func() { source.Seek(seconds(l.at)) }, signal.Tone(220)},
		{func() { source.Cue(audio.Cue{Kind: audio.Unmute, Part: 1}) }, both},
		{func() { source.Cue(audio.Cue{Kind: audio.Mute, Part: 7}) }, both},
	} {
		step.do()
		l.play(0.031, 1)
		if from := l.at; signal.Distance(l.play(0.1, 1), step.want, from) > 1e-4 {
			t.Errorf("the wrong stems sound after step %d", i)
		}
	}
	noClicks(t, l.heard)
}

func TestSpeedKeepsThePitchAndChangesWithoutAClick(t *testing.T) {
	source := open(t, songOf(signal.WAV(signal.Tone(220), 48000, 8)))
	l := listen(source, 0.5)
	for _, speed := range speeds {
		heard := l.play(1, speed)
		rises := 0
		for i := 1; i < len(heard); i++ {
			if heard[i-1][0] < 0 && heard[i][0] >= 0 {
				rises++
			}
		}
		if rises < 219 || rises > 221 || signal.Level(heard) < 0.275 {
			t.Errorf("at speed %v the tone is %d Hz at level %.3f", speed, rises, signal.Level(heard))
		}
	}
	l.play(0.01, 0)
	if held := l.play(0.1, 0); signal.Level(held) != 0 {
		t.Errorf("at speed 0 the level is %v", signal.Level(held))
	}
	l.play(0.1, 0.5)
	l.play(0.05, 1)
	if from := l.at; signal.Distance(l.play(0.1, 1), signal.Tone(220), from) > 0.01 {
		t.Error("back at full speed it is not on time")
	}
	noClicks(t, l.heard)
}

func TestEachAttackSoundsOnceAndOnTime(t *testing.T) {
	attacks := []float64{0, 0.2503, 0.31, 0.5007, 0.6827, 0.72, 1.1, 1.3651, 1.5}
	clicks := func(t float64) float64 {
		if i, _ := slices.BinarySearch(attacks, t+1e-9); t-attacks[i-1] < 0.004 {
			return 0.5 * math.Cos(2*math.Pi*2000*(t-attacks[i-1])) * (1 - (t-attacks[i-1])/0.004)
		}
		return 0
	}
	hum := func(t float64) float64 { return signal.Tone(110)(t) / 4 }
	source := open(t, songOf(signal.WAV(clicks, 44100, 2), signal.WAV(hum, 48000, 2)))
	for _, speed := range speeds {
		for _, first := range []int{0, 3} { // a loop may start right on an attack
			var found []float64
			for i, frame := range listen(source, attacks[first]).play(1.3/speed+0.3/speed, speed) {
				if at := float64(i) / audio.Rate; math.Abs(frame[0]) > 0.2 && (found == nil || at > found[len(found)-1]+0.005) {
					found = append(found, at)
				}
			}
			onTime := func(heard, attack float64) bool { return math.Abs(heard-(attack-attacks[first])/speed) < 0.003 }
			if !slices.EqualFunc(found, attacks[first:], onTime) {
				t.Errorf("at speed %v from %v s the attacks are at %.4f", speed, attacks[first], found)
			}
		}
	}
}

func TestStemsStayInStep(t *testing.T) {
	inverse := func(t float64) float64 { return -signal.Sweep(t) }
	source := open(t, songOf(signal.WAV(signal.Sweep, 48000, 1), signal.WAV(inverse, 48000, 1)))
	if level := signal.Level(listen(source, 0).play(1, 0.6)); level != 0 {
		t.Errorf("a sound and its inverse leave %v", level)
	}
}

func TestTheCallbackAllocatesNothing(t *testing.T) {
	source := open(t, songOf(signal.WAV(signal.Sweep, 44100, 1)))
	source.Await(chart.Span{To: time.Second})
	out := make([][2]float64, 4096)
	if allocations := testing.AllocsPerRun(20, func() {
		source.Seek(time.Second / 3)
		source.Cue(audio.Cue{Kind: audio.Miss})
		source.Render(out, time.Second/3, 0.5)
		source.Hush()
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestASeekIsDecodedInTheBackgroundUntilTheSourceIsDropped(t *testing.T) {
	working := func() bool {
		runtime.GC()
		stacks := make([]byte, 1<<20)
		return bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("stems.repeat"))
	}
	eventually := func(what string, happened func() bool) {
		for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal(what)
			}
		}
	}
	source, _ := stems.Open(songOf(signal.WAV(signal.Tone(220), 8000, 60)), stems.Player{})
	l := &listener{source: source}
	eventually("the seek stayed silent", func() bool {
		l.at = 50
		l.source.Seek(seconds(l.at))
		return signal.Level(l.play(0.1, 1)) > 0.2
	})
	if !working() {
		t.Error("the background work was not seen")
	}
	runtime.KeepAlive(l)
	eventually("the background work went on", func() bool { return !working() })
}

func TestASongLargerThanMemoryIsWrittenWholeAndItsLoopStartIsKept(t *testing.T) {
	const length = 45 // seconds, of which 16 stems fit 35 in memory
	part := func(t float64) float64 { return signal.Tone(220.3)(t) / 16 }
	song := songOf(make([][]byte, 16)...)
	file := signal.WAV(part, 48000, length)
	for i := range song.Recording.Stems {
		song.Recording.Stems[i].Read = func() ([]byte, error) { return file, nil }
	}
	source := open(t, song)
	var written bytes.Buffer
	if err := audio.WriteWAV(&written, source, chart.Span{To: time.Second}, 1, true); err != nil {
		t.Fatal(err)
	}
	source.Seek(0)
	if d := signal.Distance((&listener{source: source}).play(0.5, 1)[480:], signal.Tone(220.3), 0.01); d > 1e-3 {
		t.Errorf("without waiting, the start is %v away", d)
	}
	again := open(t, songOf(written.Bytes()))
	if d := signal.Distance(listen(again, 0).play(length-0.01, 1), signal.Tone(220.3), 0); d > 1e-3 || again.End() != length*time.Second {
		t.Errorf("the file is %v away and lasts %v", d, again.End())
	}
}

func TestAnyRunOfSpeedsPausesAndSeeksIsFreeOfClicks(t *testing.T) {
	source := open(t, songOf(signal.WAV(signal.Tone(220), 48000, 4)))
	random := rand.New(rand.NewPCG(3, 4))
	l := listen(source, 0)
	for range 2000 {
		if random.IntN(20) == 0 {
			l.at = 5*random.Float64() - 0.5
			source.Seek(seconds(l.at))
		}
		l.play(0.002+0.02*random.Float64(), 0.25*float64(random.IntN(9)))
	}
	noClicks(t, l.heard)
}

func TestASteadyLowNoteHasNoAttacksAndKeepsItsLevel(t *testing.T) {
	for _, hertz := range []float64{55, 82.4, 110} {
		heard := listen(open(t, songOf(signal.WAV(signal.Tone(hertz), 48000, 3))), 0.5).play(3, 0.5)
		wave := int(math.Round(2 * audio.Rate / hertz))
		for at := audio.Rate / 10; at+wave < len(heard); at += wave / 4 {
			if level := signal.Level(heard[at:at+wave]) / (0.4 / math.Sqrt2); math.Abs(level-1) > 0.03 {
				t.Fatalf("at %v Hz the level is %.2f at frame %d", hertz, level, at)
			}
		}
	}
}

func TestNoiseIsAsLoudWhenSlowed(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	source := open(t, songOf(signal.WAV(func(float64) float64 { return random.Float64() - 0.5 }, 48000, 3)))
	plain := signal.Level(listen(source, 0.5).play(1, 1))
	if slow := signal.Level(listen(source, 0.5).play(2, 0.5)); math.Abs(slow/plain-1) > 0.02 {
		t.Errorf("the level is %.3f, and %.3f at half speed", plain, slow)
	}
}

func TestSoftAccentsOnOneSideAreOnTimeBesideALouderSound(t *testing.T) {
	accents := []float64{0.3, 0.4713, 0.62, 0.8091, 1, 1.1777}
	random := rand.New(rand.NewPCG(5, 5))
	left, right := make(recording, 2*audio.Rate), make(recording, 2*audio.Rate)
	for frame := range left {
		at := float64(frame) / audio.Rate
		left[frame] = float64(2*random.IntN(2) - 1)
		right[frame] = 3 * float64(2*random.IntN(2)-1)
		if i, _ := slices.BinarySearch(accents, at); i > 0 {
			left[frame] *= 1 + 0.4*math.Exp(-(at-accents[i-1])/0.04)
		}
	}
	heard := listen(open(t, songOf(stereo(left, right, 0))), 0).play(3, 0.5)
	const span, reach = 480, 2400
	for _, accent := range accents {
		due := int(2 * accent * audio.Rate)
		strongest, found := 0.0, 0
		for at := due - reach; at < due+reach; at += 16 {
			if rise := signal.Level(heard[at:at+span]) - signal.Level(heard[at-span:at]); rise > strongest {
				strongest = rise
				found = at
			}
		}
		if off := audio.Duration(int64(found - due)); off.Abs() > 3*time.Millisecond {
			t.Errorf("the accent at %v s is %v off", accent, off)
		}
	}
}

func TestEachGameStartsAnMP3WhereItsOwnPlayerDoes(t *testing.T) {
	const delay, tagFrame = 1105, 1152 // samples
	original := signal.WAV(signal.Sweep, 44100, 1)
	for form, lateness := range map[string]map[chart.MP3Start]float64{
		"mp3 -b:a 320k":               {chart.MP3Gapless: 0, chart.MP3TrimmedByTag: 0, chart.MP3Untrimmed: delay + tagFrame},
		"mp3 -q:a 0":                  {chart.MP3Gapless: 0, chart.MP3TrimmedByTag: 0, chart.MP3Untrimmed: delay},
		"mp3 -b:a 320k -write_xing 0": {chart.MP3Gapless: 0, chart.MP3TrimmedByTag: delay, chart.MP3Untrimmed: delay},
	} {
		song := songOf(signal.Encode(t, original, form))
		for start, samples := range lateness {
			song.Recording.MP3Start = start
			heard := listen(open(t, song), 0).play(0.9, 1)
			if d := signal.Distance(heard[audio.Rate/10:], signal.Sweep, 0.1-samples/44100); d > 0.018 {
				t.Errorf("%s by rule %d: the sound is %.4f away from the original, %v samples late", form, start, d, samples)
			}
		}
	}
}

func TestAnUnplayableFileIsNamedAndTheOthersPlay(t *testing.T) {
	source, err := stems.Open(songOf([]byte("<html>not found</html>"), signal.WAV(signal.Sweep, 48000, 0.5)), stems.Player{})
	if err == nil || !strings.HasPrefix(err.Error(), "a.snd: ") {
		t.Errorf("the error is %v", err)
	}
	if d := signal.Distance(listen(source, 0).play(0.5, 1), signal.Sweep, 0); d > 1e-4 {
		t.Errorf("the good stem is %v away", d)
	}
	must.Do(t, source.Close())
}

func TestDamageThatIsMetWhileAStemPlaysIsNamed(t *testing.T) {
	file := signal.Encode(t, signal.WAV(signal.Sweep, 48000, 1), "flac")
	clear(file[len(file)/2:][:20])
	source, _ := stems.Open(songOf(file), stems.Player{})
	listen(source, 0).play(1, 1)
	if err := source.Err(); err == nil || !strings.HasPrefix(err.Error(), "a.snd: part of the audio is damaged") {
		t.Errorf("the error is %v", err)
	}
	must.Do(t, source.Close())
}
