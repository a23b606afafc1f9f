package input

import (
	"sync"
	"time"

	"github.com/stavefall/stavefall/internal/mono"
)

// Queue carries events from any goroutine to the game. It grows rather than drop one,
// since a lost release is a stuck key. The zero Queue is empty and ready.
type Queue struct {
	mutex  sync.Mutex
	events []Event
	ready  chan struct{} // made on first use
}

// NewQueue returns an empty queue.
func NewQueue() *Queue { return &Queue{} }

// Push stamps e with the time and adds it.
func (q *Queue) Push(e Event) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	e.At = mono.Now()
	q.events = append(q.events, e)
	select {
	case q.readyChannel() <- struct{}{}:
	default: // the game has yet to hear of an earlier event
	}
}

// Ready receives when there may be events to drain.
func (q *Queue) Ready() <-chan struct{} {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.readyChannel()
}

// Drain appends the waiting events to list. No event that comes later is stamped before now.
func (q *Queue) Drain(list []Event) (events []Event, now time.Duration) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	list = append(list, q.events...)
	q.events = q.events[:0]
	return list, mono.Now()
}

func (q *Queue) readyChannel() chan struct{} {
	if q.ready == nil {
		q.ready = make(chan struct{}, 1)
	}
	return q.ready
}
