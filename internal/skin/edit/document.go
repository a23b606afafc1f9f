package edit

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/stavefall/stavefall/internal/problem"
	"github.com/stavefall/stavefall/internal/skin/markup"
)

// document is a file, and where its elements lie in it. The file is never decoded and encoded
// again, which would change whatever did not decode: new text is spliced into its bytes.
type document struct {
	data   []byte
	utf16  utf16Order // nil unless the file is UTF-16
	markup string     // an ASCII stand-in to search: a byte for each code unit, with "_" for those beyond ASCII
	nodes  []*node    // in the order that they start
}

type utf16Order interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// node is an element, and its offsets in the markup.
type node struct {
	*markup.Element
	start   int // of its start tag
	content int // just after its start tag
	end     int // of its end tag
}

func parse(name string, data []byte) (*document, error) {
	root, err := markup.Parse(name, data, 0)
	if err != nil {
		return nil, err
	}
	d := &document{data: data}
	d.listNodes(root)
	d.readMarkup()
	if err := d.findOffsets(); err != nil {
		return nil, problem.From(name, err)
	}
	return d, nil
}

// findOffsets fills in where each node lies in the markup.
func (d *document) findOffsets() error {
	decoder := xml.NewDecoder(strings.NewReader(d.markup))
	decoder.CharsetReader = func(_ string, same io.Reader) (io.Reader, error) { return same, nil }
	var open []*node // those whose end tags are still to come
	started := 0
	for {
		at := int(decoder.InputOffset())
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		switch token.(type) {
		case xml.StartElement:
			n := d.nodes[started]
			started++
			n.start = at
			n.content = int(decoder.InputOffset())
			open = append(open, n)
		case xml.EndElement:
			open[len(open)-1].end = at
			open = open[:len(open)-1]
		}
	}
}

func (d *document) listNodes(e *markup.Element) {
	d.nodes = append(d.nodes, &node{Element: e})
	for _, child := range e.Children {
		d.listNodes(child)
	}
}

func (d *document) readMarkup() {
	for _, order := range []utf16Order{binary.LittleEndian, binary.BigEndian} {
		if bytes.HasPrefix(d.data, order.AppendUint16(nil, '\uFEFF')) {
			d.utf16 = order
		}
	}
	markup := make([]byte, len(d.data)/d.unitSize())
	for i := range markup {
		code := uint16(d.data[i])
		if d.utf16 != nil {
			code = d.utf16.Uint16(d.data[2*i:])
		}
		if code >= utf8.RuneSelf {
			code = '_'
		}
		markup[i] = byte(code)
	}
	d.markup = string(markup)
}

// unitSize returns the bytes in a code unit.
func (d *document) unitSize() int {
	if d.utf16 != nil {
		return 2
	}
	return 1
}

// splice returns the file with text in place of the markup between two offsets.
func (d *document) splice(from, to int, text string) []byte {
	encoded := []byte(text)
	if d.utf16 != nil {
		encoded = nil
		for _, code := range utf16.Encode([]rune(text)) {
			encoded = d.utf16.AppendUint16(encoded, code)
		}
	}
	return slices.Concat(d.data[:from*d.unitSize()], encoded, d.data[to*d.unitSize():])
}

// attribute matches a name, and a value with its quotes.
var attribute = regexp.MustCompile(`([^\s="']+)\s*=\s*("[^"]*"|'[^']*')`)

// withAttr returns the file with an attribute of a <place> changed or added. A new one goes after anchor
// and x, where designers write it, and takes the kind of quotes that the element has.
func (d *document) withAttr(n *node, name, value string) []byte {
	startTag := d.markup[n.start:n.content]
	insertAt := n.start + len("<"+n.Tag)
	quote := `"`
	for _, match := range attribute.FindAllStringSubmatchIndex(startTag, -1) {
		found := strings.ToLower(startTag[match[2]:match[3]])
		openQuote, closeQuote := n.start+match[4], n.start+match[5]-1
		if found == name {
			return d.splice(openQuote+1, closeQuote, value)
		}
		quote = d.markup[openQuote : openQuote+1]
		if found == "anchor" || found == "x" {
			insertAt = closeQuote + 1
		}
	}
	return d.splice(insertAt, insertAt, " "+name+"="+quote+value+quote)
}

// withFirstChild returns the file with markup as an element's first child, indented like the child after it.
func (d *document) withFirstChild(n *node, markup string) []byte {
	if d.selfClosed(n) {
		return d.opened(n, markup)
	}
	rest := d.markup[n.content:n.end]
	space := rest[:len(rest)-len(strings.TrimLeft(rest, " \t\r\n"))]
	if i := strings.LastIndexAny(space, "\r\n"); i >= 0 {
		markup += d.newline() + space[i+1:]
	}
	return d.splice(n.content+len(space), n.content+len(space), markup)
}

// withLastChildren returns the file with lines as an element's last children.
func (d *document) withLastChildren(n *node, lines []string) []byte {
	parentLine := d.newline() + d.indentAt(n.start)
	childLine := parentLine + d.indentStep()
	added := childLine + strings.Join(lines, childLine)
	if d.selfClosed(n) {
		return d.opened(n, added+parentLine)
	}
	at := n.content + len(strings.TrimRight(d.markup[n.content:n.end], " \t\r\n"))
	if !strings.ContainsAny(d.markup[at:n.end], "\r\n") {
		added += parentLine
	}
	return d.splice(at, at, added)
}

func (d *document) selfClosed(n *node) bool { return strings.HasSuffix(d.markup[:n.content], "/>") }

// opened returns the file with content inside an element that closed itself.
func (d *document) opened(n *node, content string) []byte {
	written := d.markup[n.start+1:][:len(n.Tag)] // the tag in its own letter case
	return d.splice(n.content-len("/>"), n.content, ">"+content+"</"+written+">")
}

var lineEnding = regexp.MustCompile(`\r\n|\r|\n`)

func (d *document) newline() string { return cmp.Or(lineEnding.FindString(d.markup), "\n") }

// indentAt returns the indentation of the line that an offset is on.
func (d *document) indentAt(at int) string {
	line := d.markup[strings.LastIndexAny(d.markup[:at], "\r\n")+1 : at]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indentStep returns one level of the file's indentation.
func (d *document) indentStep() string {
	firstChild := d.nodes[min(1, len(d.nodes)-1)] // or <skin> itself, if it is empty
	return cmp.Or(d.indentAt(firstChild.start), "  ")
}

func (d *document) lastScene(name string) *node {
	for _, n := range slices.Backward(d.nodes) {
		if n.Tag == "scene" && n.Get("name") == name {
			return n
		}
	}
	return nil
}
