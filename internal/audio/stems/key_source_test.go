package stems_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stavefall/stavefall/audio"
	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/audio/stems"
	"github.com/stavefall/stavefall/internal/testkit/signal"
)

const ms = time.Millisecond

// drum starts at full level on its first frame, and dies away.
func drum(t float64) float64 { return 0.5 * math.Exp(-t*30) * math.Cos(2*math.Pi*200*t) }

func sampleOf(s signal.Func, seconds float64) chart.File {
	return chart.FileOf("sample.wav", signal.WAV(s, audio.Rate, seconds))
}

// soundsAt returns background sounds of the first sample.
func soundsAt(times ...time.Duration) (sounds []chart.KeySound) {
	for _, at := range times {
		sounds = append(sounds, chart.KeySound{Time: at, Lane: chart.Background, Volume: 1})
	}
	return sounds
}

func openKeys(t testing.TB, samples []chart.File, sounds []chart.KeySound, notes ...chart.LaneNote) *stems.KeySource {
	song := &chart.Song{Imported: []chart.Part{{ID: "keys"}}}
	keys := &chart.KeySounds{Samples: samples, Sounds: sounds}
	source := stems.OpenKeySounds(song, keys, chart.Chart{Notes: notes}, stems.Player{Part: "keys"}, nil)
	t.Cleanup(func() { _ = source.Close() })
	return source
}

// onsets returns the frames at which a drum starts after a lull.
func onsets(heard [][2]float64) (frames []int) {
	lull := math.MaxInt / 2
	for i, frame := range heard {
		lull++
		if math.Abs(frame[0]) > 0.3 {
			if lull > 2000 && frame[0] > 0.48 {
				frames = append(frames, i)
			}
			lull = 0
		}
	}
	return frames
}

func TestKeySoundsStartOnTheirFrameAtAnySpeedAfterASeekAndRoundALoop(t *testing.T) {
	times := []time.Duration{0, 333_333_333, time.Second, 1_250_010_000, 1_777_777_777, 2 * time.Second}
	loop := chart.Span{From: time.Second, To: 2 * time.Second}
	for _, speed := range []float64{1, 0.5, 1.5} {
		for _, from := range []time.Duration{-100 * ms, 321 * ms} {
			transport := audio.NewTransport()
			transport.Load(audio.Blocking(openKeys(t, []chart.File{sampleOf(drum, 0.2)}, soundsAt(times...))))
			transport.SetSpeed(speed)
			transport.Loop(loop)
			transport.Play(from)
			frameOf := func(at time.Duration) int { return int(math.Round((at - from).Seconds() * audio.Rate / speed)) }
			heard := make([][2]float64, frameOf(3900*ms))
			for block := range slices.Chunk(heard, 331) {
				transport.Stream(block)
			}
			var want []int
			for lap := range time.Duration(3) {
				for _, at := range times {
					if at >= from && at < loop.To && (lap == 0 || at >= loop.From) {
						want = append(want, frameOf(at+lap*loop.Length()))
					}
				}
			}
			if got := onsets(heard); !slices.Equal(got, want) {
				t.Errorf("at %v from %v, sounds start on %v, want %v", speed, from, got, want)
			}
		}
	}
}

func TestALongSampleResumesInItsMiddleAfterASeek(t *testing.T) {
	sounds := soundsAt(500*ms, time.Second)
	sounds[1].Sample = 1
	source := openKeys(t, []chart.File{sampleOf(signal.Sweep, 4), sampleOf(drum, 0.2)}, sounds)
	heard := listen(source, 3).play(1, 1)
	if d := signal.Distance(heard[100:], signal.Sweep, 2.5+100.0/audio.Rate); d > 1e-4 {
		t.Errorf("it is %v from the sample's middle", d)
	}
}

func TestALongSampleKeepsItsPitchAndItsTimeAtOtherSpeeds(t *testing.T) {
	toneThenDrum := func(t float64) float64 {
		switch {
		case t < 1:
			return signal.Tone(440)(t) / 2
		case t < 1.5:
			return 0
		}
		return drum(t - 1.5)
	}
	for _, speed := range []float64{0.5, 1.5} {
		heard := listen(openKeys(t, []chart.File{sampleOf(toneThenDrum, 2)}, soundsAt(0)), 0).play(2/speed, speed)
		waves := 0
		for i := range audio.Rate / 2 {
			if heard[i][0] <= 0 && heard[i+1][0] > 0 {
				waves++
			}
		}
		struck := slices.IndexFunc(heard, func(f [2]float64) bool { return f[0] > 0.4 })
		if late := float64(struck)/audio.Rate - 1.5/speed; math.Abs(float64(2*waves-440)) > 4 || math.Abs(late) > 0.002 {
			t.Errorf("at %v the tone has %d Hz, and the drum is %.1f ms late", speed, 2*waves, 1000*late)
		}
	}
}

