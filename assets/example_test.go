package assets_test

import (
	"fmt"
	"io/fs"

	"github.com/stavefall/stavefall/assets"
)

func Example() {
	fmt.Println(fs.Glob(assets.Skins, "*/skin.xml"))
	// Output: [arrows/skin.xml contrast/skin.xml default/skin.xml highway/skin.xml retro/skin.xml] <nil>
}
