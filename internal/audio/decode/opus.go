package decode

import (
	"errors"
	"math"
	"slices"

	"github.com/pion/opus"
)

var opusMagic = []byte("OpusHead")

const (
	opusRate    = 48000
	opusLongest = 5760 // frames in a packet
	opusSettle  = 16   // packets: four times the 80 ms that the format asks for, at their usual length
)

type opusDecoder struct {
	decoder  opus.Decoder
	channels int
	gain     float32
}

// openOpus also returns how many frames at the start are the encoder's delay.
func openOpus(header []byte, l *layout) (d packetDecoder, preSkip int64, err error) {
	const ( // where the header has its fields
		channelsAt = 9
		preSkipAt  = 10
		gainAt     = 16 // in 256ths of a decibel
		mappingAt  = 18
		streamsAt  = 19 // only with a mapping
	)
	if len(header) <= mappingAt {
		return nil, 0, errors.New("the Opus header is damaged")
	}
	l.rate = opusRate
	l.channels = int(header[channelsAt])
	if err := l.check(); err != nil {
		return nil, 0, err
	}
	if len(header) > streamsAt && header[mappingAt] != 0 && header[streamsAt] != 1 {
		return nil, 0, errors.New("it keeps its Opus channels in separate streams: save it as ordinary stereo")
	}
	decoder, err := opus.NewDecoderWithOutput(opusRate, l.channels)
	decibels := float64(int16(le.Uint16(header[gainAt:]))) / 256
	d = &opusDecoder{decoder: decoder, channels: l.channels, gain: float32(math.Pow(10, decibels/20))}
	return d, int64(le.Uint16(header[preSkipAt:])), err
}

func (d *opusDecoder) restart() int {
	d.decoder, _ = opus.NewDecoderWithOutput(opusRate, d.channels) // openOpus saw it succeed
	return opusSettle
}

func (d *opusDecoder) appendPacket(samples []float32, packet []byte) ([]float32, error) {
	samples = slices.Grow(samples, opusLongest*d.channels)
	fresh := samples[len(samples):][:opusLongest*d.channels]
	frames, err := d.decoder.DecodeToFloat32(packet, fresh)
	if err != nil {
		return samples, err
	}
	for i := range fresh[:frames*d.channels] {
		fresh[i] *= d.gain
	}
	return samples[:len(samples)+frames*d.channels], nil
}