func TestSlicesThatFollowEachOtherJoinWithoutASeam(t *testing.T) {
	sounds := soundsAt(0, 300*ms, 700*ms)
	for i, length := range []time.Duration{300 * ms, 400 * ms, 100 * ms} {
		sounds[i].From = sounds[i].Time
		sounds[i].Length = length
	}
	l := listen(openKeys(t, []chart.File{sampleOf(signal.Sweep, 1)}, sounds), 0)
	if d := signal.Distance(l.play(0.8, 1), signal.Sweep, 0); d > 1e-4 {
		t.Errorf("the slices are %v from the whole", d)
	}
	if after := signal.Level(l.play(0.2, 1)[100:]); after != 0 {
		t.Errorf("after the last slice the level is %v", after)
	}
}

func TestASoundCutsOffTheLastOfItsVoiceAndNoOther(t *testing.T) {
	steady := sampleOf(func(float64) float64 { return 0.25 }, 2)
	for voice, want := range []float64{0.375, 0.125} {
		sounds := soundsAt(0, 500*ms)
		sounds[0].Voice = voice
		sounds[1].Voice = voice
		sounds[1].Volume = 0.5
		for _, from := range []float64{0, 0.6} {
			heard := listen(openKeys(t, []chart.File{steady}, sounds), from).play(1, 1)
			if last := heard[len(heard)-1][0]; math.Abs(last-want) > 1e-3 {
				t.Errorf("with voice %d, from %v s the level comes to %v, want %v", voice, from, last, want)
			}
		}
	}
}

// duet returns a source with a steady background of 0.1, and notes of 0.2 and 0.4 in a chord on each second.
func duet(t *testing.T, lanes ...int) (*stems.KeySource, func(seconds, speed float64) float64) {
	steady := func(level, seconds float64) chart.File {
		return sampleOf(func(float64) float64 { return level }, seconds)
	}
	sounds := soundsAt(0)
	var notes []chart.LaneNote
	for at := time.Second; at < 4*time.Second; at += time.Second {
		sounds = append(sounds, chart.KeySound{Time: at, Lane: 0, Sample: 1, Volume: 1}, chart.KeySound{Time: at, Lane: 1, Sample: 2, Volume: 1})
		for _, lane := range lanes {
			notes = append(notes, chart.LaneNote{Time: at, Lane: lane})
		}
	}
	source := openKeys(t, []chart.File{steady(0.1, 4), steady(0.2, 0.8), steady(0.4, 0.8)}, sounds, notes...)
	l := listen(source, 0)
	return source, func(seconds, speed float64) float64 {
		heard := l.play(seconds, speed)
		return math.Round(100*heard[len(heard)-1][0]) / 100
	}
}

func expectLevel(t *testing.T, when string, got, want float64) {
	t.Helper()
	if got != want {
		t.Errorf("%s the level is %v, want %v", when, got, want)
	}
}

func TestSoundsInLanesFollowThePlayerAndTheBackgroundDoesNot(t *testing.T) {
	source, levelAfter := duet(t, 0, 1)
	expectLevel(t, "before any press", levelAfter(1.1, 1), 0.7)
	source.Cue(audio.Cue{Kind: audio.Miss})
	expectLevel(t, "after a miss", levelAfter(0.1, 1), 0.1)
	expectLevel(t, "at the next note", levelAfter(0.9, 1), 0.1)
	source.Cue(audio.Cue{Kind: audio.Hit, Note: 2})
	expectLevel(t, "after a hit", levelAfter(0.1, 1), 0.7)
	source.Cue(audio.Cue{Kind: audio.Mute})
	expectLevel(t, "with the part muted", levelAfter(0.1, 1), 0.1)
}

func TestLiveSoundsPlayWhenTheyAreHitEvenWhileTheSongWaits(t *testing.T) {
	source, levelAfter := duet(t, 0, 1)
	source.Cue(audio.Cue{Kind: audio.GoLive})
	expectLevel(t, "before any press", levelAfter(1.1, 1), 0.1)
	expectLevel(t, "while the song waits", levelAfter(0.1, 0), 0)
	source.Cue(audio.Cue{Kind: audio.Hit, Note: 1})
	expectLevel(t, "on the first frame of a hit", levelAfter(1.0/audio.Rate, 0), 0.4)
	expectLevel(t, "after a long wait", levelAfter(1, 0), 0)
	source.Cue(audio.Cue{Kind: audio.Miss})
	expectLevel(t, "when the song goes on", levelAfter(0.1, 1), 0.5)
}

