package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

const settingsVersion = 1

// LoadSettings reads the file at path. What it lacks or has wrong keeps its default.
func LoadSettings(path string) (Settings, []problem.Problem) {
	settings := Defaults()
	data, err := files.Read(path, limit.Descriptor)
	if errors.Is(err, fs.ErrNotExist) {
		return settings, nil
	}
	var values map[string]toml.Primitive
	var meta toml.MetaData
	if err == nil {
		meta, err = toml.Decode(text.DecodeUTF8(data), &values)
	}
	if err != nil {
		return settings, []problem.Problem{problem.In(path, "%v", err).Repaired("using the defaults")}
	}
	var version int
	var problems []problem.Problem
	for _, option := range append(settings.Options(), Option{Key: "version", Int: &version, Max: settingsVersion}) {
		if value, given := values[option.Key]; given {
			if err := option.decode(meta, value); err != nil {
				problems = append(problems, problem.In(path, "%s %v", option.Key, err).Repaired("not applied"))
			}
		}
	}
	return settings, problems
}

func (o Option) decode(meta toml.MetaData, value toml.Primitive) error {
	switch {
	case o.Int != nil:
		var n int
		if meta.PrimitiveDecode(value, &n) != nil || n < o.Min || n > o.Max {
			return fmt.Errorf("must be a whole number from %d to %d", o.Min, o.Max)
		}
		*o.Int = n
	case o.Flag != nil:
		if meta.PrimitiveDecode(value, o.Flag) != nil {
			return errors.New("must be true or false")
		}
	case o.List != nil:
		if meta.PrimitiveDecode(value, o.List) != nil {
			return errors.New("must be a list of texts in quotes")
		}
	default:
		var s string
		if meta.PrimitiveDecode(value, &s) != nil || len(o.Choices) > 0 && !slices.Contains(o.Choices, s) {
			return fmt.Errorf("must be text in quotes %s", strings.Join(o.Choices, " or "))
		}
		*o.Text = s
	}
	return nil
}

// SaveSettings replaces the file at path, unless it has a fault: that is the player's to mend.
func SaveSettings(path string, settings Settings) error {
	if _, problems := LoadSettings(path); len(problems) > 0 {
		return problems[0].Repaired("left the file as it is")
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "version = %d\n", settingsVersion)
	for _, o := range settings.Options() {
		fmt.Fprintf(&out, "\n# %s\n", o.Doc)
		var err error
		switch encoder := toml.NewEncoder(&out); {
		case o.Int != nil:
			err = encoder.Encode(map[string]int{o.Key: *o.Int})
		case o.Flag != nil:
			err = encoder.Encode(map[string]bool{o.Key: *o.Flag})
		case o.List != nil:
			err = encoder.Encode(map[string][]string{o.Key: *o.List})
		default:
			err = encoder.Encode(map[string]string{o.Key: *o.Text})
		}
		if err != nil {
			return err
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return files.Explain(path, err)
	}
	return files.WriteBytes(path, out.Bytes())
}
