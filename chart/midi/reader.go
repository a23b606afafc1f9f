package midi

import (
	"slices"
	"sync"
	"time"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/gm"
	"github.com/stavefall/stavefall/internal/limit"
)

const (
	channelCount = 16
	pitchCount   = 128

	// largeFile is the size in bytes above which a file's events are counted before any are stored. Then a file
	// that is past a limit is refused at once, and the notes of any other go into lists of the right size.
	largeFile = 1 << 20
)

// options say how a file is read.
type options struct {
	encoding string
	// keepNotes stores notes and controls. Without it they are only counted, which takes almost no memory.
	keepNotes bool
	// countOnly counts note-ons and ignores note-offs, which is much quicker than pairing them.
	countOnly bool
	// keepTexts stores each track's texts and SysEx messages, for a Sequence.
	keepTexts bool
	// literal reads as guitar games do: all tracks start together, and each note-off ends the oldest note of
	// its pitch, even if an earlier note-off is missing.
	literal bool
	// onNote, if it is set, is told of each note-on.
	onNote func(channel, pitch uint8, tick int64)
}

// reader gathers the events of a file. Times are ticks until the last track has been read,
// because any track may change the tempo.
type reader struct {
	options
	file    container
	tracks  []track
	grid    chart.Grid
	repairs repairs

	tempos      []chart.Tempo
	metres      []chart.Metre
	markers     []Event
	keys        []Event  // key signatures, each with at least two bytes
	credits     [][]byte // a karaoke file's title, and then its artist
	artist      []byte
	isKaraoke   bool // its text events are lyrics
	sysExBodies [][]byte

	propertyEvents []Event

	noteCount, controlCount, setupCount int
	err                                 error // the limit that one of those counts has passed
	hasUnpairedNotes                    bool

	portsInUse      [256]bool
	addedPorts      []addedPort
	drumAssignments []chart.Control // messages that tell the synthesizer of drums that the file does not declare

	// The track that is being read.
	track   track
	tick    int64
	buffers *buffers
}

// track is what was read from one track.
type track struct {
	name           string   // left empty if nothing will ask for it
	rawNames       [][]byte // the first few names that are not blank, undecoded
	laneName       []byte   // the name that makes it a lane track, or looks as if it should
	instrumentName []byte
	isLaneTrack    bool // its notes make no sound
	isMerged       bool // it is a format 0 track from which a lane track's channel was taken

	deviceName      []byte
	numberedPort    uint8 // as the latest port event gave it
	hasNumberedPort bool
	port            uint8 // that the whole track plays on

	length    int64 // in ticks
	lastTempo chart.Tempo
	lastMetre chart.Metre

	parts []part

	controls []chart.Control // every message but notes
	setup    []chart.Control // those that can choose an instrument; these are kept even without keepNotes

	texts, sysEx []Event

	textEvents, lyricEvents []Event // those that may be lyrics
}

// part is the notes of one channel of one track.
type part struct {
	track         int
	channel, port uint8
	instrument    gm.Channel // at the first note
	notes         []chart.Note
	// releaseVelocities goes with notes, and may be shorter. Only a lane track has any.
	releaseVelocities []uint8

	count                 int
	firstStart, lastStart int64 // ticks
	lastEnd               int64 // known only if notes are not kept
	drumHits              drumHits
}

// Until ticks become time, a note's Length holds the tick at which it ends, and a control's Time holds its tick.
// That spares a second copy of millions of events.

func endTick(n *chart.Note) int64          { return int64(n.Length) }
func setEndTick(n *chart.Note, tick int64) { n.Length = time.Duration(tick) }
func controlTick(c *chart.Control) int64   { return int64(c.Time) }

// buffers is the memory that tracks are read into. It is reused from one small file to the next,
// because growing it anew takes longer than reading does.
type buffers struct {
	controls []chart.Control // of all the tracks
	keyboard [channelCount]keyboard
}

var spareBuffers = sync.Pool{New: func() any { return new(buffers) }}

// readFile reads every track of a file.
func readFile(data []byte, o options) (*reader, error) {
	r := &reader{options: o}
	var err error
	r.file, err = splitChunks(data, &r.repairs)
	if err != nil {
		return nil, err
	}
	if !o.literal {
		r.file, err = r.file.inTurn()
		if err != nil {
			return nil, err
		}
	}
	return r, r.readTracks()
}

// survey reads a file's tracks, and only counts their notes.
func survey(file container) (*reader, error) {
	r := &reader{file: file, options: options{countOnly: true}}
	err := r.readTracks()
	r.recycle()
	return r, err
}

