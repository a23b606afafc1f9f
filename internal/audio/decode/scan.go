package decode

import (
	"time"

	"github.com/stavefall/stavefall/chart"
)

// Scanner reads an audio file from start to end, in mono and at the file's own rate. It is for analysis.
type Scanner struct {
	reader *reader
	next   int64 // frame
	mono   []float32
}

// Scan opens a stem, which is timed as it would be played. The error names the file.
func Scan(stem chart.Stem, start chart.MP3Start) (*Scanner, error) {
	r, err := readStem(stem, start)
	if err != nil {
		return nil, err
	}
	return &Scanner{reader: r}, nil
}

// Rate returns the file's samples a second.
func (s *Scanner) Rate() int { return s.reader.rate }

// Length returns how long the file lasts.
func (s *Scanner) Length() time.Duration {
	return time.Duration(float64(s.reader.length) / float64(s.reader.rate) * float64(time.Second))
}

// Next returns some more samples, valid until the next call, or none at the end of the file.
func (s *Scanner) Next() []float32 {
	end := min(s.next+batchFrames, s.reader.length)
	s.mono = s.mono[:0]
	for _, f := range s.reader.read(s.next, end) {
		s.mono = append(s.mono, (f[0]+f[1])/2)
	}
	s.next = end
	return s.mono
}

// Err returns the first damage met so far, which was read as silence.
func (s *Scanner) Err() error { return s.reader.err() }
