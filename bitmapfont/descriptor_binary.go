package bitmapfont

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/stavefall/stavefall/internal/text"
)

// The binary form starts with binaryMagic and a version. Blocks follow, each a kind, a length and data.
const (
	binaryMagic     = "BMF"
	binaryVersion   = 3
	blockHeaderSize = 5
)

// The kinds of block.
const (
	commonBlock  = 2
	pagesBlock   = 3
	charsBlock   = 4
	kerningBlock = 5
)

// The bytes that are read of the common block, and the sizes of the other blocks' records.
const (
	commonSize  = 11
	charSize    = 20
	kerningSize = 10
)

var errCutShort = errors.New("the file is cut short")

// parseBinary reads what follows binaryMagic.
func (d *descriptor) parseBinary(data []byte) error {
	if len(data) == 0 || data[0] != binaryVersion {
		return fmt.Errorf("only version %d of the binary form can be read", binaryVersion)
	}
	data = data[1:]
	for len(data) > 0 {
		if len(data) < blockHeaderSize {
			return errCutShort
		}
		end := blockHeaderSize + int64(binary.LittleEndian.Uint32(data[1:]))
		if end > int64(len(data)) {
			return errCutShort
		}
		if err := d.addBlock(data[0], data[blockHeaderSize:end]); err != nil {
			return err
		}
		data = data[end:]
	}
	return nil
}

func (d *descriptor) addBlock(kind byte, block []byte) error {
	switch kind {
	case commonBlock:
		if len(block) < commonSize {
			return errCutShort
		}
		const packedBits = 0x81 // the format numbers its flags from the top bit, and writers disagree on that
		d.LineHeight = unsigned16(block)
		d.Base = unsigned16(block[2:])
		d.Packed = block[10]&packedBits != 0
	case pagesBlock:
		for name := range bytes.FieldsFuncSeq(block, func(r rune) bool { return r == 0 }) {
			d.Pages[len(d.Pages)] = pageFile{File: text.Decode(name, "")}
		}
	case charsBlock:
		if len(block)%charSize != 0 {
			return errCutShort
		}
		for b := range slices.Chunk(block, charSize) {
			d.Chars[rune32(b)] = charRecord{
				ID:      rune32(b),
				Area:    rectAt(unsigned16(b[4:]), unsigned16(b[6:]), unsigned16(b[8:]), unsigned16(b[10:])),
				Offset:  image.Pt(signed16(b[12:]), signed16(b[14:])),
				Advance: signed16(b[16:]),
				Page:    int(b[18]),
				Channel: int(b[19]),
			}
		}
	case kerningBlock:
		if len(block)%kerningSize != 0 {
			return errCutShort
		}
		for b := range slices.Chunk(block, kerningSize) {
			d.Pairs[[2]rune{rune32(b), rune32(b[4:])}] = float32(signed16(b[8:]))
		}
	}
	return nil
}

func unsigned16(b []byte) int { return int(binary.LittleEndian.Uint16(b)) }
func signed16(b []byte) int   { return int(int16(binary.LittleEndian.Uint16(b))) }
func rune32(b []byte) rune    { return rune(binary.LittleEndian.Uint32(b)) }
