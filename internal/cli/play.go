package cli

import (
	"errors"
	"fmt"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens/songs"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

type playCommand struct {
	Song string `arg:"" optional:"" help:"A song file, folder or archive, or the name of an embedded song."`
	choiceFlags
	soundFlags
	lookFlags
	displayFlag
	Wait      bool   `xor:"player" help:"Hold the music at each row until it is pressed."`
	Auto      bool   `xor:"player,practice" help:"Let the game play by itself."`
	Practice  bool   `xor:"practice,result,replay" help:"Loop the song, or --bars, with a timeline and a coach."`
	JSON      bool   `xor:"result" help:"Print the result as JSON, and exit when the song ends."`
	ReplayOut string `xor:"replay" placeholder:"FILE" help:"Write a replay when the song ends."`
	forceFlag
}

func (c *playCommand) Run() error {
	if c.Song == "" && c.ReplayOut != "" {
		return usagef("--replay-out needs a song")
	}
	if err := c.guard(c.Song).CheckNotInput(c.ReplayOut); err != nil {
		return err
	}
	if c.Song == "" {
		return c.songList()
	}
	chosen, err := c.chosen(c.Song)
	if err != nil {
		return err
	}
	if err := c.checkReplayOut(chosen.Song); err != nil {
		return err
	}
	if c.Display == noDisplay {
		return c.unseen(chosen)
	}
	var result *session.Result
	var unwritten error
	err = c.launch(func(g *play.Game) {
		if c.Practice {
			stage.Practise(g, chosen)
			return
		}
		stage.Play(g, chosen, func(r session.Result) {
			result = &r
			unwritten = c.writeReplay(r)
			if c.JSON {
				g.Quit()
			}
		})
	})
	switch {
	case errors.Is(err, errNoDisplay) && c.Auto:
		warn(err)
		return c.unseen(chosen)
	case errors.Is(err, errNoDisplay):
		return fmt.Errorf("%w; add --auto to autoplay without one", err)
	case err != nil || !c.JSON && c.ReplayOut == "":
		return err
	case result == nil:
		return errors.New("the song was not played to its end, so there is no result")
	case !c.JSON:
		return unwritten
	}
	return errors.Join(printResult(*result, true), unwritten)
}

func (c *playCommand) chosen(song string) (session.Session, error) {
	chosen, err := c.session(song)
	if err != nil {
		return chosen, err
	}
	chosen.Auto, chosen.Wait = c.Auto, c.Wait
	return c.apply(chosen)
}

func (c *playCommand) launch(open func(*play.Game)) error {
	return launcher{c.displayFlag, c.lookFlags, c.bankFlag, c.encodingFlag}.launch(open)
}

// songList opens the game at its first screen or, with nowhere to show it, autoplays a song.
func (c *playCommand) songList() error {
	if c.choiceFlags != (choiceFlags{encodingFlag: c.encodingFlag}) || c.Speed != 1 || c.Bars != (bars{}) || c.Wait || c.Practice {
		return usagef("name a song to choose its part, lanes, level, speed, bars or way of playing")
	}
	err := c.launch(songs.OpenList)
	if !errors.Is(err, errNoDisplay) {
		return err
	}
	warn(fmt.Errorf("%w; autoplaying an embedded song instead", err))
	c.Auto = true
	chosen, err := c.chosen(library.Embedded()[0])
	if err != nil {
		return err
	}
	return c.unseen(chosen)
}

// unseen autoplays without waiting. A skin or bank named by a flag must still be sound.
func (c *playCommand) unseen(chosen session.Session) error {
	if !c.Auto {
		return usagef("--display none needs --auto, since nobody could play")
	}
	if err := c.checkSkin(); err != nil {
		return err
	}
	if _, _, err := c.bank(); err != nil {
		return err
	}
	result := chosen.Autoplay()
	return errors.Join(printResult(result, c.JSON), c.writeReplay(result))
}