func (r *reader) readTracks() error {
	var counted *reader
	if r.keepNotes && r.file.size() > largeFile {
		var err error
		counted, err = survey(r.file)
		if err != nil {
			return err
		}
		r.buffers = &buffers{controls: make([]chart.Control, 0, counted.controlCount)}
	} else {
		r.buffers, _ = spareBuffers.Get().(*buffers)
		r.buffers.controls = r.buffers.controls[:0]
	}
	r.tracks = make([]track, 0, len(r.file.tracks))
	for number, events := range r.file.tracks {
		if counted != nil {
			for _, p := range counted.tracks[number].parts {
				r.buffers.keyboard[p.channel].notes = make([]chart.Note, 0, p.count)
			}
		}
		r.readTrack(events, counted != nil)
		if r.err != nil {
			return r.err
		}
	}
	if r.file.smpteQuarter != 0 {
		r.tempos = []chart.Tempo{{Quarter: r.file.smpteQuarter}}
	}
	r.grid = chart.NewGrid(r.file.resolution, r.tempos, r.metres)
	return nil
}

// recycle offers the reader's buffers to the next reader. The tracks' controls must not be used afterwards.
func (r *reader) recycle() {
	if !r.keepNotes || r.file.size() <= largeFile {
		spareBuffers.Put(r.buffers)
	}
	r.buffers = nil
}

// readTrack adds the next track. If the note buffers were made to fit it, its parts take them over.
func (r *reader) readTrack(events []byte, takeBuffers bool) {
	r.track = track{}
	r.tick = 0
	for channel := range uint8(channelCount) {
		r.buffers.keyboard[channel].part = part{track: len(r.tracks), channel: channel}
	}
	firstControl := len(r.buffers.controls)
	r.scan(events)
	if len(r.tracks) == r.file.cutTrack {
		r.repair("the file is cut short: it ends in the middle of this track", "kept what comes before")
	}
	r.finishNotes()
	t := &r.track
	t.length = r.tick
	if r.keepNotes {
		t.controls = slices.Clip(r.buffers.controls[firstControl:])
	}
	for channel := range r.buffers.keyboard {
		board := &r.buffers.keyboard[channel]
		if board.part.count == 0 {
			continue
		}
		p := board.part
		if takeBuffers {
			p.notes = board.notes
			board.notes = nil
		} else if r.keepNotes {
			p.notes = slices.Clone(board.notes)
			board.notes = board.notes[:0]
		}
		t.parts = append(t.parts, p)
	}
	if len(t.rawNames) > 0 && (len(t.parts) > 0 || r.keepTexts) {
		t.name = r.decode(t.rawNames[0])
	}
	r.tracks = append(r.tracks, *t)
}

// parts returns the parts of every track, in the file's order.
func (r *reader) parts() []*part {
	parts := make([]*part, 0, len(r.tracks))
	for number := range r.tracks {
		t := &r.tracks[number]
		for i := range t.parts {
			parts = append(parts, &t.parts[i])
		}
	}
	return parts
}

// Controller numbers that end every note of a channel.
const (
	allSoundOff = 120
	allNotesOff = 123
)

// control takes a channel message that is not a note.
func (r *reader) control(status, first, second byte) {
	c := r.addControl()
	c.Message[0], c.Message[1], c.Message[2] = status, first, second
	if gm.ChoosesInstrument(status, first) {
		r.addSetup(c)
	}
	if status&0xF0 == gm.ControlChange && (first == allSoundOff || first == allNotesOff) {
		r.allNotesOff(&r.buffers.keyboard[status&15])
	}
}

func (r *reader) sysEx(body []byte) {
	if r.keepTexts {
		r.track.sysEx = append(r.track.sysEx, Event{r.tick, body})
	}
	c := r.addControl()
	c.Message[0] = gm.SystemExclusive
	c.SysEx = int32(len(r.sysExBodies))
	r.sysExBodies = append(r.sysExBodies, body)
	r.addSetup(c)
}

// addControl returns a new control at the current tick. The caller fills it in place, which is much faster than copying it in.
func (r *reader) addControl() *chart.Control {
	r.controlCount++
	if r.controlCount > limit.Controls {
		r.err = limit.ErrControls
	}
	b := r.buffers
	if !r.keepNotes {
		b.controls = b.controls[:0]
	}
	b.controls = append(b.controls, chart.Control{})
	c := &b.controls[len(b.controls)-1]
	c.Time = time.Duration(r.tick)
	c.Port = r.track.numberedPort
	return c
}

func (r *reader) addSetup(c *chart.Control) {
	r.countSetupEvent()
	r.track.setup = append(r.track.setup, *c)
}

// countSetupEvent counts one of the events that even a survey stores.
func (r *reader) countSetupEvent() {
	r.setupCount++
	if r.setupCount > limit.SetupEvents {
		r.err = limit.ErrSetupEvents
	}
}

// repair reports a fault at the place that is being read.
func (r *reader) repair(message, done string) { r.repairs.add(len(r.tracks), r.tick, message, done) }
