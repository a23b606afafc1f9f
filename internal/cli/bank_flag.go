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

// chooseBank returns the bank that the flag names, or else the settings. If the flag's is damaged, that is an error.
// If the settings' is damaged, the builtin bank takes its place, with a warning that is also returned as fellBack.
func (f bankFlag) chooseBank() (chosen bank.Bank, fellBack, err error) {
	chosen, err = bank.Choose(f.bankFile())
	if err == nil || f.Soundfont != "" {
		return chosen, nil, err
	}
	fellBack = fmt.Errorf("%w; using the builtin instruments", err)
	warn(fellBack)
	return bank.Generated{}, fellBack, nil
}

// bank is chooseBank for commands that have no screen to show a notice on.
func (f bankFlag) bank() (bank.Bank, error) {
	chosen, _, err := f.chooseBank()
	return chosen, err
}

// bankFile returns the path of the bank that the flag or the settings name, if they name one.
func (f bankFlag) bankFile() string {
	return cmp.Or(f.Soundfont, loadProfile().settings.Soundfont)
}

// checkBank fails if the flag names a damaged bank. It is for outputs that have no sound.
func (f bankFlag) checkBank() error {
	if f.Soundfont == "" {
		return nil
	}
	_, err := f.bank()
	return err
}
