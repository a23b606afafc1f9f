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

// maxMessages limits one file. The game has some hundreds.
const maxMessages = 10000

// parseMessages reads a JSON object from key to message. A faulty message is a problem and is left
// out; faulty JSON is an error.
func parseMessages(file string, data []byte) (messageSet, error) {
	content := text.DecodeUTF8(data)
	if err := checkJSONObject(file, content); err != nil {
		return messageSet{}, err
	}
	// The object is read token by token to learn each message's line. It is well formed, so that cannot fail.
	decoder := json.NewDecoder(strings.NewReader(content))
	_, _ = decoder.Token() // the opening brace
	set := messageSet{messages: map[string]scene.Message{}}
	line := 1
	var countedTo int64 // the offset that line is right for
	for decoder.More() {
		token, _ := decoder.Token()
		key, _ := token.(string)
		line += strings.Count(content[countedTo:decoder.InputOffset()], "\n")
		countedTo = decoder.InputOffset()
		var raw json.RawMessage
		_ = decoder.Decode(&raw)
		if len(set.messages)+len(set.problems) >= maxMessages {
			return messageSet{}, problem.AtLine(file, line, "past the limit of %d messages in a file", maxMessages)
		}
		message, err := parseMessage(raw)
		if err != nil {
			faulty := problem.AtLine(file, line, "message %q: %v", key, err)
			set.problems = append(set.problems, faulty.Repaired("it is left out"))
			continue
		}
		if earlier, ok := set.messages[key]; ok {
			repeated := problem.AtLine(file, line, "message %q is also on line %d", key, earlier.Line)
			set.problems = append(set.problems, repeated.Repaired("the later one is used"))
		}
		message.File = file
		message.Line = line
		set.messages[key] = message
	}
	return set, nil
}

// checkJSONObject returns a problem, with its line, unless content is one well-formed JSON object.
func checkJSONObject(file, content string) error {
	lineAt := func(offset int) int { return 1 + strings.Count(content[:offset], "\n") }
	if at := strings.IndexRune(content, '\uFFFD'); at >= 0 {
		return problem.AtLine(file, lineAt(at), "the text is not UTF-8: save the file as UTF-8")
	}
	err := json.Unmarshal([]byte(content), new(struct{}))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := lineAt(max(0, int(syntax.Offset)-1))
		return problem.AtLine(file, line, "%v (JSON has no comments, and no comma after the last item)", err)
	}
	if err != nil {
		return problem.AtLine(file, 1, `messages must be one object, such as {"pause.resume": "Go on"}`)
	}
	return nil
}

// messageJSON is a message in its long form, as an object. A plain string fills only Msg.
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
	}
	if err != nil {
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
		return message, errors.New(
			`it needs "msg"; or "type": "toggle" with "msg" and "msg_sub"; or "type": "list" with "msg_list"`)
	}
	return message, nil
}
