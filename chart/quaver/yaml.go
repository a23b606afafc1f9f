package quaver

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/problem"
)

// libraryShare limits what the YAML library is given, because it takes up to a hundred times as much memory.
var libraryShare = limit.Size{Bytes: 8 << 20, Of: "YAML that is not a list as Quaver writes them"}

// mostNodes is more YAML nodes than a map of that size has.
const mostNodes = 1_000_000

var errTooManyNodes = errors.New("its YAML has too many items, counting those that its aliases repeat")

// parse reads the content of the named file.
func parse(file, content string) (*document, error) {
	rest, lists := liftPlainLists(content)
	return parseYAML(file, rest, lists)
}

// parseYAML reads content, from which some lists may have been lifted.
func parseYAML(file, content string, lifted map[string][]entry) (*document, error) {
	size := len(content) - strings.Count(content, "\n")
	if err := libraryShare.Check(int64(size)); err != nil {
		return nil, err
	}
	if strings.Count(content, ",")+strings.Count(content, ":")+strings.Count(content, "- ") > mostNodes { // each comes with a node
		return nil, errTooManyNodes
	}
	var root yaml.Node // which leaves aliases as they are
	err := yaml.Unmarshal([]byte(content), &root)
	if fault, ok := errors.AsType[*yaml.LoadError](err); ok && fault.Mark.Line > 0 {
		return nil, problem.AtLine(file, fault.Mark.Line, "its YAML is damaged: %s", fault.Message)
	} else if err != nil {
		return nil, fmt.Errorf("its YAML is damaged: %w", err)
	}
	if len(root.Content) == 0 || root.Content[0].Kind != yaml.MappingNode {
		return nil, errors.New("not a Quaver map: it has no keys such as Mode")
	}

	d := &document{values: map[string]string{}, lists: map[string][]entry{}}
	w := walker{budget: min(2*size, mostNodes)} // without aliases, a file has fewer nodes than bytes
	for key, value := range w.fields(root.Content[0]) {
		switch lower := strings.ToLower(key); {
		case value.Kind == yaml.SequenceNode:
			d.lists[lower] = w.entries(value, true)
		case lifted[key] != nil && value.ShortTag() == "!!null":
			d.lists[lower] = lifted[key]
		case lower == "timinggroups":
			w.readGroups(d, value)
		case value.ShortTag() != "!!null":
			d.values[lower] = value.Value
		}
	}
	if w.budget < 0 {
		return nil, errTooManyNodes
	}
	return d, nil
}

// walker reads YAML nodes, and follows aliases until its budget of nodes is spent.
type walker struct{ budget int }

// visit returns the node that a node stands for, and whether the budget allows it to be read.
func (w *walker) visit(node *yaml.Node) (*yaml.Node, bool) {
	const bytesInNode = 16 // a long text counts as several
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	w.budget -= 1 + len(node.Value)/bytesInNode
	return node, w.budget >= 0
}

// fields yields the keys and values of a mapping.
func (w *walker) fields(mapping *yaml.Node) iter.Seq2[string, *yaml.Node] {
	return func(yield func(string, *yaml.Node) bool) {
		if mapping.Kind != yaml.MappingNode {
			return
		}
		for pair := range slices.Chunk(mapping.Content, 2) {
			if value, ok := w.visit(pair[1]); !ok || !yield(pair[0].Value, value) {
				return
			}
		}
	}
}

// readGroups keeps the lists of the timing group that applies to every note, and notes whether there are others.
func (w *walker) readGroups(d *document, groups *yaml.Node) {
	for id, group := range w.fields(groups) {
		if !strings.EqualFold(id, "$Global") && id != "*" {
			d.hasGroups = true
			continue
		}
		for key, list := range w.fields(group) {
			d.lists[globalGroup+strings.ToLower(key)] = w.entries(list, false)
		}
	}
}

// entries returns the items of a list. Only those of a list at the top level have key sounds.
func (w *walker) entries(list *yaml.Node, atTop bool) []entry {
	var entries []entry
	for _, item := range list.Content {
		mapping, ok := w.visit(item)
		if !ok {
			break
		}
		if mapping.Kind != yaml.MappingNode {
			entries = append(entries, entry{line: item.Line, isMalformed: true})
			continue
		}
		e := entry{line: item.Line}
		for key, value := range w.fields(mapping) {
			if strings.EqualFold(key, keySoundsKey) && atTop {
				e.keySounds = append(e.keySounds, w.entries(value, false)...)
			} else {
				e.set(key, value.Value)
			}
		}
		entries = append(entries, e)
	}
	return entries
}
