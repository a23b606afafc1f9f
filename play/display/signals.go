package display

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/stavefall/stavefall/play/input"
)

// forwardSignals turns the signals that end a program into events, so that the game can save its work and
// restore the terminal. After a Terminate it stops listening, so that a game that hangs can still be killed.
func forwardSignals(queue *input.Queue) (stop func()) {
	signals := make(chan os.Signal, 2) // room for two interrupts in quick succession
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		interrupted := false
		for received := range signals {
			if received == os.Interrupt && !interrupted {
				interrupted = true
				queue.Push(input.Event{Kind: input.Close})
				continue
			}
			signal.Stop(signals)
			queue.Push(input.Event{Kind: input.Terminate})
			return
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
