package skin

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/skin/scene"
)

const messageFiles = "messages/*.json"

// languageKey is the key of the message that holds a language's name for itself.
const languageKey = "language"

// Message implements scene.Resources.
func (p *Pack) Message(key string) (scene.Message, bool) {
	message, ok := p.messages[key]
	return message, ok
}

// messageFile is one layer's messages/CODE.json.
type messageFile struct {
	layer layer
	name  string
}

// messageSet is the contents of a messageFile.
type messageSet struct {
	messages map[string]scene.Message
	problems []Problem
}

// parse reads the file. The result must not be changed.
func (f messageFile) parse() (messageSet, error) {
	return cached(f.layer, f.name, func() (messageSet, error) {
		data, err := f.layer.read(f.name)
		if err != nil {
			return messageSet{}, err
		}
		return parseMessages(f.layer.Path(f.name), data)
	})
}

// loadMessages reads English and then the chosen language, from its broadest code to its narrowest.
// It reads each from the default skin upward, and a later message replaces an earlier one.
func (p *Pack) loadMessages(layers []layer) error {
	byCode := map[string][]messageFile{}
	for _, l := range layers {
		for _, name := range l.Matching(messageFiles) {
			if codes := languageCodes(path.Base(name)); len(codes) > 0 {
				narrowest := codes[len(codes)-1]
				byCode[narrowest] = append(byCode[narrowest], messageFile{l, name})
			}
		}
	}
	p.messages = map[string]scene.Message{}
	wanted := append([]string{english}, languageCodes(p.Options.Language)...)
	for _, code := range slices.Compact(wanted) {
		for _, file := range byCode[code] {
			if err := p.addMessages(file); err != nil {
				return err
			}
		}
	}
	for _, code := range slices.Sorted(maps.Keys(byCode)) {
		p.languages = append(p.languages, Language{Code: code, Name: cmp.Or(languageName(byCode[code]), code)})
	}
	return nil
}

func (p *Pack) addMessages(file messageFile) error {
	set, err := file.parse()
	if err != nil {
		return err
	}
	p.Problems = append(p.Problems, set.problems...)
	for _, key := range slices.Sorted(maps.Keys(set.messages)) {
		p.messages[key] = set.messages[key]
		p.checkColors(set.messages[key])
	}
	return nil
}

// checkColors reports the first colour of a message that the pack does not know.
func (p *Pack) checkColors(message scene.Message) {
	for _, form := range message.Forms {
		if _, known := p.layout.Color(form.Color); form.Color != "" && !known {
			fault := problem.AtLine(message.File, message.Line, "%q is neither a named colour nor one such as #ff8800", form.Color)
			p.Problems = append(p.Problems, fault.Repaired("the scene's colour is used"))
			return
		}
	}
}

// languageName returns what the uppermost of a language's files calls it, or "".
func languageName(files []messageFile) string {
	for _, file := range slices.Backward(files) {
		set, _ := file.parse() // its faults are reported when the language is chosen
		if name, ok := set.messages[languageKey]; ok {
			return name.Forms[0].Text
		}
	}
	return ""
}
