package skin_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
	"github.com/stavefall/stavefall/skin/scene"
)

// watchedPack is a pack in a folder, with a Watcher whose reloads the test receives.
type watchedPack struct {
	*skin.Pack
	watcher *skin.Watcher
	reloads chan skin.Reload
}

func watchNewPack(t *testing.T) watchedPack {
	t.Helper()
	options := skin.Options{Views: []*scene.View{{Scene: "test"}}}
	folder := t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(folder, "skin.xml"), []byte(testScene("")), 0o644))
	w := watchedPack{Pack: must.Get(skin.Open(folder, options))(t), reloads: make(chan skin.Reload, 16)}
	w.watcher = skin.NewWatcher(func(r skin.Reload) { w.reloads <- r })
	must.Do(t, w.watcher.Follow(w.Pack))
	t.Cleanup(w.watcher.Close)
	return w
}

// save replaces a file of a pack in one step, so that it brings exactly one reload.
func save(t *testing.T, pack *skin.Pack, name, content string) {
	t.Helper()
	hidden := filepath.Join(pack.Location, ".saving")
	must.Do(t, os.WriteFile(hidden, []byte(content), 0o644))
	must.Do(t, os.Rename(hidden, filepath.Join(pack.Location, name)))
}

func (w watchedPack) nextReload(t *testing.T) skin.Reload {
	t.Helper()
	select {
	case reload := <-w.reloads:
		return reload
	case <-time.After(time.Minute):
		t.Fatal("the pack was not reloaded")
		return skin.Reload{}
	}
}

func TestAWatcherRefusesAFaultyEditUntilItIsMended(t *testing.T) {
	w := watchNewPack(t)

	save(t, w.Pack, "skin.xml", testScene("\n<entity><rekt/></entity>"))
	if r := w.nextReload(t); r.Pack != nil || r.Err == nil || !strings.HasPrefix(r.Err.Error(), "skin.xml:2: ") {
		t.Errorf("a faulty edit gave %+v", r)
	}

	save(t, w.Pack, "skin.xml", `<skin name="Mended"><scene name="test"/></skin>`)
	if r := w.nextReload(t); r.Err != nil || !r.Mended || r.Pack.Header().Name != "Mended" || !r.Replaces(w.Pack) {
		t.Errorf("mending it gave %+v", r)
	}
}

func TestAWatcherReportsEachWarningOnce(t *testing.T) {
	w := watchNewPack(t)

	save(t, w.Pack, "ntoe.png", redPNG(t))
	if r := w.nextReload(t); r.Pack == nil || r.Mended || r.Warning == nil || !strings.HasPrefix(r.Warning.Error(), "ntoe.png: ") {
		t.Errorf("an unused picture gave %+v", r)
	}

	save(t, w.Pack, "skin.xml", testScene("<entity/>"))
	if r := w.nextReload(t); r.Pack == nil || r.Warning != nil {
		t.Errorf("the next edit gave %+v", r)
	}
}

func TestAWatcherFollowsTheGameToAnotherPack(t *testing.T) {
	w := watchNewPack(t)
	other := must.Get(skin.Open(t.TempDir(), skin.Options{}))(t)
	must.Do(t, w.watcher.Follow(other))

	save(t, w.Pack, "skin.xml", `<skin name="First"/>`)
	save(t, other, "skin.xml", `<skin name="Second"/>`)
	if r := w.nextReload(t); r.Pack.Header().Name != "Second" || r.Replaces(w.Pack) || !r.Replaces(other) {
		t.Errorf("got %+v", r)
	}
}
