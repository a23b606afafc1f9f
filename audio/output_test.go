package audio

import (
	"errors"
	"slices"
	"testing"
	"time"
)

func TestTheClockFollowsADriftingDeviceWithoutLosingAFrame(t *testing.T) {
	for _, speed := range []float64{0.9995, 1.0005} {
		m := newMachine(t, "", Choice{})
		m.speed = speed
		m.jitter = ms
		m.run(time.Second)
		heard, played := m.heard, m.played
		m.run(40 * time.Second) // which drifts by four times maxSlip
		m.expect("Speakers", 320)
		if m.heard-heard != m.played-played {
			t.Errorf("%d frames were played out of %d", m.played-played, m.heard-heard)
		}
	}
}

func TestADropoutGrowsTheBufferWithinASecondAndCostsTheSongNoTime(t *testing.T) {
	m := newMachine(t, "", Choice{})
	m.run(time.Second)
	lead := m.lead()
	for _, buffer := range []int{384, 512, 1024} {
		m.starve(60 * ms)
		m.expect("Speakers", buffer)
		if moved := m.lead() - lead; moved.Abs() > ms {
			t.Errorf("the song has moved by %v", moved)
		}
	}
}

func TestLateCallbacksAndLongStallsDoNotGrowTheBuffer(t *testing.T) {
	m := newMachine(t, "", Choice{})
	m.run(time.Second)
	lead := m.lead()
	for _, gap := range []time.Duration{3 * ms, 3 * ms, 500 * ms, 2500 * ms} {
		m.starve(gap)
		m.expect("Speakers", 320)
	}
	if moved := m.lead() - lead; moved.Abs() > ms {
		t.Errorf("the song has moved by %v", moved)
	}
}

func TestABufferBelowTheServersQuantumIsOutgrownWithinASecond(t *testing.T) {
	for _, c := range []struct {
		buffer    int
		overflows bool
	}{{0, false}, {512, false}, {0, true}} {
		m := newMachine(t, "", Choice{Buffer: c.buffer})
		m.overflows = c.overflows
		m.quantum = 1024
		lead := m.lead()
		for range 100 {
			m.run(10 * ms)
			if moved := m.lead() - lead; moved.Abs() > driftIn(time.Second) {
				t.Fatalf("the song has moved by %v", moved)
			}
		}
		m.expect("Speakers", 2048)
	}
}

func TestASongKeepsItsSpeedOnADeviceThatNoBufferMends(t *testing.T) {
	for _, speed := range []float64{0.7, 1.02} {
		m := newMachine(t, "", Choice{})
		m.speed = speed
		lead := m.lead()
		m.run(10 * time.Second)
		if moved := m.lead() - lead; moved.Abs() > driftIn(10*time.Second) || m.now-m.heardAt > 100*ms {
			t.Errorf("at %v the song has moved by %v, and was last heard %v ago", speed, moved, m.now-m.heardAt)
		}
	}
}

func TestADeviceThatTakesSoundAtAnySpeedIsRefused(t *testing.T) {
	m := newMachine(t, "", Choice{})
	m.speed = 50
	m.run(5 * time.Second)
	if err := m.errAt(m.now); !errors.Is(err, errUnpaced) || len(m.ports) > 0 || m.sound.frames > 6*Rate {
		t.Errorf("the error is %v, with %d streams open and %d frames taken", err, len(m.ports), m.sound.frames)
	}
}

func TestChangingTheBufferLeavesTheClockWhereItWas(t *testing.T) {
	for _, exclusive := range []bool{false, true} {
		m := newMachine(t, "", Choice{})
		m.exclusive = exclusive
		m.run(time.Second)
		lead := m.lead()
		for _, buffer := range []int{4096, 320, 1024} {
			played := m.played
			m.Choose(Choice{Buffer: buffer})
			m.run(time.Second)
			m.expect("Speakers", buffer)
			gap := time.Second - Duration(int64(m.played-played))
			if moved := m.lead() - lead; moved.Abs() > 300*time.Microsecond || !exclusive && gap > m.Latency() {
				t.Errorf("with %d frames the song has moved by %v, after a gap of %v", buffer, moved, gap)
			}
		}
	}
}

