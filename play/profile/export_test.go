package profile

import (
	"slices"
	"testing"
)

// Versions returns the versions of the settings and of the database that this release writes.
func Versions() (settings, database int) { return len(upgrades) + 1, len(migrations) }

// BeNextRelease makes this the release after, until the test ends: one that changes the database
// by a statement, and calls a setting by another key than older files do.
func BeNextRelease(t *testing.T, statement, oldKey, newKey string) {
	oldMigrations, oldUpgrades := migrations, upgrades
	t.Cleanup(func() { migrations, upgrades = oldMigrations, oldUpgrades })
	migrations = append(slices.Clip(migrations), statement)
	upgrades = append(slices.Clip(upgrades), func(d *document) {
		if s := d.find(oldKey); s != nil {
			s.text, s.key, s.head = newKey+"="+s.value(), newKey, len(newKey)+1
		}
	})
}
