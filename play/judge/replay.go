package judge

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/limit"
)

// A replay file is this heading and its version on one line, a Replay as JSON in a zlib stream,
// and a big-endian CRC-32 of all that. The JSON uses the names of the Go fields, here and in
// Chart, Rules and Input, so renaming one of those takes a new version.
const (
	replayHeading = "Stavefall replay "
	replayVersion = 1
)

// ReplayExt ends the names of replay files.
const ReplayExt = ".replay"

// ReplayLimit bounds a replay, packed or unpacked.
var ReplayLimit = limit.Size{Bytes: 256 << 20, Of: "a replay"}

// Replay is a play, whole. It carries its chart and rules, so it is judged the same without its
// song, and after the arranger has changed.
type Replay struct {
	Record
	File   string // the name of the song's file, without its folder
	Span   chart.Span
	Chart  chart.Chart // the notes that were judged
	Inputs []Input
}

// Record is what was played, when, and how it went.
type Record struct {
	Song                    chart.Hash
	Reading                 int `json:",omitempty"` // which way of reading songs gave that id; the profile sets it
	Title, Artist, PartName string
	Part                    string
	Lanes                   int
	Level                   chart.Level
	ChartHash               chart.Hash // of the whole chart, even if only some bars were played
	Rules                   Rules
	Speed                   float64 // the slowest of the play
	Ranked                  bool    // it can be a best: the whole song at full speed, unaided
	Complete                bool    `json:",omitempty"` // the whole song, unaided, at any speed: it can be a best at that speed
	Played                  time.Time
	Totals
}

// Totals is the result of a finished pass.
type Totals struct {
	Accuracy        float64
	Score, MaxCombo int
	Counts          [len(Judgements)]int // best first
}

// Totals returns what is kept of a tally.
func (t Tally) Totals() Totals {
	return Totals{t.Accuracy(), t.Score(), t.MaxCombo, [len(Judgements)]int(t.Counts[Perfect:])}
}

// Judge judges the replay again.
func (r Replay) Judge() *Judge { return Run(r.Chart, r.Rules, r.Inputs) }

// Verify returns an error unless the replay's inputs give the result that it claims.
func (r Replay) Verify() error {
	if got := r.Judge().Tally().Totals(); got != r.Totals {
		return fmt.Errorf("the replay claims %v, but its inputs give %v", r.Totals, got)
	}
	if r.Ranked && slices.ContainsFunc(r.Inputs, func(in Input) bool { return in.Kind == Speed && in.Speed < 1 }) {
		return errors.New("the replay claims full speed, but its inputs slow the song")
	}
	return nil
}

func (t Totals) String() string {
	return fmt.Sprintf("score %d, accuracy %v, max combo %d, judgements %v", t.Score, t.Accuracy, t.MaxCombo, t.Counts)
}

// Encode returns the replay as a file.
func (r Replay) Encode() ([]byte, error) {
	file := bytes.NewBufferString(replayHeading + strconv.Itoa(replayVersion) + "\n")
	packer := zlib.NewWriter(file)
	if err := errors.Join(json.NewEncoder(packer).Encode(r), packer.Close()); err != nil {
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
	written, body, _ := bytes.Cut(rest, []byte("\n"))
	if version, _ := strconv.Atoi(string(written)); version > replayVersion {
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

func unpackReplay(body []byte) (r Replay, err error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(body))
	if err != nil {
		return r, err
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, ReplayLimit.Bytes+1))
	if err := errors.Join(err, ReplayLimit.Check(int64(len(data)))); err != nil {
		return r, err
	}
	if err := json.Unmarshal(data, &r); err != nil {
		return r, err
	}
	return r, r.check()
}

// check refuses what no play could have left.
func (r Replay) check() error {
	inSong := func(t time.Duration) bool { return t.Abs() <= 2*limit.SongLength }
	playable := func(speed float64) bool { return speed >= 0.01 && speed <= 100 }
	if r.Chart.Lanes < 1 || r.Chart.Lanes > chart.PianoLanes {
		return fmt.Errorf("it has %d lanes", r.Chart.Lanes)
	}
	if !playable(r.Speed) || !inSong(r.Span.From) || !inSong(r.Span.To) || r.Span.Length() <= 0 || r.Rules.Widest() <= 0 {
		return errors.New("its speed, span or rules are impossible")
	}
	for _, notes := range [][]chart.LaneNote{r.Chart.Notes, r.Chart.Given} {
		for i, n := range notes {
			timed := n.Length >= 0 && inSong(n.Time) && inSong(n.Length) && inSong(n.Sounds) && (i == 0 || n.Time >= notes[i-1].Time)
			if !timed || n.Lane < 0 || n.Lane >= r.Chart.Lanes || n.Hand > chart.LeftHand {
				return fmt.Errorf("note %d is out of place", i+1)
			}
		}
	}
	for i, in := range r.Inputs {
		if !inSong(in.Time) || in.Kind == Speed && !playable(in.Speed) || in.Lane < 0 || in.Lane >= r.Chart.Lanes {
			return fmt.Errorf("input %d is impossible", i+1)
		}
	}
	return nil
}
