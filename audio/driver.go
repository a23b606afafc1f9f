package audio

import "time"

// connector connects to one of the system's ways to play sound.
type connector func() (driver, error)

// driver is a connection to a sound server or to the system's sound cards. Any of its calls may block.
type driver interface {
	name() string
	// devices lists what is plugged in now. An error means that the connection is lost.
	devices() ([]device, error)
	// listPeriod is how often devices may be called without wasting the processor.
	listPeriod() time.Duration
	// open prepares a device with a buffer of about so many frames. Once it is started, it calls fill
	// on a thread of its own, with silence to overwrite: left and right samples in turn, at Rate.
	open(d device, buffer int, fill func(out []float32)) (port, error)
	close()
}

// device is somewhere that sound can be played.
type device struct {
	name      string // as the player sees it
	id        string // as the driver knows it
	isDefault bool
}

// port is a device that a driver has opened.
type port interface {
	start() error
	// queue returns where the sound waits after a prompt callback, given the frames that the driver takes at a time.
	queue(cycle int) queue
	// measure asks the system again for what queue depends on.
	measure()
	close()
}

// queue is the way from a callback to the speaker.
type queue struct {
	reserve   time.Duration // the sound that covers the wait for the next callback
	beyond    time.Duration // the rest of the time until the callback's last frame is heard
	uncounted time.Duration // the part of all that which the clock leaves to the player's sound offset
}
