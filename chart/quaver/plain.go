package quaver

import "strings"

// liftPlainLists reads the lists of the top level that are laid out exactly as Quaver writes them. They are nearly
// all of a map, and the YAML library is several times slower. It returns those lists by their keys, and
// the content with blank lines in their place. A list with anything else in it is left, whole, to the library.
func liftPlainLists(content string) (rest string, lists map[string][]entry) {
	var kept strings.Builder
	lists = map[string][]entry{}
	for number := 1; content != ""; number++ {
		var line string
		line, content, _ = strings.Cut(content, "\n")
		kept.WriteString(line)
		kept.WriteByte('\n')
		key, opensList := strings.CutSuffix(line, ":")
		if !opensList || !isWord(key) {
			continue
		}
		if list, after, ok := readPlainList(content, number+1); ok {
			lists[key] = list
			lines := strings.Count(content[:len(content)-len(after)], "\n")
			kept.WriteString(strings.Repeat("\n", lines))
			number += lines
			content = after
		}
	}
	return kept.String(), lists
}

// readPlainList reads the list that content starts with, up to the next key of the top level. Number is that of its first line.
// It reports whether there is such a list, with every line in one of the shapes that follow the key here:
//
//	HitObjects:
//	- StartTime: 500
//	  Lane: 2
//	  KeySounds:
//	  - Sample: 1
//	    Volume: 50
func readPlainList(content string, number int) (list []entry, after string, ok bool) {
	inKeySounds := false
	for ; content != "" && !isLetter(content[0]); number++ {
		var line string
		line, content, _ = strings.Cut(content, "\n")
		switch line {
		case "":
			continue
		case "- {}": // all of its fields are zero
			list = append(list, entry{line: number})
			inKeySounds = false
			if strings.HasPrefix(strings.TrimLeft(content, "\n"), " ") {
				return nil, "", false
			}
			continue
		}
		entries := &list
		inKeySounds = inKeySounds && (strings.HasPrefix(line, "  - ") || strings.HasPrefix(line, "    "))
		if inKeySounds {
			entries = &list[len(list)-1].keySounds
			line = line[len("  "):]
		}
		field, startsEntry := strings.CutPrefix(line, "- ")
		if startsEntry {
			*entries = append(*entries, entry{line: number})
		} else if field, ok = strings.CutPrefix(line, "  "); !ok || len(*entries) == 0 {
			return nil, "", false
		}
		key, value, _ := strings.Cut(field, ": ")
		switch {
		case field == keySoundsKey+":" && !inKeySounds:
			inKeySounds = true
		case field == keySoundsKey+": []":
		case isWord(key) && isPlainScalar(value):
			(*entries)[len(*entries)-1].set(key, value)
		default:
			return nil, "", false
		}
	}
	return list, content, len(list) > 0
}

func isLetter(c byte) bool { return c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z' }

func isWord(s string) bool {
	for i := range len(s) {
		if !isLetter(s[i]) {
			return false
		}
	}
	return s != ""
}

// isPlainScalar reports whether YAML takes a value just as it is written. It errs on the side of saying no.
func isPlainScalar(value string) bool {
	for i := range len(value) {
		c := value[i]
		isInner := i > 0 && i < len(value)-1
		switch {
		case isLetter(c), c >= '0' && c <= '9', c == '.', c == '_', c == '+', c == '$':
		case c == '-' && i < len(value)-1 && value[i+1] != ' ':
		case (c == ' ' || c == ',') && isInner:
		default:
			return false
		}
	}
	return value != ""
}
