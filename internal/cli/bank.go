package cli

import (
	"fmt"

	"github.com/stavefall/stavefall/audio/bank"
)

// bankFlag chooses the instruments.
type bankFlag struct {
	Soundfont string `default:"builtin" help:"The instruments: builtin."`
}

// bank returns the instruments that the flag names, and what to call them.
func (f bankFlag) bank() (bank.Bank, string, error) {
	if f.Soundfont != "builtin" {
		return nil, "", fmt.Errorf("%s: only the builtin instruments can be played", f.Soundfont)
	}
	return &bank.Generated{}, f.Soundfont, nil
}
