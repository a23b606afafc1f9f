package screens

import (
	"encoding/json"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/assets"
	"github.com/stavefall/stavefall/internal/testkit/must"
	"github.com/stavefall/stavefall/skin"
)

// defaultMessages returns the JSON of each message of the default skin, by language and key.
func defaultMessages(t *testing.T) map[string]map[string]string {
	if testing.Short() {
		t.Skip("messages are checked in the full run")
	}
	languages := map[string]map[string]string{}
	for _, file := range must.Get(fs.Glob(assets.Skins, "default/messages/*.json"))(t) {
		code, _, _ := strings.Cut(path.Base(file), ".")
		var messages map[string]json.RawMessage
		must.Do(t, json.Unmarshal(must.Get(fs.ReadFile(assets.Skins, file))(t), &messages))
		if languages[code] == nil {
			languages[code] = map[string]string{}
		}
		for key, message := range messages {
			if _, twice := languages[code][key]; twice {
				t.Errorf("%s: %q is also in another file", file, key)
			}
			languages[code][key] = string(message)
		}
	}
	return languages
}

func TestEveryLanguageHasEveryMessageWithTheSameValues(t *testing.T) {
	languages := defaultMessages(t)
	inserted := regexp.MustCompile(`\{[\w.-]+:`)
	values := func(message string) []string {
		names := inserted.FindAllString(strings.ReplaceAll(message, "}", ":"), -1) // each language has its own formats
		return slices.Compact(slices.Sorted(slices.Values(names)))
	}
	if len(languages["en"]) == 0 || len(languages["ko"]) == 0 {
		t.Fatal("English or Korean has no messages")
	}
	for code, messages := range languages {
		for key, english := range languages["en"] {
			if message, ok := messages[key]; !ok {
				t.Errorf("%s lacks %q", code, key)
			} else if !slices.Equal(values(message), values(english)) {
				t.Errorf("%q inserts %v in %s, and %v in English", key, values(message), code, values(english))
			}
		}
		for key := range messages {
			if _, ok := languages["en"][key]; !ok {
				t.Errorf("%s has %q, which English lacks", code, key)
			}
		}
		for _, p := range must.Get(skin.Open(skin.Default, skin.Options{Language: code, Views: Views()}))(t).Problems {
			t.Error(p)
		}
	}
}

// Code names a message by a string literal, or by a literal prefix that ends in a dot.
// A scene names one by its message attribute, in which a {choice} ends the prefix.
func TestNoMessageIsMissingOrUnused(t *testing.T) {
	keys := slices.Sorted(maps.Keys(defaultMessages(t)["en"]))
	names := func(mention, key string) bool {
		return mention == key || strings.HasSuffix(mention, ".") && strings.HasPrefix(key, mention)
	}
	mentions := mentionsOfMessages(t)
	for _, key := range keys {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(mentions)), func(mention string) bool { return names(mention, key) }) {
			t.Errorf("nothing uses the message %q", key)
		}
	}
	known := slices.Clone(keys)
	for _, view := range Views() {
		for _, value := range view.Values {
			known = append(known, value.Name)
		}
	}
	keyLike := regexp.MustCompile(`^([a-z][a-z-]*\.)[a-z\d.-]*$`)
	fileLike := regexp.MustCompile(`\.(toml|db|json|xml|png|ini|dat|str|mid|replay)$`)
	for mention, file := range mentions {
		group := keyLike.FindStringSubmatch(mention)
		if group == nil || fileLike.MatchString(mention) || !slices.ContainsFunc(keys, func(key string) bool { return names(group[1], key) }) {
			continue
		}
		if !slices.ContainsFunc(known, func(key string) bool { return names(mention, key) }) {
			t.Errorf("%s: there is no message %q", file, mention)
		}
	}
}

// mentionsOfMessages returns every string in the game's code and every message attribute in its scenes,
// each with a file that it is in.
func mentionsOfMessages(t *testing.T) map[string]string {
	mentions := map[string]string{}
	attribute := regexp.MustCompile(`message="([^"{]*)`)
	project := os.DirFS("../..")
	visit := func(file string, _ fs.DirEntry, err error) error {
		switch {
		case strings.HasSuffix(file, ".xml"):
			for _, match := range attribute.FindAllSubmatch(must.Get(fs.ReadFile(project, file))(t), -1) {
				mentions[string(match[1])] = file
			}
		case strings.HasSuffix(file, ".go") && !strings.HasSuffix(file, "_test.go") && !strings.Contains(file, "/examples/"):
			for _, literal := range stringLiterals(must.Get(fs.ReadFile(project, file))(t)) {
				mentions[literal] = file
			}
		}
		return err
	}
	for _, folder := range []string{"play", "skin", "internal/cli", "assets/skins"} {
		must.Do(t, fs.WalkDir(project, folder, visit))
	}
	return mentions
}

func stringLiterals(source []byte) (literals []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for _, kind, written := s.Scan(); kind != token.EOF; _, kind, written = s.Scan() {
		if literal, err := strconv.Unquote(written); kind == token.STRING && err == nil {
			literals = append(literals, literal)
		}
	}
	return literals
}
