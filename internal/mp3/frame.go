package mp3

// The values of a header's version field.
const (
	mpeg25 = 0
	mpeg2  = 2
	mpeg1  = 3
)

// What a header's fields stand for. Zero marks a value that is reserved, or a free bit rate.
var (
	sampleRates = [4][4]int{
		mpeg1:  {44100, 48000, 32000},
		mpeg2:  {22050, 24000, 16000},
		mpeg25: {11025, 12000, 8000},
	}
	mpeg1Kilobits = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	mpeg2Kilobits = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

// Header describes one frame. The zero Header stands for no frame.
type Header struct {
	Rate    int // samples a second
	Samples int // in each channel
	Size    int // bytes in the whole frame

	mainData int // bytes before the main data: the header and the side information
}

// ReadHeader returns the zero Header unless data starts with a whole frame of layer III.
func ReadHeader(data []byte) Header {
	const headerSize = 4
	if len(data) < headerSize || data[0] != 0xFF || data[1]&0xE6 != 0xE2 { // the sync bits, and the layer
		return Header{}
	}
	version := data[1] >> 3 & 3
	rate := sampleRates[version][data[2]>>2&3]
	padding := int(data[2] >> 1 & 1)
	mono := data[3]>>6 == 3

	samples := 576
	kilobits := mpeg2Kilobits[data[2]>>4]
	if version == mpeg1 {
		samples = 1152
		kilobits = mpeg1Kilobits[data[2]>>4]
	}
	if rate == 0 || kilobits == 0 {
		return Header{}
	}
	size := samples*kilobits*1000/8/rate + padding
	if size > len(data) {
		return Header{}
	}
	return Header{Rate: rate, Samples: samples, Size: size, mainData: headerSize + sideInfoSize(version, mono)}
}

func sideInfoSize(version byte, mono bool) int {
	switch {
	case version == mpeg1 && !mono:
		return 32
	case version != mpeg1 && mono:
		return 9
	}
	return 17
}

// FindFrame returns the offset and the header of the first frame with the given rate, or with any if
// that is 0. Other data may look like one frame, so more of them must follow it.
func FindFrame(data []byte, rate int) (int, Header) {
	const convincing = 4 // frames in a row
	for at := range data {
		first := ReadHeader(data[at:])
		if first.Size == 0 || rate != 0 && first.Rate != rate {
			continue
		}
		rest := data[at:]
		found := 0
		for h := first; h.Rate == first.Rate && found < convincing; h = ReadHeader(rest) {
			rest = rest[h.Size:]
			found++
		}
		if found == convincing || found > 1 && len(rest) == 0 {
			return at, first
		}
	}
	return 0, Header{}
}
