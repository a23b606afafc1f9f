package audio

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

// pretendDevice takes a period from its output at even times, as oto does.
type pretendDevice struct {
	*Output
	period, waiting int
	now, taken      time.Duration
}

func newPretendDevice(cache string, period int) *pretendDevice {
	d := &pretendDevice{Output: &Output{streamer: NewTransport()}, period: period, now: time.Second}
	d.buffers.load(cache)
	return d
}

// run plays for a while. Unless served, the callback does not get to run.
func (d *pretendDevice) run(length time.Duration, served bool) {
	out := make([]byte, largestTarget*frameBytes)
	for end := d.now + length; d.now < end; {
		frames := min(d.period, d.waiting)
		d.now += Duration(int64(d.period))
		d.taken += Duration(int64(frames))
		d.waiting -= frames
		if served {
			d.waiting += d.fillAt(d.now, out, d.waiting) / frameBytes
		}
	}
}

func (d *pretendDevice) dropOut() {
	d.run(120*time.Millisecond, false)
	d.run(2*time.Second, true)
}

func TestADropoutGrowsTheBufferAndTheClockStaysRight(t *testing.T) {
	d := newPretendDevice("", 256)
	d.run(2*time.Second, true)
	for _, want := range []int{512, 768, 1024} {
		audible := d.taken - Duration(512+256)
		if off := d.Heard(d.now) - audible; d.buffers.target() != want || off.Abs() > 50*time.Microsecond {
			t.Errorf("the target is %d, want %d, and the clock is off by %v", d.buffers.target(), want, off)
		}
		d.dropOut()
	}
}

func TestTheClockIsRightAsSoonAsTheSoundIsBack(t *testing.T) {
	d := newPretendDevice("", 256)
	d.run(2*time.Second, true)
	d.run(120*time.Millisecond, false)
	d.run(10*time.Millisecond, true)
	if off := d.Heard(d.now) - (d.taken - Duration(512+256)); off.Abs() > 50*time.Microsecond {
		t.Errorf("the clock is off by %v", off)
	}
}

func TestLateCallbacksAndLongStallsDoNotGrowTheBuffer(t *testing.T) {
	d := newPretendDevice("", 256)
	d.run(2*time.Second, true)
	for range 50 {
		d.run(time.Millisecond, false) // one period late, which the target covers
		d.run(100*time.Millisecond, true)
	}
	d.run(time.Minute, false)
	d.run(2*time.Second, true)
	if d.buffers.target() != 512 {
		t.Errorf("the target is %d", d.buffers.target())
	}
}

func TestTheBufferOutgrowsADriversLongPeriod(t *testing.T) {
	d := newPretendDevice("", 1024)
	d.run(10*time.Second, true)
	if d.buffers.target() != 1024 {
		t.Errorf("the target is %d", d.buffers.target())
	}
}

func TestABusyDayIsRememberedAndThenForgotten(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "cache")
	busy := newPretendDevice(cache, 256)
	busy.run(2*time.Second, true)
	busy.dropOut()
	busy.dropOut()
	must.Do(t, busy.buffers.save())
	for _, session := range []struct {
		length         time.Duration
		driver, target int
	}{{time.Second, 1024, 1024}, {time.Minute, 1024, 1024}, {time.Minute, 512, 768}, {time.Second, 512, 512}} {
		d := newPretendDevice(cache, 256)
		if d.buffers.driver() != session.driver || d.buffers.target() != session.target {
			t.Errorf("it starts with %d and %d, want %+v", d.buffers.driver(), d.buffers.target(), session)
		}
		d.run(session.length, true)
		must.Do(t, d.buffers.save())
	}
}

func TestASavedSizeThatIsDamagedIsReplacedAndOneThatIsNewerIsLeft(t *testing.T) {
	const newer, grown = `{"version":2,"frames":2048}`, `{"version":1,"frames":768}`
	for before, after := range map[string]string{`{"vers`: grown, `{"version":1,"frames":-7}`: grown, newer: newer} {
		path := filepath.Join(t.TempDir(), buffersFile)
		must.Do(t, os.WriteFile(path, []byte(before), 0o600))
		d := newPretendDevice(filepath.Dir(path), 256)
		d.run(2*time.Second, true)
		d.dropOut()
		must.Do(t, d.buffers.save())
		if string(must.Get(os.ReadFile(path))(t)) != after {
			t.Errorf("%s did not become %s", before, after)
		}
	}
}

func TestTheDeviceIsGivenBothChannelsAsFloats(t *testing.T) {
	output := &Output{streamer: constant(0.5, -0.25)}
	out := make([]byte, frameBytes)
	output.fill(out, 0)
	var got [2]float32
	must.Get(binary.Decode(out, binary.LittleEndian, &got))(t)
	if got != [2]float32{0.5, -0.25} {
		t.Errorf("the device is given %v", got)
	}
}
