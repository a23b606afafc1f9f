package profile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
)

var errBackslash = errors.New(`has a backslash between double quotes: write 'C:\Songs' or "C:/Songs"`)

// decode sets the option from the TOML text of a value. Its error completes a sentence that starts with the key.
func (o Option) decode(written string) error {
	switch {
	case o.Int != nil:
		return o.decodeInt(written)
	case o.Flag != nil:
		return o.decodeFlag(written)
	case o.List != nil:
		return o.decodeList(written)
	}
	return o.decodeText(written)
}

func (o Option) decodeInt(written string) error {
	n, err := decodeValue[int](written)
	if err != nil || n < o.Min || n > o.Max {
		return fmt.Errorf("must be a whole number from %d to %d%s", o.Min, o.Max, quotesHint(written))
	}
	*o.Int = n
	return nil
}

func (o Option) decodeFlag(written string) error {
	flag, err := decodeValue[bool](strings.ToLower(written))
	if err != nil {
		return errors.New("must be true or false" + quotesHint(written))
	}
	*o.Flag = flag
	return nil
}

// quotesHint returns what to add to an error about a value that was wrongly put in quotes.
func quotesHint(written string) string {
	if strings.HasPrefix(written, `"`) || strings.HasPrefix(written, "'") {
		return ", without quotes"
	}
	return ""
}

func (o Option) decodeList(written string) error {
	list, err := decodeValue[[]string](written)
	if err := checkText(written, strings.Join(list, ""), err, `a list such as ["a", "b"]`); err != nil {
		return err
	}
	if o.checkList != nil {
		if err := o.checkList(list); err != nil {
			return err
		}
	}
	if len(list) == 0 {
		list = nil // so that it equals the default
	}
	*o.List = list
	return nil
}

func (o Option) decodeText(written string) error {
	s, err := decodeValue[string](written)
	if len(o.Choices) > 0 {
		s = strings.ToLower(s)
		if !slices.Contains(o.Choices, s) {
			return fmt.Errorf(`must be "%s"`, strings.Join(o.Choices, `" or "`))
		}
	}
	if err := checkText(written, s, err, "text in straight quotes"); err != nil {
		return err
	}
	if o.check != nil {
		if err := o.check(s); err != nil {
			return fmt.Errorf("has an %w", err)
		}
	}
	*o.Text = s
	return nil
}

// checkText explains what is wrong with a text value, given what decoding it returned.
// "C:\new" is valid TOML, but nobody means the line break in it, so that is refused too.
func checkText(written, decoded string, err error, wanted string) error {
	switch {
	case strings.ToValidUTF8(written, "") != written:
		return errors.New("is not UTF-8 text")
	case (err != nil || strings.ContainsFunc(decoded, unicode.IsControl)) && strings.Contains(written, `\`):
		return errBackslash
	case err != nil:
		return errors.New("must be " + wanted)
	}
	return nil
}

// help returns the comment that stands above the option in the file.
func (o Option) help() string {
	switch {
	case o.Int != nil:
		return fmt.Sprintf("%s From %d to %d.", o.Doc, o.Min, o.Max)
	case len(o.Choices) > 0:
		return fmt.Sprintf("%s One of: %s.", o.Doc, strings.Join(o.Choices, ", "))
	}
	return o.Doc
}

// encode returns the option's value as TOML text.
func (o Option) encode() string {
	switch {
	case o.Int != nil:
		return strconv.Itoa(*o.Int)
	case o.Flag != nil:
		return strconv.FormatBool(*o.Flag)
	case o.List != nil:
		return encodeValue(append([]string{}, *o.List...)) // a nil list would be left out
	}
	return encodeValue(*o.Text)
}

func encodeValue[T string | []string](value T) string {
	line, _ := toml.Marshal(map[string]T{"value": value}) // text always encodes
	return strings.TrimSpace(strings.TrimPrefix(string(line), "value = "))
}
