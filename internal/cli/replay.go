package cli

import (
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

type replayArg struct {
	File string `arg:"" help:"A replay, from --replay-out or saved from a song's scores."`
}

type replayVerify struct {
	replayArg
	jsonFlag
}

func (c *replayVerify) Run() error {
	replay, err := profile.ReadReplay(c.File)
	if err != nil {
		return err
	}
	if err := replay.Verify(); err != nil {
		return files.Explain(c.File, err)
	}
	return printResult(session.Result{Session: session.OfReplay(replay, nil), Judge: replay.Judge()}, c.JSON)
}

type replayWatch struct {
	replayArg
	launcher
}

func (c *replayWatch) Run() error {
	if c.Display == noDisplay {
		verify := replayVerify{replayArg: c.replayArg}
		return verify.Run()
	}
	replay, err := profile.ReadReplay(c.File)
	if err != nil {
		return err
	}
	return c.launch(func(g *play.Game) { stage.Watch(g, replay, c.File) })
}
