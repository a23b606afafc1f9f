package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/rogpeppe/go-internal/lockedfile"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// upgrades[n] takes the file from version n+1 to the next. A new option needs none; a key that
// changes its name or meaning needs one, and a file of the old version in testdata.
var upgrades []func(*document)

var settingsLimit = limit.Size{Bytes: 1 << 20, Of: "a settings file"}

// mostProblems is the most that are reported of one settings file.
const mostProblems = 50

const versionDoc = "Stavefall's settings. The game keeps your comments when it changes a value."

// LoadSettings reads the file at path. An option that is missing from it, or wrong, keeps its default.
func LoadSettings(path string) (Settings, []problem.Problem) {
	d, err := readDocument(path)
	if err != nil {
		return Defaults(), []problem.Problem{problem.In(path, "%v", errors.Unwrap(err)).Repaired("using the defaults")}
	}
	var problems []problem.Problem
	if fault := d.upgrade(path); fault != nil {
		problems = append(problems, fault.Repaired("no change will be saved"))
	}
	settings, faults := d.settings(path)
	return settings, append(problems, faults...)
}

// SaveSettings writes the options that differ between before and after into the file at path, and
// keeps the rest of it, whoever wrote that. A damaged file, or a newer release's, is left as it is.
// A line that cannot be read is never changed. If it holds a list that has to change, the other
// options are stored and the error names the line.
func SaveSettings(path string, before, after Settings) error {
	if before.Equal(after) {
		return nil
	}
	return storeSettings(path, before, after)
}

// CreateSettings writes a file of the default settings at path. It leaves one that has settings as it is.
func CreateSettings(path string) error { return storeSettings(path, Defaults(), Defaults()) }

func storeSettings(path string, before, after Settings) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return files.Explain(path, err)
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(filepath.Dir(path), ".settings.lock")).Lock()
	if err != nil {
		return files.Explain(path, err)
	}
	defer unlock()
	d, err := readDocument(path)
	if err != nil {
		return err
	}
	if fault := d.upgrade(path); fault != nil {
		return fault.Repaired("left the file as it is")
	}
	stored, unstored := d.apply(before, after)
	if stored == 0 {
		return files.Explain(path, unstored)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // a link to a file kept elsewhere stays a link
	}
	return errors.Join(files.WriteBytes(path, []byte(d.String())), files.Explain(path, unstored))
}

// readDocument reads a missing file as an empty one. It does not normalise the text, which holds paths.
func readDocument(path string) (*document, error) {
	data, err := files.Read(path, settingsLimit)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return parseDocument(string(decoded)), files.Explain(path, err)
}

// upgrade brings the document to this release's version, or says why it must not be written to.
func (d *document) upgrade(path string) *problem.Problem {
	version := 1
	latest := len(upgrades) + 1
	if s := d.find("version"); s != nil {
		option := Option{Int: &version, Min: 1, Max: math.MaxInt32}
		if err := option.decode(s.value()); err != nil {
			return new(problem.AtLine(path, s.line, "version must be %d", latest))
		}
		if version > latest {
			return new(problem.AtLine(path, s.line, "version %d needs a newer release of Stavefall", version))
		}
	}
	for ; version < latest; version++ {
		upgrades[version-1](d)
		d.set("version", strconv.Itoa(version+1), versionDoc)
	}
	if line := d.damagedLine(); line > 0 {
		return new(problem.AtLine(path, line, "the file is damaged or cut short: a line should read like scroll_ms = 1000"))
	}
	return nil
}

// settings returns what the document sets, and the lines that it could not use.
func (d *document) settings(path string) (Settings, []problem.Problem) {
	settings := Defaults()
	options := settings.Options()
	keys := make([]string, len(options))
	for i, o := range options {
		keys[i] = o.Key
	}
	var problems []problem.Problem
	setOn := map[string]int{} // the line that each key took its value from
	for _, s := range d.statements {
		if s.kind != assignment || s.key == "version" {
			continue
		}
		report := func(repair, format string, args ...any) {
			problems = append(problems, problem.AtLine(path, s.line, format, args...).Repaired(repair))
		}
		i := slices.Index(keys, s.key)
		if i < 0 {
			if len(problems) < mostProblems { // suggesting a key is slow
				report("not applied", "there is no setting %s%s", s.key, text.Suggest(s.name, keys))
			}
			continue
		}
		if err := options[i].decode(s.value()); err != nil {
			report("not applied", "%s %v", s.key, err)
			continue
		}
		if earlier, ok := setOn[s.key]; ok {
			report("used this one", "%s is also set on line %d", s.key, earlier)
		}
		setOn[s.key] = s.line
	}
	return settings, problems[:min(len(problems), mostProblems)]
}

// apply sets the options that have changed, and returns how many it set and why it left any out.
// An empty document gets every option, to show what there is.
func (d *document) apply(before, after Settings) (stored int, unstored error) {
	fresh := len(d.statements) == 0
	if d.find("version") == nil {
		d.set("version", strconv.Itoa(len(upgrades)+1), versionDoc)
	}
	if !fresh && !slices.Equal(before.SongFolders, after.SongFolders) {
		inFile, _ := d.settings("")
		after.SongFolders = mergeLists(before.SongFolders, after.SongFolders, inFile.SongFolders)
	}
	old := before.Options()
	for i, o := range after.Options() {
		if !fresh && o.encode() == old[i].encode() {
			continue
		}
		if err := d.store(o); err != nil {
			unstored = errors.Join(unstored, err)
		} else {
			stored++
		}
	}
	return stored, unstored
}

// store writes an option's value. Where the option's line cannot be read, that line stays and the
// value goes on a new one below it. A list is refused instead, since its new line would go on
// hiding the items of the old one after that was mended.
func (d *document) store(o Option) error {
	value := o.encode()
	trial, _ := new(Settings).Option(o.Key)
	if err := trial.decode(value); err != nil {
		return fmt.Errorf("%s %w", o.Key, err)
	}
	s := d.find(o.Key)
	switch {
	case s == nil || trial.decode(s.value()) == nil:
		d.set(o.Key, value, o.help())
	case o.List != nil:
		return fmt.Errorf("mend %s on line %d first, or what it lists would be lost", o.Key, s.line)
	default:
		d.override(o.Key, value)
	}
	return nil
}

// mergeLists returns the stored list with the additions and removals that took before to after.
// Another copy of the game may have changed the stored list since before was read.
func mergeLists(before, after, stored []string) []string {
	var list []string
	for _, item := range slices.Concat(stored, after) {
		added := !slices.Contains(before, item)
		kept := slices.Contains(after, item) && slices.Contains(stored, item)
		if (added || kept) && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
