//go:build cgo

package audio

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"
)

const openPatience = 3 * time.Second

// device feeds oto directly: beep's speaker is 16-bit, overfills its buffer and hides the play position.
type device struct {
	context *oto.Context
	player  *oto.Player
	target  func() int // frames
	fill    func(out []byte, waitingFrames int) int
}

func openDevice(driverFrames int, target func() int, fill func(out []byte, waitingFrames int) int) (*device, error) {
	quietDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: Rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: Duration(int64(driverFrames)) + time.Microsecond, // oto rounds down
	})
	if err != nil {
		return nil, noDevice(err)
	}
	select {
	case <-ready:
	case <-time.After(openPatience):
		return nil, errors.New("the sound device does not answer")
	}
	if err := context.Err(); err != nil {
		return nil, noDevice(err)
	}
	d := &device{context: context, target: target, fill: fill}
	d.player = context.NewPlayer(d)
	d.player.SetBufferSize(target() * frameBytes)
	d.player.Play()
	return d, nil
}

// Read is called by oto whenever its buffer has room.
func (d *device) Read(out []byte) (int, error) {
	written := d.fill(out, d.player.BufferedSize()/frameBytes)
	d.player.SetBufferSize(d.target() * frameBytes)
	return written, nil
}

// noDevice keeps only the first cause, since oto lists every ALSA device that it has tried.
func noDevice(err error) error {
	cause, _, _ := strings.Cut(err.Error(), `, "`)
	if _, after, listed := strings.Cut(cause, `": `); listed {
		cause = after
	}
	return fmt.Errorf("no sound device (%s)", cause)
}

func (d *device) err() error {
	if err := d.context.Err(); err != nil {
		return fmt.Errorf("the sound device failed: %w", err)
	}
	return nil
}

func (d *device) stop() { d.player.Pause() }
