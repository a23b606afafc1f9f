package coach

import (
	"encoding/binary"
	"time"
)

// conclusion is all that a bar's mastery, and whether it is due, depend on.
type conclusion struct {
	Number, Sittings int32
	Skill, Shown     float64
	Proven, Latest   int64 // in nanoseconds since 1970, or 0 for never
}

// Conclusions returns a coach who knows the same mastery and due bars, but cannot drill or take in more attempts.
// It holds neither the notes nor the history, so it is small.
func (c *Coach) Conclusions() *Coach { return &Coach{bars: barsFrom(c.conclusions())} }

// MarshalBinary encodes a coach's Conclusions. The encoding is for caches: it may change with any release.
func (c *Coach) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, c.conclusions())
}

// UnmarshalBinary is the reverse of MarshalBinary.
func (c *Coach) UnmarshalBinary(data []byte) error {
	conclusions := make([]conclusion, len(data)/binary.Size(conclusion{}))
	_, err := binary.Decode(data, binary.LittleEndian, conclusions)
	*c = Coach{bars: barsFrom(conclusions)}
	return err
}

func (c *Coach) conclusions() []conclusion {
	encode := func(t time.Time) int64 {
		if t.IsZero() {
			return 0
		}
		return t.UnixNano()
	}
	conclusions := make([]conclusion, len(c.bars))
	for i := range c.bars {
		b := &c.bars[i]
		conclusions[i] = conclusion{
			Number: int32(b.number), Sittings: int32(b.sittings), Skill: b.skill, Shown: b.shown,
			Proven: encode(b.proven), Latest: encode(b.latest),
		}
	}
	return conclusions
}

func barsFrom(conclusions []conclusion) []bar {
	decode := func(nanoseconds int64) time.Time {
		if nanoseconds == 0 {
			return time.Time{}
		}
		return time.Unix(0, nanoseconds)
	}
	bars := make([]bar, len(conclusions))
	for i, c := range conclusions {
		bars[i] = bar{
			barNotes: barNotes{number: int(c.Number)}, sittings: int(c.Sittings), skill: c.Skill, shown: c.Shown,
			proven: decode(c.Proven), groundwork: groundwork{latest: decode(c.Latest)},
		}
	}
	return bars
}
