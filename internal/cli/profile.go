package cli

import (
	"sync"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/play/profile"
)

// stored is what the player has on disk.
type stored struct {
	folders  profile.Folders
	err      error // why there are no folders
	settings profile.Settings
	saved    *profile.Settings // as this run last read or wrote them
	problems []problem.Problem
}

// loadProfile reads the settings, and lists their faults, once.
var loadProfile = sync.OnceValue(func() stored {
	s := stored{settings: profile.Defaults()}
	if s.folders, s.err = profile.FindFolders(); s.err == nil {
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
	err := profile.SaveSettings(s.folders.Settings(), *s.saved, settings)
	if err == nil {
		*s.saved = settings
	}
	return err
}

// openStore starts reading the player's database. The caller closes it.
// Without a folder to keep it in, it is nil.
func (s stored) openStore() *profile.Store {
	if s.err != nil {
		return nil
	}
	return profile.Open(s.folders.Database())
}
