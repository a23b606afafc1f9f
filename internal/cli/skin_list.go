package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin"
)

type skinListCommand struct{ jsonFlag }

type skinsJSON struct {
	Skins []skinJSON `json:"skins"`
}

type skinJSON struct {
	Name    string `json:"name"`
	Path    string `json:"path"` // empty for an embedded skin
	Current bool   `json:"current"`
}

func (c *skinListCommand) Run() error {
	current := cmp.Or(loadProfile().settings.Skin, skin.Default)
	var list skinsJSON
	for _, entry := range skin.List(installedSkins()) {
		listed := skinJSON{Name: entry.Name, Path: entry.Location, Current: strings.EqualFold(entry.Name, current)}
		list.Skins = append(list.Skins, listed)
	}
	return printEither(c.JSON, list, list.print)
}

func (list skinsJSON) print(out *bufio.Writer) {
	for _, s := range list.Skins {
		fmt.Fprintf(out, "%-24s %s", text.Line(s.Name), text.Line(cmp.Or(s.Path, "embedded")))
		if s.Current {
			fmt.Fprint(out, " (in use)")
		}
		fmt.Fprintln(out)
	}
}
