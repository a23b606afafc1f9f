package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// frameProgress returns a function that shows how many of a video's frames are done: as a bar on a terminal,
// and in a log as a line for each quarter.
func frameProgress() func(done, total int) {
	if !stderrIsTerminal() {
		return func(done, total int) {
			if 4*done/total > 4*(done-1)/total {
				fmt.Fprintf(os.Stderr, "%d%% (%d of %d frames)\n", 100*done/total, done, total)
			}
		}
	}
	var bar *progressbar.ProgressBar
	return func(done, total int) {
		if bar == nil {
			bar = progressbar.Default(int64(total), "frames")
		}
		_ = bar.Set(done) // a bar that cannot be drawn must not stop the video
	}
}

// scanProgress returns a function that shows how far a long scan has got, or nil if standard error is no terminal.
// Doing is the word for its work, such as "reading".
func scanProgress(doing string) func(done, total int) {
	const firstAfter, thenEvery = 500 * time.Millisecond, 100 * time.Millisecond
	if !stderrIsTerminal() {
		return nil
	}
	next := time.Now().Add(firstAfter)
	return func(done, total int) {
		if done == total {
			fmt.Fprintf(os.Stderr, "\r%40s\r", "") // blanks the line
		} else if now := time.Now(); now.After(next) {
			fmt.Fprintf(os.Stderr, "\r%s %d of %d songs", doing, done, total)
			next = now.Add(thenEvery)
		}
	}
}

func stderrIsTerminal() bool { return term.IsTerminal(int(os.Stderr.Fd())) }
