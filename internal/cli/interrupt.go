package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/stavefall/stavefall/internal/files"
)

var interrupts = make(chan os.Signal, 1)

// tidyOnInterrupt makes an interrupted command leave no half-written file behind.
func tidyOnInterrupt() {
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-interrupts
		files.Abandon()
		os.Exit(statusFailed)
	}()
}

// leaveInterruptsToTheGame undoes tidyOnInterrupt. A running game handles signals itself, so that it can save first.
func leaveInterruptsToTheGame() { signal.Stop(interrupts) }
