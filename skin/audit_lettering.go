package skin

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/component"
	"github.com/stavefall/stavefall/skin/scene"
)

// Font implements scene.Lettering.
func (u usage) Font(name string) *bitmapfont.Face {
	u.fonts[files.Fold(name)] = true
	return u.Pack.Font(name)
}

// Message implements scene.Lettering.
func (u usage) Message(key string) (scene.Message, bool) {
	u.keys[key] = true
	return u.Pack.Message(key)
}

// unusedFonts reports the fonts that no text is set in.
func (u usage) unusedFonts(top layer) (problems []Problem) {
	stock := []string{"body", "heading", "digits"} // which other fonts fall back to, even where no scene names them
	for _, file := range u.fontFiles {
		if name := file.family(); file.font != nil && !u.fonts[name] && !slices.Contains(stock, name) {
			fix := fmt.Sprintf(": name the file after one of %s, or show it with <text font=%q/>", strings.Join(stock, ", "), name)
			fix = cmp.Or(text.Suggest(name, slices.Collect(maps.Keys(u.fonts))), fix)
			problems = append(problems, problem.In(top.Path(file.name), "nothing asks for a font %q%s", name, fix).Repaired("it never shows"))
		}
	}
	return problems
}

// checkMessages reports the faults in a layer's messages in every language, chosen or not.
func (u usage) checkMessages(top layer) (problems []Problem) {
	below, stock := layer{Tree: embedded()[Default]}, map[string]scene.Message{}
	for _, name := range below.matching("messages/" + english + ".json") {
		messages, _, _ := below.messages(name) // it has loaded
		maps.Copy(stock, messages)
	}
	for key := range stock {
		u.keys[key] = true
	}
	for _, name := range top.matching("messages/*.json") {
		messages, faults, err := top.messages(name)
		if problems = append(problems, faults...); err != nil {
			fault, located := errors.AsType[Problem](err)
			if !located {
				fault = problem.In(top.Path(name), "%v", err)
			}
			problems = append(problems, fault.Repaired("that language cannot be chosen"))
		}
		inOrder := func(a, b string) int {
			return cmp.Or(cmp.Compare(messages[a].Line, messages[b].Line), cmp.Compare(a, b))
		}
		for _, key := range slices.SortedFunc(maps.Keys(messages), inOrder) {
			if len(problems) < mostSuggestions {
				problems = append(problems, u.checkMessage(key, messages[key], stock)...)
			}
		}
	}
	return problems
}

// checkMessage reports a key that nothing asks for, or a value that no screen has.
func (u usage) checkMessage(key string, message scene.Message, stock map[string]scene.Message) []Problem {
	at := func(format string, args ...any) Problem {
		return problem.AtLine(message.File, message.Line, format, args...)
	}
	if !u.keys[key] && !strings.HasPrefix(key, component.KeyLabelPrefix) && !u.isOfAddedScreen(key, stock) {
		return []Problem{at("nothing asks for a message %q%s", key, text.Suggest(key, slices.Collect(maps.Keys(u.keys)))).Repaired("it never shows")}
	}
	here := at("")
	if slices.ContainsFunc(u.Problems, func(p Problem) bool { return p.File == here.File && p.Place == here.Place }) {
		return nil // compiling a scene has said more
	}
	if name, fix := message.UnknownValue(u.Options.Views); name != "" {
		if forTools, _ := stock[key].UnknownValue(u.Options.Views); forTools != "" {
			return nil // the preview's tools have values of their own
		}
		return []Problem{at("no screen has a value %q to write%s", name, fix).Repaired("it shows in its braces")}
	}
	return nil
}

// isOfAddedScreen reports whether a key starts with the name of a screen that the default skin has no
// words for. Its state may name any message as it runs.
func (u usage) isOfAddedScreen(key string, stock map[string]scene.Message) bool {
	topic, _, _ := strings.Cut(key, ".")
	for known := range stock {
		if strings.HasPrefix(known, topic+".") {
			return false
		}
	}
	return slices.ContainsFunc(u.Options.Views, func(v *scene.View) bool { return v.Scene == topic })
}
