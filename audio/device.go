//go:build cgo

package audio

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ebitengine/oto/v3"
)

const openTimeout = 3 * time.Second

// device feeds oto directly: beep's speaker is 16-bit, overfills its buffer and hides the play position.
type device struct {
	context *oto.Context
	player  *oto.Player
	target  func() int // how many frames to keep ready for the driver
	fill    func(out []byte, waitingFrames int) (bytes int)
}

func openDevice(driverFrames int, target func() int, fill func(out []byte, waitingFrames int) int) (*device, error) {
	quietDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   Rate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		BufferSize:   Duration(int64(driverFrames)) + time.Microsecond, // oto rounds down
	})
	if err != nil {
		return nil, noDevice(err)
	}
	select {
	case <-ready:
	case <-time.After(openTimeout):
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

// noDevice shortens oto's error to its first cause. In full it names every ALSA device that was tried:
//
//	oto: ALSA error at snd_pcm_open: "default": Connection refused, "plug:default": Host is down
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
