package musicxml

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/stavefall/stavefall/internal/text"
)

// credits is what a score's header says about it, and what is printed on its first page.
type credits struct {
	work, movement, composer string

	printedTitle, printedComposer string
	largest                       string // the words in the largest type, which are the title if nothing else is
	largestSize                   float64
}

// placeholder matches what notation programs put where their users typed nothing.
var placeholder = regexp.MustCompile(`(?i)^(title|composer( / arranger)?|untitled( score)?|music21( fragment)?|.*\.(xml|musicxml|mxl|mid))$`)

// read takes in one of the elements of a score's header.
func (c *credits) read(e element) {
	switch e.name() {
	case "work":
		c.work = filledIn(e.get("work-title"))
	case "movement-title":
		c.movement = filledIn(e.value())
	case "identification":
		for creator := range e.children() {
			if creator.name() == "creator" && creator.attr("type") == "composer" {
				c.composer = cmp.Or(c.composer, filledIn(creator.value()))
			}
		}
	case "credit":
		c.readPrinted(e)
	}
}

func (c *credits) readPrinted(credit element) {
	words := credit.child("credit-words")
	printed := filledIn(words.value())
	if printed == "" || credit.attr("page").integer() > 1 {
		return
	}
	switch credit.get("credit-type") {
	case "title":
		c.printedTitle = cmp.Or(c.printedTitle, printed)
	case "composer":
		c.printedComposer = cmp.Or(c.printedComposer, printed)
	case "":
		if size, _ := words.attr("font-size").decimal(); size > c.largestSize {
			c.largest = printed
			c.largestSize = size
		}
		if words.attr("justify") == "right" && words.attr("valign") == "bottom" {
			c.printedComposer = cmp.Or(c.printedComposer, printed)
		}
	}
}

func filledIn(v value) string {
	if words := v.words(); !placeholder.MatchString(words) {
		return words
	}
	return ""
}

// titleAndArtist returns what the score calls itself. Where it has no title, the file's name is its title.
// A movement comes before its work, because it is what tells the songs of a cycle apart in a list.
func (c *credits) titleAndArtist(file string) (title, artist string) {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	title = cmp.Or(c.movement, c.work, c.printedTitle, c.largest, text.Line(text.Decode([]byte(name), "")))
	if album := c.album(); album != "" {
		title += " (" + album + ")"
	}
	return title, cmp.Or(c.composer, c.printedComposer)
}

// album returns the work that the score is one movement of, if it is.
func (c *credits) album() string {
	if c.movement == "" || strings.Contains(c.movement, c.work) {
		return ""
	}
	return c.work
}
