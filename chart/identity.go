package chart

import (
	"fmt"
	"strconv"
	"time"
)

// Hash names a song or a chart by its notes. Scores are stored under it, so the way that it is
// worked out never changes.
type Hash uint64

// ID returns the song's id: a hash of when each sounding note starts, and its pitch. A song keeps
// it when it is moved, renamed, retitled or saved with its tracks in another order, and when it is played in another key.
// With no sounding notes, its authored charts are hashed.
func (s *Song) ID() Hash {
	var sum Hash
	for _, part := range s.Untransposed().Parts {
		for _, n := range part.Notes {
			sum += NoteHash(n.Time, n.Pitch, part.Drums)
		}
	}
	if len(s.Parts) == 0 {
		for _, c := range s.Charts {
			sum += c.Hash()
		}
	}
	return sum
}

// NoteHash returns one sounding note's share of a song's id. The id is the sum of these.
func NoteHash(start time.Duration, pitch uint8, drum bool) Hash {
	key := int64(pitch)
	if drum {
		key |= 1 << 8
	}
	return Hash(0).with(start.Milliseconds()).with(key)
}

// Hash returns a hash of all that is judged: the lanes, and each note's time, length and lane.
func (c Chart) Hash() Hash {
	hash := Hash(0).with(int64(c.Lanes))
	if c.UntimedReleases {
		hash = hash.with(-1)
	}
	for _, n := range c.Notes {
		hash = hash.with(int64(n.Time)).with(int64(n.Length)).with(int64(n.Lane))
	}
	return hash
}

// with returns the hash with n mixed in, by one step of SplitMix64.
func (h Hash) with(n int64) Hash {
	h = (h ^ Hash(n)) + 0x9e3779b97f4a7c15
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return h ^ h>>31
}

func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// MarshalText writes the hash as 16 hexadecimal digits.
func (h Hash) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (h *Hash) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	*h = Hash(n)
	return err
}
