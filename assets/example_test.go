package assets_test

import (
	"fmt"
	"io/fs"

	"github.com/stavefall/stavefall/assets"
)

func Example() {
	fmt.Println(fs.Glob(assets.Skins, "*/skin.xml"))
	// Output: [contrast/skin.xml default/skin.xml retro/skin.xml] <nil>
}
