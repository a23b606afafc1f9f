package cli

import (
	"slices"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/session"
)

// replayOutput is the kind of a replay file. Its own checksum shows whether it is as the game wrote it.
var replayOutput = output.SelfChecking(func(path string) bool {
	_, err := profile.ReadReplay(path)
	return err == nil
})

// checkReplayOut refuses, before the song is played, a replay that could not be written afterwards.
func (c *playCommand) checkReplayOut(song *chart.Song) error {
	if c.ReplayOut == "" {
		return nil
	}
	return c.replayGuard(song).Check(c.ReplayOut, replayOutput)
}

// writeReplay writes the replay of a result, if --replay-out asks for it.
func (c *playCommand) writeReplay(result session.Result) error {
	if c.ReplayOut == "" {
		return nil
	}
	data, err := result.Replay().Encode()
	if err != nil {
		return files.Explain(c.ReplayOut, err)
	}
	return c.replayGuard(result.Song).Write(c.ReplayOut, replayOutput, files.Bytes(data))
}

func (c *playCommand) replayGuard(song *chart.Song) output.Guard {
	// An earlier replay may lie in the song's or the skin's folder without being part of it.
	inputs := slices.Concat(songInputs(song), skinInputs(c.skinName()))
	inputs = slices.DeleteFunc(inputs, func(path string) bool { return hasExt(path, judge.ReplayExt) })

	folders := loadProfile().folders
	return c.guard(append(inputs, c.Song, c.bankFile(), folders.Settings(), folders.Database())...)
}
