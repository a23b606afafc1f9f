package convert_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/output"
	"github.com/stavefall/stavefall/internal/skin/convert"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
)

func TestUnpackingAndPackingLoseNothing(t *testing.T) {
	loose := filepath.Join(t.TempDir(), "loose")
	zipped := filepath.Join(t.TempDir(), "packed.zip")
	first := must.Get(convert.Unpacked(skin.Default, skin.Options{}))(t)
	maps.DeleteFunc(first, func(name string, data []byte) bool { return len(data) > 100_000 }) // the sky is slow to encode
	must.Do(t, output.Guard{}.WriteFolder(loose, output.Folder{Kind: output.SkinFolder, Files: output.FilesOf(first)}))
	packed, _, err := convert.Packed(loose, skin.Options{})
	must.Do(t, err)
	must.Do(t, output.Guard{}.WriteZip(zipped, output.Archive{Files: output.FilesOf(packed)}))
	second := must.Get(convert.Unpacked(zipped, skin.Options{}))(t)
	sortedLines := func(b []byte) []string { return slices.Sorted(strings.Lines(string(b))) } // sprites.xml changes order
	for name, data := range first {
		if !slices.Equal(sortedLines(data), sortedLines(second[name])) {
			t.Errorf("%s changed", name)
		}
	}
	const panel = `<sprite name="panel@2x" border="36 36 36 36"/>`
	if len(first) != len(second) || !strings.Contains(string(second["sprites.xml"]), panel) {
		t.Errorf("%d files became %d, with %s", len(first), len(second), second["sprites.xml"])
	}
}
