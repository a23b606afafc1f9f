package convert

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/skin/markup"
	"github.com/stavefall/stavefall/skin"
)

var (
	nameAndAuthor = regexp.MustCompile(`<skin name="[^"]*"( author="[^"]*")?`)
	sceneStart    = regexp.MustCompile(`<scene name="[^"]*"`)
)

// guide is put at the top of a copy's skin.xml.
const guide = `<!-- Play with this folder as the skin, or run "stavefall skin preview THIS-FOLDER": each file
     shows as you save it. "stavefall skin check THIS-FOLDER" says why something does not.

     NAME.png       a sprite; NAME@2x.png has twice the pixels, and NAME-0.png, NAME-1.png... animate
     sprites.xml    nine-slice borders, pivots and frame times
     skin.xml       named colours, and the scenes that screens share
     scenes/        a scene for each screen, made of entities, each a box with components in it
     fonts/ messages/ sounds/

     Delete any file that you do not change, and the default skin's is used. A scene with
     inherit="false" stands alone; without it, its entities replace the default's of the same names.
     An entity with merge="true" replaces only the components that it has.

     <entity name="combo">
       <place anchor="center" y="-120"/>                      where, within its parent
       <text font="digits" value="{combo}"/>                  what: also sprite, rect, gauge...
       <show when="combo" above="9"/>                         when
       <animate on="hit" scale="1.25 1" ms="120" ease="out"/> how it moves
     </entity>

     The manual's skin reference lists every component, sprite name and {value}. -->
`

// Copy returns the files of an editable copy of a skin, with a guide to them and a new title.
func Copy(name, title string, options skin.Options) (map[string][]byte, error) {
	copied, err := Unpacked(name, options)
	if err != nil {
		return nil, err
	}
	// A larger copy would go on showing the old picture on a large screen, after the designer has replaced it.
	maps.DeleteFunc(copied, func(file string, _ []byte) bool { return skin.IsSharperCopy(file) })
	for file, data := range copied {
		// A copy of the default skin inherits no entities, so one that is deleted from the copy is gone.
		if path.Ext(file) == ".xml" && strings.EqualFold(name, skin.Default) {
			copied[file] = withoutInheritance(data)
		}
	}
	if xml, ok := copied[markup.MainFile]; ok {
		xml = nameAndAuthor.ReplaceAllLiteral(xml, []byte(`<skin name="`+escapeXML(title)+`"`))
		start := max(0, bytes.Index(xml, []byte("<skin")))
		copied[markup.MainFile] = slices.Concat(xml[:start], []byte(guide), xml[start:])
	}
	return copied, nil
}

// withoutInheritance marks the first element of each scene in an XML file. A second one adds to the first.
func withoutInheritance(xml []byte) []byte {
	marked := map[string]bool{}
	return sceneStart.ReplaceAllFunc(xml, func(start []byte) []byte {
		if marked[string(start)] {
			return start
		}
		marked[string(start)] = true
		return slices.Concat(start, []byte(` inherit="false"`))
	})
}
