package play

import "sync"

// mailbox carries work from other goroutines to the game's.
type mailbox struct {
	mutex sync.Mutex
	work  []func()
}

// Post has work run on the game's goroutine at its next Update. Any goroutine may call it.
func (g *Game) Post(work func()) {
	g.mail.mutex.Lock()
	defer g.mail.mutex.Unlock()
	g.mail.work = append(g.mail.work, work)
}

func (m *mailbox) deliver() {
	m.mutex.Lock()
	due := m.work
	m.work = nil
	m.mutex.Unlock()
	for _, work := range due {
		work()
	}
}
