package skin

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/scene"
)

// languageKey is the message that is a language's name for itself.
const languageKey = "language"

// Message implements scene.Lettering.
func (p *Pack) Message(key string) (scene.Message, bool) {
	message, ok := p.messages[key]
	return message, ok
}

// messageFile is one layer's messages/CODE.json.
type messageFile struct {
	layer
	name string
}

// loadMessages reads English and then the language, from its broadest code to its narrowest,
// each from the default skin upward.
func (p *Pack) loadMessages(trees []*files.Tree, language string) error {
	byCode := map[string][]messageFile{}
	for _, tree := range trees {
		l := layer{Tree: tree}
		for _, name := range l.matching("messages/*.json") {
			if codes := dialects(path.Base(name)); len(codes) > 0 {
				byCode[codes[len(codes)-1]] = append(byCode[codes[len(codes)-1]], messageFile{l, name})
			}
		}
	}
	p.messages = map[string]scene.Message{}
	for _, code := range slices.Compact(append([]string{english}, dialects(language)...)) {
		for _, file := range byCode[code] {
			if err := p.addMessages(file); err != nil {
				return err
			}
		}
	}
	for _, code := range slices.Sorted(maps.Keys(byCode)) {
		p.languages = append(p.languages, Language{code, cmp.Or(languageName(byCode[code]), code)})
	}
	return nil
}

func (p *Pack) addMessages(file messageFile) error {
	messages, problems, err := file.parse()
	p.Problems = append(p.Problems, problems...)
	for _, key := range slices.Sorted(maps.Keys(messages)) {
		message := messages[key]
		for _, form := range message.Forms {
			if _, known := p.layout.Color(form.Color); form.Color != "" && !known {
				fault := problem.AtLine(message.File, message.Line, "%q is neither a named colour nor one such as #ff8800", form.Color)
				p.Problems = append(p.Problems, fault.Repaired("the scene's colour is used"))
				break
			}
		}
		p.messages[key] = message
	}
	return err
}

func (f messageFile) parse() (map[string]scene.Message, []Problem, error) {
	return f.messages(f.name)
}

// languageName returns what the uppermost of a language's files calls it.
func languageName(all []messageFile) string {
	for _, file := range slices.Backward(all) {
		messages, _, _ := file.parse() // its faults are reported when the language is chosen
		if name, ok := messages[languageKey]; ok {
			return name.Forms[0].Text
		}
	}
	return ""
}
