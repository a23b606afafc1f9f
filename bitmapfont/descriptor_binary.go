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

// The blocks of the binary form, and the sizes of their records.
const (
	commonBlock, commonSize   = 2, 11
	pagesBlock                = 3
	charsBlock, charSize      = 4, 20
	kerningBlock, kerningSize = 5, 10

	binaryVersion = 3
	blockHeader   = 5
)

var errCutShort = errors.New("the file is cut short")

// parseBinary reads what follows "BMF".
func (d *Descriptor) parseBinary(data []byte) error {
	if len(data) == 0 || data[0] != binaryVersion {
		return fmt.Errorf("only version %d of the binary form can be read", binaryVersion)
	}
	for data = data[1:]; len(data) > 0; {
		if len(data) < blockHeader || int64(binary.LittleEndian.Uint32(data[1:])) > int64(len(data)-blockHeader) {
			return errCutShort
		}
		end := blockHeader + int(binary.LittleEndian.Uint32(data[1:]))
		if err := d.addBlock(data[0], data[blockHeader:end]); err != nil {
			return err
		}
		data = data[end:]
	}
	return nil
}

func (d *Descriptor) addBlock(kind byte, block []byte) error {
	unsigned := func(b []byte) int { return int(binary.LittleEndian.Uint16(b)) }
	signed := func(b []byte) int { return int(int16(unsigned(b))) }
	id := func(b []byte) rune { return rune(binary.LittleEndian.Uint32(b)) }
	switch {
	case kind == commonBlock && len(block) < commonSize, kind == charsBlock && len(block)%charSize != 0, kind == kerningBlock && len(block)%kerningSize != 0:
		return errCutShort
	case kind == commonBlock:
		const packed = 0x81 // the format numbers the bits of its flags from the top, and writers differ
		d.LineHeight, d.Base, d.Packed = unsigned(block), unsigned(block[2:]), block[10]&packed != 0
	case kind == pagesBlock:
		for name := range bytes.FieldsFuncSeq(block, func(r rune) bool { return r == 0 }) {
			d.Pages[len(d.Pages)] = Page{File: text.Decode(name, "")}
		}
	case kind == charsBlock:
		for b := range slices.Chunk(block, charSize) {
			d.Chars[id(b)] = Char{
				ID: id(b), Area: area(unsigned(b[4:]), unsigned(b[6:]), unsigned(b[8:]), unsigned(b[10:])),
				Offset: image.Pt(signed(b[12:]), signed(b[14:])), Advance: signed(b[16:]), Page: int(b[18]), Channel: int(b[19]),
			}
		}
	case kind == kerningBlock:
		for b := range slices.Chunk(block, kerningSize) {
			d.Pairs[[2]rune{id(b), id(b[4:])}] = float32(signed(b[8:]))
		}
	}
	return nil
}
