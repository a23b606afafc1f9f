package profile

import (
	"errors"
	"io/fs"
	"os"

	"github.com/stavefall/stavefall/chart"
)

// Corrections returns what the player has put right in the analysis of a song.
func (s *Store) Corrections(song *chart.Song) chart.Corrections {
	if s == nil {
		return chart.Corrections{}
	}
	return s.Preferences(song.ID()).Corrections
}

// ReadChoices returns a song's preferences from the database at path, for a caller that needs nothing else of it.
// Unlike Open, it reads only that song's rows, leaves out what the first release stored, and never writes.
// If there is no database, the preferences are zero.
func ReadChoices(path string, song *chart.Song) (Preferences, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return Preferences{}, nil
	}
	db, err := connect(path, "query_only(1)")
	if err != nil {
		return Preferences{}, explain(path, err)
	}
	defer db.Close() //nolint:errcheck // it has only read

	version, err := readVersion(db.QueryRow(askVersion))
	if err != nil || version < choicesVersion {
		return Preferences{}, explain(path, err)
	}
	rows, err := db.Query("SELECT name, value FROM choices WHERE song = ?", song.ID().String())
	if err != nil {
		return Preferences{}, explain(path, err)
	}
	defer rows.Close() //nolint:errcheck // Err reports the same
	chosen := fields{}
	for rows.Next() {
		var name string
		var value []byte
		if err := rows.Scan(&name, &value); err != nil {
			return Preferences{}, explain(path, err)
		}
		chosen[name] = value
	}
	return chosen.preferences(), explain(path, rows.Err())
}
