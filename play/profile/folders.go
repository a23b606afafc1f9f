package profile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/internal/files"
)

// Folders is where things are stored.
type Folders struct {
	Config string // what must be kept
	Cache  string // what can be made again
}

// FindFolders returns the user's folders for the game, or STAVEFALL_HOME if that is set.
func FindFolders() (Folders, error) {
	if home := os.Getenv("STAVEFALL_HOME"); home != "" {
		return Folders{Config: home, Cache: filepath.Join(home, "cache")}, nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return Folders{}, err
	}
	cache, err := os.UserCacheDir()
	return Folders{Config: filepath.Join(config, "stavefall"), Cache: filepath.Join(cache, "stavefall")}, err
}

// Settings returns the path of the settings file.
func (f Folders) Settings() string { return filepath.Join(f.Config, "settings.toml") }

// Database returns the path of the file that a Store keeps.
func (f Folders) Database() string { return filepath.Join(f.Config, "profile.db") }

// Unused reports whether there are neither settings nor a database yet, as before a player's first run.
func (f Folders) Unused() bool {
	isMissing := func(path string) bool {
		_, err := os.Lstat(path)
		return errors.Is(err, fs.ErrNotExist)
	}
	return f.Config != "" && isMissing(f.Settings()) && isMissing(f.Database())
}

// Replays returns the folder that replays are saved to, for sharing.
func (f Folders) Replays() string { return filepath.Join(f.Config, "replays") }

// Takes returns the folder that takes are saved to, as MIDI files.
func (f Folders) Takes() string { return filepath.Join(f.Config, "takes") }

// Charts returns the folder that the chart editor saves a song to if it is no MIDI file of the user's.
func (f Folders) Charts() string { return filepath.Join(f.Config, "charts") }

// Journals returns the folder that keeps the chart editor's unsaved edits, or "" if there is nowhere to keep them.
func (f Folders) Journals() string {
	if f.Config == "" {
		return ""
	}
	return filepath.Join(f.Config, "edits")
}

// Library returns the folders that songs are listed from: those of the settings, and the takes and the charts
// once any has been saved.
func (f Folders) Library(settings Settings) []string {
	folders := slices.Clip(settings.SongFolders)
	for _, own := range []string{f.Takes(), f.Charts()} {
		if _, err := os.Stat(own); err == nil && f.Config != "" {
			folders = append(folders, own)
		}
	}
	return folders
}

// FileName returns a name, without an extension, for something that was played at a time: that time and
// the words of its title, which are safe in any file system.
func FileName(played time.Time, title string) string {
	return strings.TrimSpace(played.Local().Format("2006-01-02 15.04.05") + " " + files.NameFor(title))
}

// Index returns the path of the song library's index, or "" if there is nowhere to keep one.
func (f Folders) Index() string { return f.inCache("library.index") }

// Diary returns the path of the diary's summary of the practice history, or "" if there is nowhere to keep one.
func (f Folders) Diary() string { return f.inCache("practice-diary.index") }

func (f Folders) inCache(name string) string {
	if f.Cache == "" {
		return ""
	}
	return filepath.Join(f.Cache, name)
}
