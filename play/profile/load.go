package profile

import (
	"errors"
	"io/fs"
	"math"
	"os"
)

// mostLostRows is how many consecutive rows may be unreadable before the rest of a table is given up.
const mostLostRows = 2000

// load reads the plays and the preferences into memory. It never writes.
func (s *Store) load() error {
	var err error
	s.db, err = connect(s.path)
	if err != nil {
		return err
	}
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err = s.readTables()
	if !isDamage(err) {
		return err
	}
	return s.salvage()
}

// salvage reads what it can of a damaged database, which is never written to afterwards.
func (s *Store) salvage() error {
	s.damaged = true
	// SQLite refuses a file that is shorter than its header says, unless writable_schema is on.
	lenient, err := connect(s.path, "writable_schema(1)", "query_only(1)")
	if err != nil {
		return err
	}
	_ = s.db.Close() // it has only read
	s.db = lenient
	clear(s.plays)
	_ = s.readTables() // it has been found damaged already
	s.lastAttempt = math.MaxInt64
	return errDamaged
}

func (s *Store) readTables() error {
	version, err := readVersion(s.db.QueryRow(askVersion))
	if err != nil || version == 0 {
		return err
	}
	errs := []error{
		s.readPlays(version),
		s.readPreferences("preferences", s.inherited),
		s.db.QueryRow("SELECT coalesce(max(id), 0) FROM attempts").Scan(&s.lastAttempt),
	}
	if version >= choicesVersion {
		errs = append(errs, s.readPreferences("choices", s.chosen))
	}
	if version >= passesVersion {
		errs = append(errs, s.db.QueryRow("SELECT coalesce(max(id), 0) FROM passes").Scan(&s.lastPass))
	}
	s.resolveAllPreferences()
	return errors.Join(errs...)
}

// readTable scans each row of a table into some columns, and then calls keep. In a database that
// is known to be damaged, it steps over the rows that cannot be read.
func (s *Store) readTable(table string, into columns, keep func()) error {
	query := "SELECT rowid AS row, * FROM " + table + " WHERE rowid >= ?"
	var row, next int64
	into["row"] = &row
	for lost := 0; lost < mostLostRows; lost++ {
		err := s.eachRow(query, []any{next}, into, func() {
			if row >= next { // a damaged row may be out of order
				keep()
				next = row + 1
				lost = 0
			}
		})
		if !s.damaged || !isDamage(err) {
			return err
		}
		next++
	}
	return errDamaged
}

// eachRow scans each row of a query into some columns, and then calls keep. A row that does not fit
// the columns is damage: it ends the query or, if the database is known to be damaged, is left out.
func (s *Store) eachRow(query string, args []any, into columns, keep func()) error {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close() //nolint:errcheck // Err reports the same
	names, err := rows.Columns()
	if err != nil {
		return err
	}
	destinations := into.inOrder(names)
	for rows.Next() {
		switch err := rows.Scan(destinations...); {
		case err == nil:
			keep()
		case !s.damaged:
			return errDamaged
		}
	}
	return rows.Err()
}
