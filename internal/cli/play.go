package cli

import (
	"errors"
	"fmt"

	"github.com/stavefall/stavefall/chart/library"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/play/screens/stage"
	"github.com/stavefall/stavefall/play/session"
)

type playCommand struct {
	Song string `arg:"" optional:"" help:"A song file, folder or archive, or the name of an embedded song."`
	choiceFlags
	modifierFlags
	soundFlags
	lookFlags
	displayFlag
	Wait      *bool  `xor:"player" negatable:"" help:"Hold the music at each row until it is pressed."`
	Auto      bool   `xor:"player,practice" help:"Let the game play by itself."`
	Practice  bool   `xor:"practice,result,replay" help:"Loop the song, or --bars, with a timeline and a coach. What no flag chooses is as it was left."`
	JSON      bool   `xor:"result" help:"Print the result as JSON, and exit when the song ends."`
	ReplayOut string `xor:"replay" placeholder:"FILE" help:"Write a replay when the song ends."`
	forceFlag
}

func (c *playCommand) Run() error {
	if c.Song == "" {
		return c.openSongList()
	}
	if err := c.guard(c.Song).CheckNotInput(c.ReplayOut); err != nil {
		return err
	}
	chosen, err := c.choose(c.Song)
	if err != nil {
		return err
	}
	if err := c.checkReplayOut(chosen.Song); err != nil {
		return err
	}
	if c.Display == noDisplay {
		return c.autoplayUnseen(chosen)
	}
	err = c.playOnDisplay(chosen)
	if !errors.Is(err, errNoDisplay) {
		return err
	}
	if !c.Auto {
		return fmt.Errorf("%w; add --auto to autoplay without one", err)
	}
	warn(err)
	return c.autoplayUnseen(chosen)
}

// choose opens a song and sets it up as the flags say.
func (c *playCommand) choose(song string) (session.Session, error) {
	open := c.session
	if c.Practice {
		open = c.sessionAsLeft
	}
	chosen, err := open(song)
	if err != nil {
		return chosen, err
	}
	chosen, err = c.withModifiers(chosen)
	if err != nil {
		return chosen, err
	}
	chosen.Auto = c.Auto
	if c.Wait != nil {
		chosen.Wait = *c.Wait
	}
	return c.withSpeedAndBars(chosen)
}

// playOnDisplay plays until the game is closed. The replay is written as soon as the song ends,
// and the JSON is printed once the terminal is free again.
func (c *playCommand) playOnDisplay(chosen session.Session) error {
	if c.Practice {
		return c.launch(func(g *play.Game) { stage.Practise(g, chosen) })
	}
	var result *session.Result
	var replayErr error
	err := c.launch(func(g *play.Game) {
		stage.Play(g, chosen, func(finished session.Result) {
			result = &finished
			replayErr = c.writeReplay(finished)
			if c.JSON {
				g.Quit()
			}
		})
	})
	if err != nil {
		return err
	}
	if result == nil && (c.JSON || c.ReplayOut != "") {
		return errors.New("the song was not played to its end, so there is no result")
	}
	if c.JSON {
		return errors.Join(printResult(*result, true), replayErr)
	}
	return replayErr
}

// autoplayUnseen judges an autoplay at once, with no display or sound. A damaged skin or bank is still an error.
func (c *playCommand) autoplayUnseen(chosen session.Session) error {
	if !c.Auto {
		return usagef("--display none needs --auto, since nobody could play")
	}
	if err := c.checkSkin(); err != nil {
		return err
	}
	if _, err := c.bank(); err != nil {
		return err
	}
	result := chosen.Autoplay()
	return errors.Join(printResult(result, c.JSON), c.writeReplay(result))
}

// openSongList opens the game at its first screen or, with nowhere to show it, autoplays an embedded song.
func (c *playCommand) openSongList() error {
	if c.ReplayOut != "" {
		return usagef("--replay-out needs a song")
	}
	choosesChart := c.Part != "" || c.Lanes != 0 || c.Level != "" || c.Transpose != nil || c.Grid != "" || c.modifies()
	if choosesChart || c.Speed != 0 || c.Bars != (bars{}) || c.Wait != nil || c.Practice {
		return usagef("name a song to choose its part, lanes, level, key, modifiers, speed, bars, grid or way of playing")
	}
	err := c.launch(screens.Start)
	if !errors.Is(err, errNoDisplay) {
		return err
	}
	warn(fmt.Errorf("%w; autoplaying an embedded song instead", err))
	c.Auto = true
	chosen, err := c.choose(library.Embedded()[0])
	if err != nil {
		return err
	}
	return c.autoplayUnseen(chosen)
}

func (c *playCommand) launch(open func(*play.Game)) error {
	return launcher{c.displayFlag, c.lookFlags, c.bankFlag, c.encodingFlag}.launch(open)
}
