//go:build cgo

package audio

import (
	"errors"
	"fmt"
	"time"

	"github.com/ebitengine/oto/v3"
)

const openPatience = 3 * time.Second

// device feeds oto directly: beep's speaker is 16-bit, overfills its buffer and hides the play position.
type device struct {
	context *oto.Context
	player  *oto.Player
	fill    func(out []byte, waitingFrames int) int
}

func openDevice(fill func(out []byte, waitingFrames int) int) (*device, error) {
	quietDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: Rate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: Duration(driverFrames) + time.Microsecond, // oto rounds down
	})
	if err != nil {
		return nil, fmt.Errorf("no sound device: %w", err)
	}
	select {
	case <-ready:
	case <-time.After(openPatience):
		return nil, errors.New("the sound device does not answer")
	}
	if err := context.Err(); err != nil {
		return nil, fmt.Errorf("no sound device: %w", err)
	}
	d := &device{context: context, fill: fill}
	d.player = context.NewPlayer(d)
	d.player.SetBufferSize(targetFrames * frameBytes)
	d.player.Play()
	return d, nil
}

// Read is called by oto whenever its buffer has room.
func (d *device) Read(out []byte) (int, error) {
	return d.fill(out, d.player.BufferedSize()/frameBytes), nil
}

func (d *device) err() error {
	if err := d.context.Err(); err != nil {
		return fmt.Errorf("the sound device failed: %w", err)
	}
	return nil
}

func (d *device) stop() { d.player.Pause() }
