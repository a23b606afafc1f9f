package skin

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
	"github.com/stavefall/stavefall/skin/scene"
)

// mostMessages limits one file. The game has some hundreds.
const mostMessages = 10000

// messages reads one of a layer's files of messages. The result must not be changed.
func (l layer) messages(name string) (map[string]scene.Message, []Problem, error) {
	type parsed struct {
		messages map[string]scene.Message
		problems []Problem
	}
	file, err := cached(l, name, func() (p parsed, err error) {
		data, err := l.read(name)
		if err == nil {
			p.messages, p.problems, err = parseMessages(l.Path(name), data)
		}
		return p, err
	})
	return file.messages, file.problems, err
}

// parseMessages reads a JSON object from key to message. A faulty message is a problem and is left
// out; faulty JSON is an error.
func parseMessages(file string, data []byte) (map[string]scene.Message, []Problem, error) {
	content := text.DecodeUTF8(data)
	if at := strings.IndexRune(content, '\uFFFD'); at >= 0 {
		return nil, nil, problem.AtLine(file, 1+strings.Count(content[:at], "\n"), "the text is not UTF-8: save the file as UTF-8")
	}
	if err := json.Unmarshal([]byte(content), new(struct{})); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, nil, problem.AtLine(file, 1+strings.Count(content[:max(0, syntax.Offset-1)], "\n"), "%v (JSON has no comments, and no comma after the last item)", err)
		}
		return nil, nil, problem.AtLine(file, 1, `messages must be one object, such as {"pause.resume": "Go on"}`)
	}
	messages, line, counted := map[string]scene.Message{}, 1, int64(0)
	var problems []Problem
	decoder := json.NewDecoder(strings.NewReader(content))
	for _, _ = decoder.Token(); decoder.More(); { // the JSON is known to be sound
		token, _ := decoder.Token()
		key, _ := token.(string)
		line, counted = line+strings.Count(content[counted:decoder.InputOffset()], "\n"), decoder.InputOffset()
		var raw json.RawMessage
		_ = decoder.Decode(&raw)
		if len(messages)+len(problems) >= mostMessages {
			return nil, nil, problem.AtLine(file, line, "past the limit of %d messages in a file", mostMessages)
		}
		message, err := parseMessage(raw)
		if err != nil {
			problems = append(problems, problem.AtLine(file, line, "message %q: %v", key, err).Repaired("it is left out"))
			continue
		}
		if earlier, twice := messages[key]; twice {
			problems = append(problems, problem.AtLine(file, line, "message %q is also on line %d", key, earlier.Line).Repaired("the later one is used"))
		}
		message.File, message.Line = file, line
		messages[key] = message
	}
	return messages, problems, nil
}

// messageJSON is a message that is more than a string.
type messageJSON struct {
	Type     string   `json:"type"`
	Msg      *string  `json:"msg"`
	Color    string   `json:"color"`
	MsgSub   *string  `json:"msg_sub"`
	ColorSub string   `json:"color_sub"`
	MsgList  []string `json:"msg_list"`
	Of       string   `json:"of"`
}

func parseMessage(raw json.RawMessage) (scene.Message, error) {
	var m messageJSON
	var err error
	switch raw[0] {
	case '"':
		err = json.Unmarshal(raw, &m.Msg)
	case '{':
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&m)
	default:
		err = errors.New(`it must be a string, or an object with "msg"`)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return scene.Message{}, fmt.Errorf("%q cannot hold a JSON %s", mismatch.Field, mismatch.Value)
	} else if err != nil {
		return scene.Message{}, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	return m.message()
}

func (m messageJSON) message() (scene.Message, error) {
	message := scene.Message{Of: m.Of}
	add := func(text, color string) {
		message.Forms = append(message.Forms, scene.Form{Text: norm.NFC.String(text), Color: color})
	}
	switch kind := strings.ToLower(cmp.Or(m.Type, "plain")); {
	case kind == "plain" && m.Msg != nil && m.MsgSub == nil && m.MsgList == nil:
		add(*m.Msg, m.Color)
	case kind == "toggle" && m.Msg != nil && m.MsgSub != nil:
		message.Toggle = true
		add(*m.MsgSub, cmp.Or(m.ColorSub, m.Color))
		add(*m.Msg, m.Color)
	case kind == "list" && len(m.MsgList) > 0:
		for _, item := range m.MsgList {
			add(item, m.Color)
		}
	default:
		return message, errors.New(`it needs "msg"; or "type": "toggle" with "msg" and "msg_sub"; or "type": "list" with "msg_list"`)
	}
	return message, nil
}
