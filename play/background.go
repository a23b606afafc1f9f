package play

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
)

// Background runs work on another goroutine while the game goes on, and then gives its result to
// done on the game's goroutine. Work must not touch the game or its states. A panic becomes an error.
func Background[T any](g *Game, work func() (T, error), done func(T, error)) {
	go func() {
		result := attempt(work, done)
		g.Post(result.deliver)
	}()
}

// Post has f called on the game's goroutine at its next Update. Any goroutine may call it.
func (g *Game) Post(f func()) {
	g.mail.mutex.Lock()
	defer g.mail.mutex.Unlock()
	g.mail.calls = append(g.mail.calls, f)
	select {
	case g.mail.ready <- struct{}{}:
	default: // the game has yet to hear of an earlier call
	}
}

// mailbox carries calls from other goroutines to the game's.
type mailbox struct {
	mutex sync.Mutex
	calls []func()
	ready chan struct{} // receives when there may be calls, which ends a rest
}

func (m *mailbox) deliver() {
	m.mutex.Lock()
	calls := m.calls
	m.calls = nil
	m.mutex.Unlock()
	for _, call := range calls {
		call()
	}
}

// panicError is a panic that was caught. The player is shown its cause, and the log gets its stack.
type panicError struct {
	cause string
	stack string
}

func (p panicError) Error() string { return "internal error: " + p.cause }

// catchPanic returns what work does, or its panic as an error.
func catchPanic(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = panicError{cause: fmt.Sprint(cause), stack: string(debug.Stack())}
		}
	}()
	return work()
}

// withStack adds to an error the stack of the panic that caused it, if one did.
func withStack(err error) error {
	if caught, ok := errors.AsType[panicError](err); ok {
		return fmt.Errorf("%w\n%s", err, caught.stack)
	}
	return err
}
