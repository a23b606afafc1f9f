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
	"github.com/stavefall/stavefall/skin/scene"
)

// document is a file, and where its elements lie in it. The file is never decoded and encoded
// again, which would change whatever did not decode: new text is spliced into its bytes.
type document struct {
	data   []byte
	wide   utf16Order // nil unless the file is UTF-16
	markup string     // a byte for each of its code units, with "_" for those beyond ASCII
	nodes  []*node    // in the order that they start
}

type utf16Order interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// node is an element, and the offsets in the markup of its start tag, its content and its end tag.
type node struct {
	*scene.Element
	start, content, end int
}

func parse(name string, data []byte) (*document, error) {
	root, err := scene.Parse(name, data, 0)
	if err != nil {
		return nil, err
	}
	d := &document{data: data}
	d.list(root)
	d.readMarkup()
	decoder := xml.NewDecoder(strings.NewReader(d.markup))
	decoder.CharsetReader = func(_ string, same io.Reader) (io.Reader, error) { return same, nil }
	var open []*node
	for next := d.nodes; ; {
		at := int(decoder.InputOffset())
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return d, nil
		} else if err != nil {
			return nil, problem.From(name, err)
		}
		switch token.(type) {
		case xml.StartElement:
			next[0].start, next[0].content = at, int(decoder.InputOffset())
			open, next = append(open, next[0]), next[1:]
		case xml.EndElement:
			open[len(open)-1].end, open = at, open[:len(open)-1]
		}
	}
}

func (d *document) list(e *scene.Element) {
	d.nodes = append(d.nodes, &node{Element: e})
	for _, child := range e.Children {
		d.list(child)
	}
}

func (d *document) readMarkup() {
	for _, order := range []utf16Order{binary.LittleEndian, binary.BigEndian} {
		if bytes.HasPrefix(d.data, order.AppendUint16(nil, '\uFEFF')) {
			d.wide = order
		}
	}
	markup := make([]byte, len(d.data)/d.unit())
	for i := range markup {
		code := uint16(d.data[i])
		if d.wide != nil {
			code = d.wide.Uint16(d.data[2*i:])
		}
		if markup[i] = byte(code); code >= utf8.RuneSelf {
			markup[i] = '_'
		}
	}
	d.markup = string(markup)
}

// unit returns the bytes in a code unit.
func (d *document) unit() int {
	if d.wide != nil {
		return 2
	}
	return 1
}

// splice returns the file with text in place of the markup between two offsets.
func (d *document) splice(from, to int, text string) []byte {
	encoded := []byte(text)
	if d.wide != nil {
		encoded = nil
		for _, code := range utf16.Encode([]rune(text)) {
			encoded = d.wide.AppendUint16(encoded, code)
		}
	}
	return slices.Concat(d.data[:from*d.unit()], encoded, d.data[to*d.unit():])
}

var attribute = regexp.MustCompile(`([^\s="']+)\s*=\s*("[^"]*"|'[^']*')`)

// set returns the file with an attribute of a <place> changed, or added where designers write it.
func (d *document) set(n *node, name, value string) []byte {
	markup := d.markup[n.start:n.content]
	at, quote := len("<"+n.Tag), `"`
	for _, match := range attribute.FindAllStringSubmatchIndex(markup, -1) {
		found := strings.ToLower(markup[match[2]:match[3]])
		if found == name {
			return d.splice(n.start+match[4]+1, n.start+match[5]-1, value)
		}
		if quote = markup[match[4] : match[4]+1]; found == "anchor" || found == "x" {
			at = match[1]
		}
	}
	return d.splice(n.start+at, n.start+at, " "+name+"="+quote+value+quote)
}

// prepend returns the file with markup as an element's first child, laid out as what follows it is.
func (d *document) prepend(n *node, markup string) []byte {
	if d.selfClosed(n) {
		return d.open(n, markup)
	}
	rest := d.markup[n.content:n.end]
	space := rest[:len(rest)-len(strings.TrimLeft(rest, " \t\r\n"))]
	if i := strings.LastIndexAny(space, "\r\n"); i >= 0 {
		markup += d.newline() + space[i+1:]
	}
	return d.splice(n.content+len(space), n.content+len(space), markup)
}

// append returns the file with lines as an element's last children.
func (d *document) append(n *node, lines []string) []byte {
	own := d.newline() + d.indentAt(n.start)
	added := own + d.step() + strings.Join(lines, own+d.step())
	if d.selfClosed(n) {
		return d.open(n, added+own)
	}
	at := n.content + len(strings.TrimRight(d.markup[n.content:n.end], " \t\r\n"))
	if !strings.ContainsAny(d.markup[at:n.end], "\r\n") {
		added += own
	}
	return d.splice(at, at, added)
}

func (d *document) selfClosed(n *node) bool { return strings.HasSuffix(d.markup[:n.content], "/>") }

// open returns the file with content inside an element that closed itself.
func (d *document) open(n *node, content string) []byte {
	written := d.markup[n.start+1:][:len(n.Tag)]
	return d.splice(n.content-len("/>"), n.content, ">"+content+"</"+written+">")
}

var lineEnding = regexp.MustCompile(`\r\n|\r|\n`)

func (d *document) newline() string { return cmp.Or(lineEnding.FindString(d.markup), "\n") }

// indentAt returns the indentation of the line that an offset is on.
func (d *document) indentAt(at int) string {
	line := d.markup[strings.LastIndexAny(d.markup[:at], "\r\n")+1 : at]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// step returns one level of the file's indentation.
func (d *document) step() string {
	return cmp.Or(d.indentAt(d.nodes[min(1, len(d.nodes)-1)].start), "  ")
}

func (d *document) lastScene(name string) *node {
	for _, n := range slices.Backward(d.nodes) {
		if n.Tag == "scene" && n.Get("name") == name {
			return n
		}
	}
	return nil
}
