package skin

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/component"
	"github.com/stavefall/stavefall/skin/scene"
)

// Font implements scene.Resources, and notes that the font is in use.
func (c *checker) Font(name string) *bitmapfont.Face {
	c.askedFonts[files.Fold(name)] = true
	return c.Pack.Font(name)
}

// Message implements scene.Resources, and notes that the message is in use.
func (c *checker) Message(key string) (scene.Message, bool) {
	c.askedMessages[key] = true
	return c.Pack.Message(key)
}

// unusedFonts reports the fonts that no text is set in.
func (c *checker) unusedFonts() []Problem {
	standard := []string{bodyFont, headingFont, digitsFont} // other fonts fall back to these, even if no scene names them
	var problems []Problem
	for _, file := range c.fontFiles {
		name := file.fontName()
		if file.font == nil || c.askedFonts[name] || slices.Contains(standard, name) {
			continue
		}
		fix := text.Suggest(name, slices.Collect(maps.Keys(c.askedFonts)))
		if fix == "" {
			fix = fmt.Sprintf(": name the file after one of %s, or show it with <text font=%q/>", strings.Join(standard, ", "), name)
		}
		unused := problem.In(c.top.Path(file.name), "nothing asks for a font %q%s", name, fix)
		problems = append(problems, unused.Repaired("it never shows"))
	}
	return problems
}

// messageProblems reports the faults in the pack's messages in every language, chosen or not.
func (c *checker) messageProblems() []Problem {
	defaults, _ := messageFile{defaultLayer(), "messages/" + english + ".json"}.parse() // it has loaded already
	for key := range defaults.messages {
		c.askedMessages[key] = true // a state may name any of them as it runs
	}
	var problems []Problem
	for _, name := range c.top.Matching(messageFiles) {
		set, err := messageFile{c.top, name}.parse()
		if err != nil {
			fault, ok := errors.AsType[Problem](err)
			if !ok {
				fault = problem.In(c.top.Path(name), "%v", err)
			}
			problems = append(problems, fault.Repaired("that language cannot be chosen"))
			continue
		}
		problems = append(problems, set.problems...)
		byLine := func(a, b string) int {
			return cmp.Or(cmp.Compare(set.messages[a].Line, set.messages[b].Line), cmp.Compare(a, b))
		}
		for _, key := range slices.SortedFunc(maps.Keys(set.messages), byLine) {
			if len(problems) < maxWarnings {
				problems = append(problems, c.checkMessage(key, set.messages[key], defaults.messages)...)
			}
		}
	}
	return problems
}

// checkMessage reports a key that nothing asks for, or a value that no screen has.
func (c *checker) checkMessage(key string, message scene.Message, defaults map[string]scene.Message) []Problem {
	used := c.askedMessages[key] || strings.HasPrefix(key, component.KeyLabelPrefix) || c.isForAddedScreen(key, defaults)
	if !used {
		fix := text.Suggest(key, slices.Collect(maps.Keys(c.askedMessages)))
		unused := problem.AtLine(message.File, message.Line, "nothing asks for a message %q%s", key, fix)
		return []Problem{unused.Repaired("it never shows")}
	}
	line := strconv.Itoa(message.Line)
	if slices.ContainsFunc(c.Problems, func(p Problem) bool { return p.File == message.File && p.Place == line }) {
		return nil // compiling a scene has reported it, in more detail
	}
	name, fix := message.UnknownValue(c.Options.Views)
	if name == "" {
		return nil
	}
	if alsoInDefault, _ := defaults[key].UnknownValue(c.Options.Views); alsoInDefault != "" {
		return nil // it is for a screen that is not among the views, such as the preview's tools
	}
	unknown := problem.AtLine(message.File, message.Line, "no screen has a value %q to write%s", name, fix)
	return []Problem{unknown.Repaired("it is shown as it is written")}
}

// isForAddedScreen reports whether a key starts with the name of a screen that the default skin has no
// messages for. That screen's state may name any such message as it runs.
func (c *checker) isForAddedScreen(key string, defaults map[string]scene.Message) bool {
	screen, _, _ := strings.Cut(key, ".")
	for known := range defaults {
		if strings.HasPrefix(known, screen+".") {
			return false
		}
	}
	return slices.ContainsFunc(c.Options.Views, func(v *scene.View) bool { return v.Scene == screen })
}
