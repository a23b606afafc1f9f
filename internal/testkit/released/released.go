// Package released gives tests a profile that the first release wrote. It is never made again,
// so every later change is tested against what players really have.
package released

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

//go:embed profile
var embedded embed.FS

// Home returns a new folder with a copy of the profile, and its songs beside it.
// The profile holds these plays, in order:
//
//	plain.mid    30 ms late with a stray press at each note; at 1.5x; at 0.5x;
//	             on piano with one wrong note; on piano in wait mode with three keys pressed ahead
//	format2.mid  with the second bar missed
//	suite.mid    with the second bar missed
//	waltz.ssc    with beats 13 to 16 missed
func Home(t testing.TB) string {
	t.Helper()
	home := t.TempDir()
	must.Do(t, os.CopyFS(home, must.Get(fs.Sub(embedded, "profile"))(t)))
	for name, content := range songs() {
		must.Do(t, os.WriteFile(filepath.Join(home, name), content, 0o600))
	}
	return home
}
