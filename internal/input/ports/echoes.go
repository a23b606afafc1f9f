package ports

import (
	"slices"
	"sync"
	"time"

	"gitlab.com/gomidi/midi/v2"

	"github.com/stavefall/stavefall/internal/gm"
)

// echoLimit is how long after a message was sent it may come back. It allows for a wireless link.
const echoLimit = 200 * time.Millisecond

// echoLog remembers what the game has just sent, because many instruments send back all that they receive.
// An echo has the channel, the pitch and the velocity that were sent, and comes at most once from each input.
// A nil log has no echoes.
type echoLog struct {
	now func() time.Duration

	mutex          sync.Mutex
	sent           []sentMessage // the oldest first
	playedVelocity uint8         // of the player's latest note
}

type sentMessage struct {
	at       time.Duration
	message  [3]byte
	echoedBy []*connection
}

// add notes a message that is about to be sent, if its echo would press or release a key.
func (l *echoLog) add(message [3]byte) {
	kind := message[0] & 0xF0
	if kind != gm.NoteOn && kind != gm.NoteOff && (kind != gm.ControlChange || message[1] != midi.AllNotesOff) {
		return
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.forgetOld()
	l.sent = append(l.sent, sentMessage{at: l.now(), message: message})
}

// isEcho reports whether a message from an input is one that the game sent.
func (l *echoLog) isEcho(from *connection, message [3]byte) bool {
	if l == nil {
		return false
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.forgetOld()
	for i := range l.sent {
		if sent := &l.sent[i]; sent.message == message && !slices.Contains(sent.echoedBy, from) {
			sent.echoedBy = append(sent.echoedBy, from)
			return true
		}
	}
	if isNoteOn(message) {
		l.playedVelocity = message[2]
	}
	return false
}

// distinct returns a note with its velocity moved by one, if that is the velocity of the player's latest note.
// Some keyboards give every note the same, and a note in unison with the accompaniment would be taken for its echo.
func (l *echoLog) distinct(note [3]byte) [3]byte {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if note[2] == l.playedVelocity && note[2] > 1 {
		note[2]--
	}
	return note
}

func (l *echoLog) forgetOld() {
	oldest := l.now() - echoLimit
	for len(l.sent) > 0 && l.sent[0].at < oldest {
		l.sent = l.sent[1:]
	}
}
