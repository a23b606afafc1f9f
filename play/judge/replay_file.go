package judge

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// A replay file is this heading and its version on one line, a Replay as JSON in a zlib stream,
// and a big-endian CRC-32 of all that. The JSON uses the names of the Go fields of Replay,
// Chart, Rules and Input, so renaming one of those takes a new version.
const (
	replayHeading = "Stavefall replay "
	replayVersion = 1
)

// ReplayExt ends the names of replay files.
const ReplayExt = ".replay"

// Encode returns the replay as a file.
func (r Replay) Encode() ([]byte, error) {
	file := bytes.NewBufferString(replayHeading + strconv.Itoa(replayVersion) + "\n")
	packer := zlib.NewWriter(file)
	if err := json.NewEncoder(packer).Encode(r); err != nil {
		return nil, err
	}
	if err := packer.Close(); err != nil {
		return nil, err
	}
	return binary.BigEndian.AppendUint32(file.Bytes(), crc32.ChecksumIEEE(file.Bytes())), nil
}

// DecodeReplay reads a replay file. What it returns is safe to judge and to draw.
func DecodeReplay(file []byte) (Replay, error) {
	rest, isReplay := bytes.CutPrefix(file, []byte(replayHeading))
	if !isReplay {
		return Replay{}, errors.New("not a Stavefall replay")
	}
	versionText, body, _ := bytes.Cut(rest, []byte("\n"))
	if version, _ := strconv.Atoi(string(versionText)); version > replayVersion {
		return Replay{}, fmt.Errorf("replay format %d needs a newer release of Stavefall", version)
	}
	end := len(file) - crc32.Size
	if len(body) < crc32.Size || crc32.ChecksumIEEE(file[:end]) != binary.BigEndian.Uint32(file[end:]) {
		return Replay{}, errors.New("the replay is damaged: its checksum is wrong")
	}
	r, err := unpackReplay(body)
	if err != nil {
		return Replay{}, fmt.Errorf("the replay is damaged: %w", err)
	}
	return r, nil
}

func unpackReplay(body []byte) (Replay, error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(body))
	if err != nil {
		return Replay{}, err
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, limit.Replay.Bytes+1))
	if err != nil {
		return Replay{}, err
	}
	if err := limit.Replay.Check(int64(len(data))); err != nil {
		return Replay{}, err
	}
	var r Replay
	if err := json.Unmarshal(data, &r); err != nil {
		return Replay{}, err
	}
	return r, r.check()
}

// check refuses a replay that no play could have written.
func (r Replay) check() error {
	if r.Chart.Lanes < 1 || r.Chart.Lanes > chart.PianoLanes {
		return fmt.Errorf("it has %d lanes", r.Chart.Lanes)
	}
	spanFits := fitsSong(r.Span.From) && fitsSong(r.Span.To) && r.Span.Length() > 0
	if !isPlayable(r.Speed) || !spanFits || r.Rules.Widest() <= 0 {
		return errors.New("its speed, span or rules are impossible")
	}
	if err := r.checkNotes(r.Chart.Notes); err != nil {
		return err
	}
	if err := r.checkNotes(r.Chart.Given); err != nil {
		return err
	}
	if err := r.checkExtras(); err != nil {
		return err
	}
	for i, in := range r.Inputs {
		if !fitsSong(in.Time) || !r.hasLane(in.Lane) || in.Kind == Speed && !isPlayable(in.Speed) {
			return fmt.Errorf("input %d is impossible", i+1)
		}
	}
	return nil
}

func (r Replay) checkNotes(notes []chart.LaneNote) error {
	for i, n := range notes {
		inOrder := i == 0 || n.Time >= notes[i-1].Time
		fits := fitsSong(n.Time) && n.Length >= 0 && fitsSong(n.Length) && fitsSong(n.Sounds)
		if !inOrder || !fits || !r.hasLane(n.Lane) || n.Hand > chart.LeftHand || n.Kind > chart.Open {
			return fmt.Errorf("note %d has an impossible time, lane, hand or kind", i+1)
		}
	}
	return nil
}

// checkExtras checks what another game's chart has besides its notes.
func (r Replay) checkExtras() error {
	c := r.Chart
	hasKind := func(n chart.LaneNote) bool { return n.Kind != chart.Plain }
	if c.Piano() && (len(c.Hazards)+len(c.StarPower) > 0 || !c.Scroll.Steady() || slices.ContainsFunc(c.Notes, hasKind)) {
		return errors.New("its piano lanes have what only another game's chart can")
	}
	isRate := func(rate float64) bool { return math.Abs(rate) <= chart.FastestScroll }
	checkPhrase := func(p chart.Span) (chart.Span, bool) { return p, true }
	return cmp.Or(
		checkTimeline("hazard", c.Hazards, func(h chart.Hazard) (chart.Span, bool) {
			return chart.Span{From: h.Time, To: h.Time}, r.hasLane(h.Lane) && h.Kind <= chart.FakeMine && h.Length >= 0 && fitsSong(h.Length)
		}),
		checkTimeline("star power phrase", c.StarPower, checkPhrase),
		checkTimeline("solo", c.Solos, checkPhrase),
		checkTimeline("scroll change", c.Scroll.Changes, func(s chart.ScrollChange) (chart.Span, bool) {
			return chart.Span{From: s.Time, To: s.Time}, isRate(s.Rate)
		}),
		checkTimeline("zoom", c.Scroll.Zooms, func(z chart.ScrollZoom) (chart.Span, bool) {
			return chart.Span{From: z.Time, To: z.Time}, isRate(z.Factor) && fitsSong(z.Over)
		}),
	)
}

// checkTimeline refuses a list unless each item is valid, and takes up a span of the song that follows the one before.
func checkTimeline[T any](name string, items []T, check func(T) (_ chart.Span, valid bool)) error {
	reached := time.Duration(math.MinInt64)
	for i, item := range items {
		span, valid := check(item)
		if !valid || span.From < reached || span.To < span.From || !fitsSong(span.From) || !fitsSong(span.To) {
			return fmt.Errorf("%s %d is impossible", name, i+1)
		}
		reached = span.To
	}
	return nil
}

func (r Replay) hasLane(lane int) bool { return lane >= 0 && lane < r.Chart.Lanes }

func fitsSong(t time.Duration) bool { return t.Abs() <= 2*limit.SongLength }

func isPlayable(speed float64) bool { return speed >= 0.01 && speed <= 100 }
