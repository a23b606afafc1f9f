package profile

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
)

// migrations[n] takes the database from version n to n+1. A released one is never edited:
// a change is a new one at the end, with a file of its version in testdata. They run before the first write.
var migrations = []string{`
	CREATE TABLE plays (
		id INTEGER PRIMARY KEY,
		song TEXT NOT NULL, part TEXT NOT NULL, lanes INTEGER NOT NULL, level TEXT NOT NULL,
		chart TEXT NOT NULL, rules TEXT NOT NULL,
		title TEXT NOT NULL, artist TEXT NOT NULL, part_name TEXT NOT NULL,
		speed REAL NOT NULL, ranked INTEGER NOT NULL, played INTEGER NOT NULL,
		accuracy REAL NOT NULL, score INTEGER NOT NULL, max_combo INTEGER NOT NULL,
		perfect INTEGER NOT NULL, great INTEGER NOT NULL, good INTEGER NOT NULL, ok INTEGER NOT NULL, miss INTEGER NOT NULL,
		UNIQUE (song, played)
	) STRICT;
	CREATE TABLE replays (play INTEGER PRIMARY KEY REFERENCES plays, file BLOB NOT NULL) STRICT;
	CREATE TABLE attempts (
		id INTEGER PRIMARY KEY,
		song TEXT NOT NULL, part TEXT NOT NULL, lanes INTEGER NOT NULL, level TEXT NOT NULL, bar INTEGER NOT NULL,
		played INTEGER NOT NULL, speed REAL NOT NULL, accuracy REAL NOT NULL
	) STRICT;
	CREATE INDEX attempts_by_chart ON attempts (song, part, lanes, level);
	CREATE TABLE preferences (song TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (song, name)) STRICT;
`, `
	ALTER TABLE plays ADD COLUMN reading INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE plays ADD COLUMN complete INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE plays ADD COLUMN rating REAL NOT NULL DEFAULT 0;
	ALTER TABLE attempts ADD COLUMN from_ns INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE attempts ADD COLUMN to_ns INTEGER NOT NULL DEFAULT 0;
	CREATE TABLE choices (song TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (song, name)) STRICT;
`, `
	-- The scale of ratings has changed. Under a new name the old ones are never read, even before this has run.
	ALTER TABLE plays RENAME COLUMN rating TO strain_rating;
	UPDATE plays SET strain_rating = 0;
`, `
	ALTER TABLE attempts ADD COLUMN adrift INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE attempts ADD COLUMN keys REAL NOT NULL DEFAULT 0;
	ALTER TABLE attempts ADD COLUMN wait INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE attempts ADD COLUMN hand INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE attempts ADD COLUMN spent_ns INTEGER NOT NULL DEFAULT 0;
	CREATE TABLE passes (
		id INTEGER PRIMARY KEY,
		song TEXT NOT NULL, part TEXT NOT NULL, lanes INTEGER NOT NULL, level TEXT NOT NULL,
		played INTEGER NOT NULL, speed REAL NOT NULL, wait INTEGER NOT NULL, hits BLOB NOT NULL
	) STRICT;
	CREATE INDEX passes_by_chart ON passes (song, part, lanes, level);
	UPDATE plays SET strain_rating = 0 WHERE lanes = 128; -- piano charts have a rating of their own now
`, `
	ALTER TABLE plays ADD COLUMN transposition INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE attempts ADD COLUMN transposition INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE passes ADD COLUMN transposition INTEGER NOT NULL DEFAULT 0;
`, `
	ALTER TABLE plays ADD COLUMN shuffle INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE plays ADD COLUMN no_holds INTEGER NOT NULL DEFAULT 0;
	ALTER TABLE plays ADD COLUMN analysis BLOB;
`}

// The first versions that have the tables of choices and of passes, today's ratings of piano charts, and transpositions.
const (
	choicesVersion       = 2
	passesVersion        = 4
	pianoRatingVersion   = 4
	transpositionVersion = 5
)

var errDamaged = errors.New("the database is damaged, and was left as it is: move it away to start a new one")

// connect prepares to use the database at path, and touches nothing yet. It keeps SQLite's rollback
// journal: at rest the database is then one file, which can be copied, or read in a read-only folder.
func connect(path string, pragmas ...string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	query := url.Values{"_txlock": {"immediate"}, "_pragma": append(pragmas, "busy_timeout(10000)")}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: query.Encode(),
	}
	return sql.Open("sqlite", address.String())
}

// readVersion returns the database's version, which is 0 while it is empty.
func readVersion(row *sql.Row) (n int, err error) {
	err = row.Scan(&n)
	if err == nil && n > len(migrations) {
		err = fmt.Errorf("version %d needs a newer release of Stavefall, and was left as it is", n)
	}
	return n, err
}

const askVersion = "PRAGMA user_version"

// transact brings the database up to date and runs changes, all or none of it.
// The version is read under the write lock, since another copy of the game may be migrating too.
func transact(db *sql.DB, changes []change) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it fails only once there is nothing to undo
	from, err := readVersion(tx.QueryRow(askVersion))
	if err != nil {
		return err
	}
	for n := max(from, 0); n < len(migrations); n++ {
		if _, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", migrations[n], n+1)); err != nil {
			return err
		}
	}
	for _, c := range changes {
		if err := c.apply(tx); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// check reads every page of the database, and returns an error if any is damaged.
func check(db *sql.DB) error {
	var verdict string
	if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	return nil
}

// codeOf returns SQLite's primary result code for an error, or 0 if the error is not SQLite's.
func codeOf(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff
	}
	return 0
}

func isDamage(err error) bool {
	return errors.Is(err, errDamaged) || codeOf(err) == codes.SQLITE_CORRUPT || codeOf(err) == codes.SQLITE_NOTADB
}

// explain adds the file's name to an error, and puts SQLite's common errors in a player's words.
func explain(path string, err error) error {
	if isDamage(err) {
		return files.Explain(path, errDamaged)
	}
	switch codeOf(err) {
	case codes.SQLITE_FULL:
		return problem.In(path, "the disk is full")
	case codes.SQLITE_IOERR:
		return problem.In(path, "the disk is full or failing")
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return problem.In(path, "the file or its folder is read-only")
	case codes.SQLITE_BUSY:
		return problem.In(path, "another program keeps the database locked")
	}
	return files.Explain(path, err)
}
