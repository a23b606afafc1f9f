package decode

import (
	"bytes"
	"errors"
	"slices"

	"github.com/jfreymuth/vorbis"
)

var (
	vorbisMagic      = []byte("\x01vorbis")
	vorbisSetupMagic = []byte("\x05vorbis")
	errVorbisHeaders = errors.New("the Vorbis headers are damaged")
)

type vorbisDecoder struct{ vorbis.Decoder }

// openVorbis leaves out the header of comments, which may hold a large picture and is not needed.
func openVorbis(identification, setup []byte, l *layout) (packetDecoder, error) {
	// The decoder takes any header in any place, and allocates for as many comments as one of those declares.
	if !bytes.HasPrefix(identification, vorbisMagic) || !bytes.HasPrefix(setup, vorbisSetupMagic) {
		return nil, errVorbisHeaders
	}
	d := &vorbisDecoder{}
	if d.ReadHeader(identification) != nil {
		return nil, errVorbisHeaders
	}
	l.rate = d.SampleRate()
	l.channels = d.Channels()
	if err := l.check(); err != nil { // before the setup, which takes memory for every channel
		return nil, err
	}
	setup, ok := safeSetup(setup)
	if !ok || d.ReadHeader(setup) != nil || !d.HeadersRead() {
		return nil, errVorbisHeaders
	}
	return d, nil
}

func (d *vorbisDecoder) restart() int {
	d.Clear()
	return 1
}

func (d *vorbisDecoder) appendPacket(samples []float32, packet []byte) ([]float32, error) {
	samples = slices.Grow(samples, d.BufferSize())
	decoded, err := d.DecodeInto(packet, samples[len(samples):cap(samples)])
	return samples[:len(samples)+len(decoded)], err
}
