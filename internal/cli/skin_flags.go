package cli

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
)

// skinFlags choose the skin and its language.
type skinFlags struct {
	Skin     string `placeholder:"PACK" help:"A skin's folder, zip or name."`
	Language string `placeholder:"CODE" help:"The language of the words on screen."`
}

// mostSkinWarnings is how many of a skin's problems are printed by any command but "skin check".
const mostSkinWarnings = 5

// chooseSkin loads the skin that the flag names, or else the settings. If the flag's is damaged, that is an error.
// If the settings' is damaged, the default takes its place, with a warning that is also returned as fellBack.
func (f skinFlags) chooseSkin() (pack *skin.Pack, fellBack, err error) {
	return f.chooseSkinWith(f.options())
}

// options returns what opens a skin in the language that the flag, the settings or the system choose.
func (f skinFlags) options() skin.Options {
	return skinOptions(cmp.Or(f.Language, loadProfile().settings.Language, skin.SystemLanguage()))
}

// chooseSkinWith is chooseSkin with other options.
func (f skinFlags) chooseSkinWith(options skin.Options) (pack *skin.Pack, fellBack, err error) {
	pack, err = skin.Open(f.skinName(), options)
	if err != nil && f.Skin == "" {
		fellBack = fmt.Errorf("%w; using the default skin", err)
		pack, err = skin.Open("", options)
	}
	if err != nil {
		return nil, nil, err
	}
	if err := pack.CheckLanguage(f.Language); err != nil {
		return nil, nil, usageError{err}
	}
	warnAll(pack.Problems[:min(mostSkinWarnings, len(pack.Problems))])
	if more := len(pack.Problems) - mostSkinWarnings; more > 0 {
		warn(fmt.Errorf(`"stavefall skin check" lists %d more`, more))
	}
	if fellBack != nil {
		warn(fellBack)
	}
	return pack, fellBack, nil
}

// skinName returns the skin that the flag or the settings name.
func (f skinFlags) skinName() string {
	return cmp.Or(f.Skin, loadProfile().settings.Skin)
}

// checkSkin fails if the flag names a damaged skin. It is for outputs that have no picture.
func (f skinFlags) checkSkin() error {
	if f.Skin == "" {
		return nil
	}
	_, _, err := f.chooseSkin()
	return err
}

// skinOptions returns what opens a skin for the game, in a language or, with "", in English.
func skinOptions(language string) skin.Options {
	return skin.Options{Language: language, Views: screens.Views(), Installed: installedSkins()}
}

// installedSkins returns the folder of installed skins, or "" if the system has no place for one.
func installedSkins() string {
	config := loadProfile().folders.Config
	if config == "" {
		return ""
	}
	return filepath.Join(config, "skins")
}
