package skin

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Message implements scene.Resources.
func (p *Pack) Message(key string) (string, bool) {
	message, ok := p.messages[key]
	return message, ok
}

// loadMessages reads English and then the language, each from the default skin upward.
// A language is messages/CODE.json, and any messages/CODE.TOPIC.json beside it.
func (p *Pack) loadMessages(trees []*files.Tree, language string) error {
	for _, code := range []string{english, strings.ToLower(cmp.Or(language, english))} {
		for _, tree := range trees {
			l := layer{Tree: tree}
			for _, name := range l.matching("messages/"+code+".*.json", "messages/"+code+".json") {
				if err := p.readMessages(l, name); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (p *Pack) readMessages(l layer, name string) error {
	data, err := l.read(name)
	if err != nil {
		return err
	}
	content := text.DecodeUTF8(data)
	err = json.Unmarshal([]byte(content), &p.messages)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return problem.AtLine(l.Path(name), 1+strings.Count(content[:syntax.Offset], "\n"), "%v", err)
	}
	return files.Explain(l.Path(name), err)
}
