package audio

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAChosenBufferPutsUpWithAClickButNotWithADropout(t *testing.T) {
	m := newMachine(t, "", Choice{Buffer: 350})
	m.run(time.Second)
	m.starve(18 * ms)
	m.expect("Speakers", 384)
	m.starve(60 * ms)
	m.expect("Speakers", 512)
}

func TestAnIdleOutputClosesItsDeviceWithNoErrorAndKeepsTime(t *testing.T) {
	m := newMachine(t, "", Choice{})
	m.run(time.Second)
	lead := m.lead()
	m.Choose(Choice{Idle: true})
	m.run(5 * time.Second)
	if status := m.Status(); m.playing.Load() != nil || status.err != nil || status.Device != "Speakers" {
		t.Errorf("the device is open: %v, and the status is %+v", m.playing.Load() != nil, status)
	}
	m.Choose(Choice{})
	m.run(time.Second)
	m.expect("Speakers", 320)
	if moved := m.lead() - lead; moved.Abs() > ms {
		t.Errorf("the clock moved by %v", moved)
	}
}

func TestTheBufferShrinksOnlyInSilenceAndWaitsLongerAfterARelapse(t *testing.T) {
	m := newMachine(t, "", Choice{})
	m.run(time.Second)
	m.starve(60 * ms)
	m.run(timeToShrink + time.Second)
	m.expect("Speakers", 384)
	for _, step := range []struct {
		dropOut bool
		silence time.Duration
		want    int
	}{{false, 2 * time.Second, 320}, {true, timeToShrink + time.Second, 384}, {false, timeToShrink, 320}} {
		if step.dropOut {
			m.starve(60 * ms)
		}
		m.sound.muted = true
		m.run(step.silence)
		m.sound.muted = false
		m.run(time.Second)
		m.expect("Speakers", step.want)
	}
}

func TestABusyDayIsRememberedAndThenForgotten(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "cache")
	busy := newMachine(t, cache, Choice{})
	busy.run(time.Second)
	busy.starve(60 * ms)
	busy.starve(60 * ms)
	busy.supervisor.close()
	for _, session := range []struct {
		choice Choice
		length time.Duration
		buffer int
	}{
		{Choice{Buffer: 2048}, time.Second, 2048},
		{Choice{}, time.Second, 512},
		{Choice{}, timeToShrink + time.Second, 512},
		{Choice{}, time.Second, 384},
	} {
		m := newMachine(t, cache, session.choice)
		m.run(session.length)
		m.expect("Speakers", session.buffer)
		m.supervisor.close()
	}
}

func TestASavedSizeThatIsDamagedIsReplacedAndOneThatIsNewerIsLeft(t *testing.T) {
	const newer, grown = `{"version":2,"frames":2048}`, `{"version":1,"frames":384}`
	for before, after := range map[string]string{
		`{"vers`:                     grown,
		`{"version":1,"frames":-7}`:  grown,
		`{"version":1,"frames":768}`: `{"version":1,"frames":2048}`, // a size of the first release's
		newer:                        newer,
	} {
		path := filepath.Join(t.TempDir(), buffersFile)
		must.Do(t, os.WriteFile(path, []byte(before), 0o600))
		m := newMachine(t, filepath.Dir(path), Choice{})
		m.run(time.Second)
		m.starve(60 * ms)
		m.supervisor.close()
		if got := string(must.Get(os.ReadFile(path))(t)); got != after {
			t.Errorf("%s became %s, want %s", before, got, after)
		}
	}
}