func TestTheSoundFollowsTheChosenDeviceAsItComesAndGoes(t *testing.T) {
	m := newMachine(t, "", Choice{Device: "Headphones"})
	lead := m.lead()
	for _, step := range []struct {
		plugged []string
		want    string
	}{
		{[]string{"Speakers"}, "Speakers"},
		{[]string{"Speakers", "Headphones"}, "Headphones"},
		{[]string{"Speakers", "Screen"}, "Speakers"},
		{[]string{"Screen", "Speakers"}, "Screen"},
		{[]string{"Screen", "Headphones"}, "Headphones"},
	} {
		m.plugged = step.plugged
		for range 70 {
			m.run(10 * ms)
			if err := m.errAt(m.now); err != nil {
				t.Fatalf("on the way to %s: %v", step.want, err)
			}
		}
		m.expect(step.want, 320)
		if !slices.Equal(m.Status().Devices, step.plugged) || (m.lead()-lead).Abs() > ms {
			t.Errorf("it lists %q, and the song has moved by %v", m.Status().Devices, m.lead()-lead)
		}
	}
}

func TestAChosenDeviceThatCannotBeOpenedLeavesTheDefaultPlaying(t *testing.T) {
	m := newMachine(t, "", Choice{Device: "Busy"})
	m.plugged = []string{"Speakers", "Busy"}
	m.run(time.Second)
	heard, played := m.heard, m.played
	m.run(3 * retryPeriod)
	m.expect("Speakers", 320)
	if m.heard-heard != m.played-played {
		t.Errorf("%d frames were played out of %d", m.played-played, m.heard-heard)
	}
}

func TestTwoDevicesOfOneNameAreToldApart(t *testing.T) {
	m := newMachine(t, "", Choice{})
	m.plugged = []string{"USB Audio", "USB Audio\n"}
	m.run(ms)
	if names := m.Status().Devices; !slices.Equal(names, []string{"USB Audio", "USB Audio (2)"}) {
		t.Errorf("the devices are %q", names)
	}
}

func TestTheSoundReturnsWithItsServer(t *testing.T) {
	m := newMachine(t, "", Choice{})
	lead := m.lead()
	for _, want := range []string{"no sound device (refused)", "the sound device is gone (refused)"} {
		m.down = true
		m.run(5 * time.Second)
		if err := m.errAt(m.now); err == nil || err.Error() != want || m.Status().Device != "" {
			t.Errorf("the error is %v on %q", err, m.Status().Device)
		}
		m.down = false
		m.run(retryPeriod + time.Second)
		m.expect("Speakers", 320)
	}
	if moved := m.lead() - lead; moved.Abs() > ms {
		t.Errorf("the song has moved by %v", moved)
	}
}

func TestAProgramThatWasFrozenDoesNotRenderWhatItMissed(t *testing.T) {
	m := newMachine(t, "", Choice{})
	m.run(time.Second)
	m.ports[0].cycleDue += time.Hour
	m.now += time.Hour
	m.run(time.Second)
	m.expect("Speakers", 320)
	if m.sound.frames > 3*Rate {
		t.Errorf("%d frames were rendered", m.sound.frames)
	}
}

func TestADriversCycleIsFoundThroughSplitAndLateCallbacks(t *testing.T) {
	for cycle, callbacks := range map[int][]int{64: {64}, 512: {512}, 1024: {512, 512}, 1200: {512, 512, 176}} {
		var meter cycleMeter
		for i := range 100 {
			now := Duration(int64(i * cycle))
			switch i % 10 {
			case 7: // is missed, and made up for by the next
			case 8:
				meter.note(now, 2*cycle)
			default:
				for j, frames := range callbacks {
					meter.note(now+time.Duration(j)*ms, frames)
				}
			}
			if i > 1 && meter.cycle != cycle {
				t.Fatalf("after %d requests the cycle is %d, want %d", i, meter.cycle, cycle)
			}
		}
	}
}

func TestAnOutputMayBeClosedTwice(t *testing.T) {
	output := openOutput(NewTransport(), "", Choice{}, nil)
	output.Close()
	output.Close()
	select {
	case <-output.closed:
	default:
		t.Error("the supervisor is still running")
	}
}
