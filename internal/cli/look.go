package cli

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/profile"
	"github.com/stavefall/stavefall/play/screens"
	"github.com/stavefall/stavefall/skin"
)

// skinFlags choose the skin and its language.
type skinFlags struct {
	Skin     string `placeholder:"PACK" help:"A skin's folder, zip or name."`
	Language string `placeholder:"CODE" help:"The language of the words on screen."`
}

func skinOptions(language string) skin.Options {
	options := skin.Options{Language: language, Views: screens.Views()}
	if config := loadProfile().folders.Config; config != "" {
		options.Installed = filepath.Join(config, "skins")
	}
	return options
}

// skin loads the skin that the flag names, or else the settings. Only the flag's is an error
// when damaged: the settings' gives way to the default, and fellBack says why.
func (f skinFlags) skin(settings profile.Settings) (pack *skin.Pack, fellBack, err error) {
	options := skinOptions(cmp.Or(f.Language, settings.Language, skin.SystemLanguage()))
	if f.Skin == "" {
		if pack, fellBack = skin.Open(settings.Skin, options); fellBack != nil {
			fellBack = fmt.Errorf("%w; using the default skin", fellBack)
		}
	}
	if pack == nil {
		if pack, err = skin.Open(f.Skin, options); err != nil {
			return nil, nil, err
		}
	}
	if err := pack.CheckLanguage(f.Language); err != nil {
		return nil, nil, usageError{err}
	}
	const most = 5
	if warnAll(pack.Problems[:min(most, len(pack.Problems))]); len(pack.Problems) > most {
		warn(fmt.Errorf(`"stavefall skin check" lists %d more`, len(pack.Problems)-most))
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

// checkSkin fails for a damaged skin named by the flag, where nothing is going to be drawn.
func (f skinFlags) checkSkin() (err error) {
	if f.Skin != "" {
		_, err = f.offline()
	}
	return err
}

// offline returns what a game needs to draw with no display and no sound.
func (f skinFlags) offline() (play.Config, error) {
	settings := loadProfile().settings
	pack, _, err := f.skin(settings)
	return play.Config{Skin: pack, Settings: settings, Log: warn}, err
}
