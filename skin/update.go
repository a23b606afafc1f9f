package skin

import (
	"regexp"
	"slices"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/text"
)

// Change is what became of an installed skin.
type Change struct {
	Name string // in the folder of installed skins
	Old  string // where the skin that had the name is now kept; empty if none was replaced or removed
}

// Update is like Install, but replaces the installed skin that has the name of the folder or zip at location.
// If none has, it replaces another version of the same skin, as InstallOrUpdate does.
func Update(location string, options Options) (Change, error) {
	incoming, err := readIncoming(location, options)
	if err != nil {
		return Change{}, err
	}
	installed := listInstalled(options.Installed)
	old, found := incoming.namesake(installed)
	if !found {
		old, found = incoming.otherVersion(installed)
	}
	if found {
		return incoming.replace(old, options.Installed)
	}
	if embedded()[files.Fold(incoming.name)] != nil {
		return Change{}, problem.In(location, "%q is embedded in the game, and cannot be replaced: give this skin another name", incoming.name)
	}
	name, err := incoming.add(options.Installed)
	return Change{Name: name}, err
}

// InstallOrUpdate is like Install, but replaces another version of the same skin. Two skins are versions of one
// if they name the same author, and their titles and file names differ in nothing but a version number.
func InstallOrUpdate(location string, options Options) (Change, error) {
	incoming, err := readIncoming(location, options)
	if err != nil {
		return Change{}, err
	}
	if old, found := incoming.otherVersion(listInstalled(options.Installed)); found {
		return incoming.replace(old, options.Installed)
	}
	name, err := incoming.add(options.Installed)
	return Change{Name: name}, err
}

// Remove takes a skin out of the folder of installed skins, and keeps it with the old ones. The name is never a path.
func Remove(name, installed string) (Change, error) {
	entries := listInstalled(installed)
	index := indexOfName(entries, name)
	if index < 0 && embedded()[files.Fold(name)] != nil {
		return Change{}, problem.In(name, "this skin is embedded in the game, and cannot be removed")
	}
	if index < 0 {
		return Change{}, problem.In(name, "no skin is installed by that name%s", text.Suggest(name, namesOf(entries)))
	}
	folder, err := lockInstalled(installed)
	if err != nil {
		return Change{}, err
	}
	defer folder.unlock()
	name = entries[index].Name
	kept, err := folder.retire(name)
	if err != nil {
		return Change{}, err
	}
	return Change{Name: name, Old: folder.path(kept)}, nil
}

// replace installs the pack in place of another, unless the two have the same files.
func (p *incomingPack) replace(old Entry, installed string) (Change, error) {
	if holdsExactly(old.Location, p.contents) {
		return Change{Name: old.Name}, nil
	}
	folder, err := lockInstalled(installed)
	if err != nil {
		return Change{}, err
	}
	defer folder.unlock()
	kept, err := folder.swap(old.Name, p.contents)
	if err != nil {
		return Change{}, err
	}
	return Change{Name: old.Name, Old: folder.path(kept)}, nil
}

// namesake returns the entry that has the pack's name, which may be a zip that the player put in the folder.
func (p *incomingPack) namesake(entries []Entry) (Entry, bool) {
	index := indexOfName(entries, p.name)
	if index < 0 {
		index = slices.IndexFunc(entries, func(e Entry) bool { return files.Fold(installName(e.Name)) == files.Fold(p.name) })
	}
	if index < 0 {
		return Entry{}, false
	}
	return entries[index], true
}

// otherVersion returns the entry that is another version of the pack, if there is no doubt which that is.
func (p *incomingPack) otherVersion(entries []Entry) (Entry, bool) {
	var versions []Entry
	for _, entry := range entries {
		if sameBut(fileVersion, installName(entry.Name), p.name) && p.sharesTitleAndAuthor(entry) {
			versions = append(versions, entry)
		}
	}
	if same, found := p.namesake(versions); found {
		return same, true
	}
	if len(versions) != 1 || p.header.Name == "" { // with no title, "skin-1" and "skin-2" may well be two skins
		return Entry{}, false
	}
	return versions[0], true
}

func (p *incomingPack) sharesTitleAndAuthor(entry Entry) bool {
	other, err := Open(entry.Location, Options{})
	if err != nil {
		return false
	}
	header := other.Header()
	return sameBut(titleVersion, header.Name, p.header.Name) && header.Author == p.header.Author
}

// How the versions of one skin differ.
var (
	// titleVersion ends "Neon v2" and "Neon 1.3", but not "Neon 2", which may be a sequel.
	titleVersion = regexp.MustCompile(`[ _-]+(v\d+|\d+\.\d+)(\.\d+)*$`)
	// fileVersion also ends "neon-2", and "neon (1)", which is what a browser calls a second download.
	fileVersion = regexp.MustCompile(`([ _-]+v?\d+(\.\d+)*)?( ?\(\d+\))?$`)
)

// sameBut reports whether two names are the same but for letter case and a version at their ends.
func sameBut(version *regexp.Regexp, a, b string) bool {
	return version.ReplaceAllString(files.Fold(a), "") == version.ReplaceAllString(files.Fold(b), "")
}
