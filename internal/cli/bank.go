package cli

import (
	"github.com/stavefall/stavefall/audio/bank"
	"github.com/stavefall/stavefall/play/profile"
)

// bankFlag chooses the instruments.
type bankFlag struct {
	Soundfont string `default:"builtin" enum:"builtin" help:"The instruments: builtin."`
}

// bank returns the instruments that the flag or the settings name, and what to call them.
func (f bankFlag) bank(profile.Settings) (instruments bank.Bank, name string, err error) {
	return bank.Generated{}, f.Soundfont, nil
}
