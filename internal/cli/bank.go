package cli

import (
	"cmp"
	"fmt"

	"github.com/stavefall/stavefall/audio/bank"
)

// bankFlag chooses the instruments.
type bankFlag struct {
	Soundfont string `placeholder:"FILE" help:"The instruments: an SF2, SF3 or DLS file, or builtin (default: the setting, or the system's)."`
}

// instruments returns the bank that the flag names, or else the settings. A damaged one is an error
// from the flag; from the settings it gives way to the generated bank, and fellBack says why.
func (f bankFlag) instruments() (chosen bank.Bank, fellBack, err error) {
	if f.Soundfont != "" {
		chosen, err = bank.Choose(f.Soundfont)
		return chosen, nil, err
	}
	if chosen, err = bank.Choose(loadProfile().settings.Soundfont); err != nil {
		fellBack = fmt.Errorf("%w; using the builtin instruments", err)
		warn(fellBack)
		return bank.Generated{}, fellBack, nil
	}
	return chosen, nil, nil
}

// bank is instruments for commands that have no screen, with what to call them.
func (f bankFlag) bank() (bank.Bank, string, error) {
	chosen, _, err := f.instruments()
	return chosen, fmt.Sprint(chosen), err
}

// bankFile returns the path of the bank that the flag or the settings name, if they name one.
func (f bankFlag) bankFile() string {
	return cmp.Or(f.Soundfont, loadProfile().settings.Soundfont)
}

// checkBank fails for a damaged bank named by the flag, where nothing is going to be heard.
func (f bankFlag) checkBank() (err error) {
	if f.Soundfont != "" {
		_, _, err = f.bank()
	}
	return err
}
