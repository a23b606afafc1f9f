package profile

import (
	"database/sql"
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

// ReadCorrections returns a song's corrections from the database at path, for a caller that needs nothing else
// of it. Unlike Open, it reads one row and never writes. If there is no database, there are no corrections.
func ReadCorrections(path string, song *chart.Song) (chart.Corrections, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return chart.Corrections{}, nil
	}
	db, err := connect(path, "query_only(1)")
	if err != nil {
		return chart.Corrections{}, explain(path, err)
	}
	defer db.Close() //nolint:errcheck // it has only read

	version, err := readVersion(db.QueryRow(askVersion))
	if err != nil || version < choicesVersion {
		return chart.Corrections{}, explain(path, err)
	}
	var value []byte
	err = db.QueryRow("SELECT value FROM choices WHERE song = ? AND name = ?", song.ID().String(), correctionsName).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return chart.Corrections{}, nil
	}
	if err != nil {
		return chart.Corrections{}, explain(path, err)
	}
	return fields{correctionsName: value}.preferences().Corrections, nil
}

// correctionsName is the JSON name of Preferences.Corrections.
const correctionsName = "corrections"
