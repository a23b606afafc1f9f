package skin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jeandeaual/go-locale"
)

const english = "en"

// Language is one that a pack has messages in.
type Language struct {
	Code string // such as "ko" or "pt-br"
	Name string // as it calls itself
}

// SystemLanguage returns the language that the user's system is set to, or "" if it names none.
func SystemLanguage() string {
	code, _ := locale.GetLocale() // with none, English will do
	return code
}

// Languages lists the languages of the pack and of the default skin, by code.
func (p *Pack) Languages() []Language { return p.languages }

// Language returns the one that the pack was loaded in: the narrowest of its own that the options ask for.
func (p *Pack) Language() Language {
	var inUse Language
	for _, code := range append([]string{english}, languageCodes(p.Options.Language)...) {
		if i := slices.IndexFunc(p.languages, func(l Language) bool { return l.Code == code }); i >= 0 {
			inUse = p.languages[i]
		}
	}
	return inUse
}

// CheckLanguage returns an error that lists the pack's languages, if code names none of them.
func (p *Pack) CheckLanguage(code string) error {
	var codes []string
	for _, language := range p.Languages() {
		codes = append(codes, language.Code)
	}
	available := func(code string) bool { return slices.Contains(codes, code) }
	if code == "" || slices.ContainsFunc(languageCodes(code), available) {
		return nil
	}
	return fmt.Errorf("there is no language %q: this skin has %s", code, strings.Join(codes, ", "))
}

// languageCodes returns the codes that a locale stands for, the broadest first: pt and pt-br for "pt_BR.UTF-8".
func languageCodes(locale string) []string {
	if end := strings.IndexAny(locale, ".@"); end >= 0 {
		locale = locale[:end]
	}
	parts := strings.FieldsFunc(strings.ToLower(locale), func(r rune) bool { return r == '_' || r == '-' || r == ' ' })
	codes := make([]string, len(parts))
	for i := range parts {
		codes[i] = strings.Join(parts[:i+1], "-")
	}
	return codes
}
