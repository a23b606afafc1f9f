package profile

import (
	"slices"
	"testing"
)

// Versions returns the versions of the settings and of the database that this release writes.
func Versions() (settings, database int) { return len(upgrades) + 1, len(migrations) }

// BeNextRelease pretends, until the test ends, that this is a later release: one that changes the
// database by an SQL statement, and renames a setting.
func BeNextRelease(t *testing.T, statement, oldKey, newKey string) {
	oldMigrations := migrations
	oldUpgrades := upgrades
	t.Cleanup(func() {
		migrations = oldMigrations
		upgrades = oldUpgrades
	})
	migrations = append(slices.Clip(migrations), statement)
	upgrades = append(slices.Clip(upgrades), func(d *document) {
		if s := d.find(oldKey); s != nil {
			s.text = newKey + "=" + s.value()
			s.key = newKey
			s.valueAt = len(newKey) + 1
		}
	})
}

// AwaitBackground waits until a store has finished all that it does in the background.
func AwaitBackground(s *Store) { s.writer.running.Wait() }

// ExtendMigration adds SQL to the step that leads to a version of the database, for the rest of the process.
func ExtendMigration(version int, statements string) { migrations[version-1] += statements }

// AnalysisBatch is how many analyses are stored together.
const AnalysisBatch = analysisBatch
