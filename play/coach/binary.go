package coach

import (
	"encoding/binary"
	"time"
)

// storedBar is a bar as it is encoded.
type storedBar struct {
	Number, First, End, Sittings int32
	Skill, Shown                 float64
	Proven                       int64 // in nanoseconds since 1970, or 0 for never
}

// MarshalBinary encodes what a coach has concluded, so that its mastery and its due bars can be had
// again without the song and the history. The encoding is for caches: it may change with any release.
func (c *Coach) MarshalBinary() ([]byte, error) {
	stored := make([]storedBar, len(c.bars))
	for i, b := range c.bars {
		stored[i] = storedBar{
			Number: int32(b.number), First: int32(b.first), End: int32(b.end),
			Sittings: int32(b.sittings), Skill: b.skill, Shown: b.shown,
		}
		if !b.proven.IsZero() {
			stored[i].Proven = b.proven.UnixNano()
		}
	}
	return binary.Append(nil, binary.LittleEndian, stored)
}

// UnmarshalBinary is the reverse of MarshalBinary.
func (c *Coach) UnmarshalBinary(data []byte) error {
	stored := make([]storedBar, len(data)/binary.Size(storedBar{}))
	if _, err := binary.Decode(data, binary.LittleEndian, stored); err != nil {
		return err
	}
	c.bars = make([]bar, len(stored))
	for i, s := range stored {
		c.bars[i] = bar{
			barNotes: barNotes{number: int(s.Number), first: int(s.First), end: int(s.End)},
			sittings: int(s.Sittings), skill: s.Skill, shown: s.Shown,
		}
		if s.Proven != 0 {
			c.bars[i].proven = time.Unix(0, s.Proven)
		}
	}
	return nil
}