func TestASoundWhoseNoteTheChartLeavesOutPlaysItself(t *testing.T) {
	source, levelAfter := duet(t, 0)
	source.Cue(audio.Cue{Kind: audio.GoLive})
	expectLevel(t, "before the press", levelAfter(1.1, 1), 0.5)
	source.Cue(audio.Cue{Kind: audio.Hit})
	expectLevel(t, "after it", levelAfter(0.1, 1), 0.7)
}

func TestKeySoundsAreMixedWithARecording(t *testing.T) {
	song := songOf(signal.WAV(signal.Tone(440), audio.Rate, 1))
	keys := &chart.KeySounds{Samples: []chart.File{sampleOf(func(float64) float64 { return 0.25 }, 2)}, Sounds: soundsAt(0)}
	source := stems.OpenKeySounds(song, keys, chart.Chart{}, stems.Player{}, open(t, song))
	t.Cleanup(func() { _ = source.Close() })
	both := func(t float64) float64 { return signal.Tone(440)(t) + 0.25 }
	if d := signal.Distance(listen(source, 0).play(1, 1), both, 0); d > 1e-4 || source.End() != 2*time.Second {
		t.Errorf("the mix is %v from the sum, and ends at %v", d, source.End())
	}
}

func TestAFloodOfSoundsNeitherClipsNorAllocatesNorEndsTheLongestOne(t *testing.T) {
	sounds := soundsAt(slices.Repeat([]time.Duration{100 * ms}, 1000)...)
	sounds = append([]chart.KeySound{{Sample: 1, Lane: chart.Background, Volume: 1}}, sounds...)
	source := openKeys(t, []chart.File{sampleOf(drum, 0.1), sampleOf(signal.Sweep, 6)}, sounds)
	for _, frame := range listen(source, 0).play(0.3, 1) {
		if math.Abs(frame[0]) >= 1 {
			t.Fatalf("a sample of %v", frame[0])
		}
	}
	l := listener{source: audio.Blocking(source), at: 0.3}
	l.play(4.7, 1)
	if d := signal.Distance(l.play(0.5, 1), signal.Sweep, 5); d > 1e-3 {
		t.Errorf("afterwards the long sample is %v off", d)
	}
	_ = source.Close() // so that only the callback's allocations are counted
	out := make([][2]float64, 512)
	allocations := testing.AllocsPerRun(5, func() {
		source.Seek(95 * ms)
		source.Cue(audio.Cue{Kind: audio.Miss})
		source.Render(out, 95*ms, 0.8)
	})
	if allocations > 0 {
		t.Errorf("the sound callback makes %v allocations", allocations)
	}
}

func TestBrokenSamplesGetOneMessageAndTheRestPlays(t *testing.T) {
	cutShort := signal.WAV(drum, audio.Rate, 0.2)
	samples := []chart.File{
		chart.FileOf("cut.wav", cutShort[:len(cutShort)/2]),
		chart.FileOf("empty.wav", nil),
		chart.FileOf("silent.wav", signal.WAV(drum, audio.Rate, 0)),
		chart.FileOf("text.wav", bytes.Repeat([]byte("no sound "), 10)),
		{Path: "gone.wav", Read: func() ([]byte, error) { return nil, fs.ErrNotExist }},
	}
	sounds := soundsAt(0, 0, 0, 0, 0)
	for i := range sounds {
		sounds[i].Sample = i
	}
	source := openKeys(t, samples, sounds)
	message := fmt.Sprint(source.Err())
	if !strings.HasPrefix(message, "text.wav: it is not WAV") || !strings.Contains(message, "one of 2 samples") || strings.Contains(message, "\n") {
		t.Errorf("the message is %q", message)
	}
	if d := signal.Distance(listen(source, 0).play(0.05, 1), drum, 0); d > 1e-4 {
		t.Errorf("the good sample is %v off", d)
	}
	if problems := stems.CheckSamples(samples); len(problems) != 2 || problems[1].File != "gone.wav" {
		t.Errorf("a check finds %v", problems)
	}
}

func TestSamplesAreNotDecodedAgainForARetry(t *testing.T) {
	var reads atomic.Int32
	file := sampleOf(drum, 0.2)
	samples := []chart.File{{Read: func() ([]byte, error) {
		reads.Add(1)
		return file.Read()
	}}}
	for range 2 {
		source := openKeys(t, samples, soundsAt(0))
		out := make([][2]float64, 1)
		source.Render(out, 0, 1)
		_ = source.Close()
		if out[0][0] != 0.5 || reads.Load() != 1 {
			t.Errorf("the first frame is %v after %d reads", out[0], reads.Load())
		}
	}
}

