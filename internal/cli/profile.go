package cli

import (
	"fmt"
	"sync"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/play/profile"
)

// stored is what the player has on disk: the folders, and the settings in them.
type stored struct {
	folders  profile.Folders
	err      error // set if the system has no place for the folders
	settings profile.Settings
	saved    *profile.Settings // as this run last read or wrote them
	problems []problem.Problem
}

// loadProfile reads the settings, and warns of their problems, the first time that it is called.
var loadProfile = sync.OnceValue(func() stored {
	s := stored{settings: profile.Defaults()}
	s.folders, s.err = profile.FindFolders()
	if s.err == nil {
		s.settings, s.problems = profile.LoadSettings(s.folders.Settings())
	}
	s.saved = new(s.settings)
	warnAll(s.problems)
	return s
})

// saveSettings stores what this run has changed.
func (s stored) saveSettings(settings profile.Settings) error {
	if s.err != nil {
		return s.err
	}
	if err := profile.SaveSettings(s.folders.Settings(), *s.saved, settings); err != nil {
		return err
	}
	*s.saved = settings
	return nil
}

// openStore starts reading the player's database. The caller closes it.
// Without a folder to keep it in, it is nil.
func (s stored) openStore() *profile.Store {
	if s.err != nil {
		return nil
	}
	return profile.Open(s.folders.Database())
}

// corrections returns those that the player has made to a song. If they cannot be read, it warns and returns none.
func (s stored) corrections(song *chart.Song) chart.Corrections {
	if s.err != nil || len(song.Parts) == 0 { // only music is analysed
		return chart.Corrections{}
	}
	chosen, err := profile.ReadChoices(s.folders.Database(), song)
	if err != nil {
		warn(fmt.Errorf("%w; any corrections of this song are left out", err))
	}
	return chosen.Corrections
}

// choices returns what the player last chose for a song. A database that cannot be read has none,
// and is reported when the game opens it.
func (s stored) choices(song *chart.Song) profile.Preferences {
	if s.err != nil {
		return profile.Preferences{}
	}
	chosen, _ := profile.ReadChoices(s.folders.Database(), song)
	return chosen
}
