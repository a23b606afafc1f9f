package decode

import (
	"errors"
	"math"
)

// adpcmCodec reads the two kinds of 4-bit ADPCM that Windows wrote into WAV files, and that old BMS songs are full of.
// Each run is one block: a header for each channel, and then a nibble for each further sample.
type adpcmCodec struct {
	adpcmKind
	data      []byte
	channels  int
	blockSize int // in bytes
	samples   []float32
}

// adpcmKind is what differs between Microsoft's ADPCM and IMA's.
type adpcmKind struct {
	headerSize   int // in bytes, for each channel
	headerFrames int // that the header holds as they are
	// decodeChannel fills in one channel of a block's interleaved samples.
	decodeChannel func(samples []float32, block []byte, channel, channels int) error
}

var adpcmKinds = map[uint16]adpcmKind{
	wavMicrosoftADPCM: {headerSize: 7, headerFrames: 2, decodeChannel: decodeMicrosoft},
	wavIMAADPCM:       {headerSize: 4, headerFrames: 1, decodeChannel: decodeIMA},
}

func openADPCM(kind adpcmKind, data []byte, blockSize int, l *layout) (codec, error) {
	if err := l.check(); err != nil {
		return nil, err
	}
	c := &adpcmCodec{adpcmKind: kind, data: data, channels: l.channels, blockSize: blockSize}
	if c.framesIn(blockSize) == 0 {
		return nil, errWAVHeader
	}
	c.samples = make([]float32, c.framesIn(blockSize)*c.channels)
	for left := len(data); c.framesIn(left) > 0; left -= blockSize {
		l.starts = append(l.starts, l.length)
		l.length += int64(c.framesIn(min(left, blockSize)))
	}
	return c, nil
}

// framesIn returns how many frames a block of some bytes holds.
func (c *adpcmCodec) framesIn(bytes int) int {
	body := bytes - c.headerSize*c.channels
	if body < 0 {
		return 0
	}
	return c.headerFrames + 2*body/c.channels
}

func (*adpcmCodec) prime(int) {}

func (c *adpcmCodec) decode(run int) (int64, []float32, error) {
	block := c.data[run*c.blockSize:]
	block = block[:min(len(block), c.blockSize)]
	samples := c.samples[:c.framesIn(len(block))*c.channels]
	for channel := range c.channels {
		if err := c.decodeChannel(samples, block, channel, c.channels); err != nil {
			return 0, nil, err
		}
	}
	return int64(run * c.framesIn(c.blockSize)), samples, nil
}

var errADPCMBlock = errors.New("the block's header is out of range")

// Microsoft's weights of the last two samples, and the factors by which each nibble changes the step. 256 is one.
var (
	microsoftPredictors = [...][2]int{{256, 0}, {512, -256}, {0, 0}, {192, 64}, {240, 0}, {460, -208}, {392, -232}}
	microsoftAdaptation = [16]int{230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230}
)

// decodeMicrosoft reads a block whose header has each field for all channels in turn, and whose nibbles, high first,
// go round the channels.
func decodeMicrosoft(samples []float32, block []byte, channel, channels int) error {
	const leastStep, mostStep = 16, math.MaxInt32 / 768
	if int(block[channel]) >= len(microsoftPredictors) {
		return errADPCMBlock
	}
	weights := microsoftPredictors[block[channel]]
	field := func(index int) int { return int(int16(le.Uint16(block[channels+2*(index*channels+channel):]))) }
	step, last, earlier := field(0), field(1), field(2)
	samples[channel] = float32(earlier) / fullScale16
	samples[channels+channel] = float32(last) / fullScale16
	body := block[7*channels:]
	for i := channel; 2*channels+i < len(samples); i += channels {
		nibble := body[i/2] >> (4 - i%2*4) & 15
		signed := int(int8(nibble<<4) >> 4)
		earlier, last = last, clamp16((last*weights[0]+earlier*weights[1])/256+signed*step)
		step = min(max(leastStep, step*microsoftAdaptation[nibble]>>8), mostStep)
		samples[2*channels+i] = float32(last) / fullScale16
	}
	return nil
}

// IMA's steps, and how far along them each size of nibble moves.
var (
	imaSteps = [...]int{
		7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
		130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
		1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
		7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
	}
	imaMoves = [8]int{-1, -1, -1, -1, 2, 4, 6, 8}
)

// decodeIMA reads a block in which the channels take turns at words of four bytes: a header, and then nibbles, low first.
func decodeIMA(samples []float32, block []byte, channel, channels int) error {
	const word, wordNibbles = 4, 8
	last := int(int16(le.Uint16(block[word*channel:])))
	index := int(block[word*channel+2])
	if index >= len(imaSteps) {
		return errADPCMBlock
	}
	samples[channel] = float32(last) / fullScale16
	for i := 0; (i+1)*channels < len(samples); i++ {
		if at := word*((1+i/wordNibbles)*channels+channel) + i%wordNibbles/2; at < len(block) { // the last block may end within a word
			nibble := int(block[at] >> (i % 2 * 4) & 15)
			change := (2*(nibble&7) + 1) * imaSteps[index] >> 3
			if nibble&8 != 0 {
				change = -change
			}
			last = clamp16(last + change)
			index = min(max(index+imaMoves[nibble&7], 0), len(imaSteps)-1)
		}
		samples[(i+1)*channels+channel] = float32(last) / fullScale16
	}
	return nil
}

func clamp16(sample int) int { return min(max(sample, math.MinInt16), math.MaxInt16) }