// thousandSounds returns two minutes in which each of 1,000 samples, of a second at 44.1 kHz, is played twice.
func thousandSounds(file []byte) *chart.KeySounds {
	keys := &chart.KeySounds{Samples: slices.Repeat([]chart.File{chart.FileOf("sample", file)}, 1000)}
	for i := range 2000 {
		keys.Sounds = append(keys.Sounds, chart.KeySound{Time: time.Duration(i/4) * 240 * ms, Lane: chart.Background, Sample: i / 2, Volume: 0.3})
	}
	return keys
}

// BenchmarkKeySoundsUntilAudible is the time from opening a song of 1,000 samples until its first sound.
func BenchmarkKeySoundsUntilAudible(b *testing.B) {
	wav := signal.WAV(signal.Sweep, 44100, 1)
	for name, file := range map[string][]byte{"wav": wav, "ogg": signal.Encode(b, wav, "ogg -c:a libvorbis")} {
		for _, from := range []time.Duration{0, time.Minute} {
			b.Run(fmt.Sprint(name, "/from=", from), func(b *testing.B) {
				out := make([][2]float64, 512)
				for b.Loop() {
					source := stems.OpenKeySounds(&chart.Song{}, thousandSounds(file), chart.Chart{}, stems.Player{From: from}, nil)
					clear(out)
					source.Seek(from)
					source.Render(out, from, 1)
					_ = source.Close()
					if signal.Level(out) == 0 {
						b.Fatal("nothing is heard")
					}
				}
			})
		}
	}
}

// BenchmarkKeySoundsCallback is the sound callback's time for a second of 64 voices.
func BenchmarkKeySoundsCallback(b *testing.B) {
	source := openKeys(b, []chart.File{sampleOf(signal.Sweep, 2)}, soundsAt(make([]time.Duration, 64)...))
	for _, speed := range []float64{1, 0.5, 1.5} {
		b.Run(fmt.Sprint("speed=", speed), func(b *testing.B) {
			for b.Loop() {
				listen(source, 0).play(1, speed)
			}
		})
	}
}

func TestAStrayPressPlaysItsLanesNearestSoundAndAnInvisibleOneIsOtherwiseSilent(t *testing.T) {
	level := func(float64) float64 { return 0.5 }
	keys := &chart.KeySounds{OnStrays: true, Samples: []chart.File{sampleOf(level, 0.05)}, Sounds: []chart.KeySound{
		{Time: 100 * ms, Volume: 0.4, Invisible: true},
		{Time: 200 * ms, Volume: 0.6, Lane: 1, Invisible: true},
		{Time: 900 * ms, Volume: 0.8},
	}}
	source := stems.OpenKeySounds(&chart.Song{}, keys, chart.Chart{}, stems.Player{}, nil)
	t.Cleanup(func() { _ = source.Close() })
	source.Await(chart.Span{To: time.Second})
	tenth := make([][2]float64, audio.Rate/10)
	strayLanes := map[int]int{3: 0, 5: 2, 7: 0} // by the tenth of a second before which they are pressed
	for i, want := range []float64{0, 0, 0, 0.2, 0, 0, 0, 0.4, 0, 0.4} {
		if lane, pressed := strayLanes[i]; pressed {
			source.Cue(audio.Cue{Kind: audio.Stray, Lane: lane})
		}
		clear(tenth)
		source.Render(tenth, time.Duration(i)*100*ms, 1)
		if got := tenth[len(tenth)/4][0]; math.Abs(got-want) > 0.01 {
			t.Errorf("tenth %d has the level %v, want %v", i, got, want)
		}
	}
}

// BenchmarkKeySoundsSeek is the sound callback's time for a seek to the end of a long song,
// where a few of the earlier sounds still ring, or all of them do.
func BenchmarkKeySoundsSeek(b *testing.B) {
	const count, length = 100_000, 50 * time.Second
	times := make([]time.Duration, count)
	for i := range times {
		times[i] = length * time.Duration(i) / count
	}
	for name, seconds := range map[string]float64{"few": 0.02, "all": 60} {
		b.Run(name, func(b *testing.B) {
			source := openKeys(b, []chart.File{sampleOf(drum, seconds)}, soundsAt(times...))
			out := make([][2]float64, 320)
			for b.Loop() {
				source.Seek(length)
				source.Render(out, length, 1)
			}
		})
	}
}
