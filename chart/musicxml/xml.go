package musicxml

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

// syntaxError is a fault at a place in the XML.
type syntaxError struct {
	offset  int
	message string
}

func (e syntaxError) Error() string { return e.message }

// visitor is given each element as it closes, with those that are still open around it, outermost first.
// Those have only their attributes. An element that it reports as taken is dropped from its parent.
type visitor func(e element, around []element) (taken bool, err error)

// visitedDepth is how far below the root elements are visited: as far as one measure of one part.
const visitedDepth = 2

// treeBuilder turns tokens into elements. As the visitor takes them, it never holds more than one measure.
// Its lexer gives slices of the file, where package encoding/xml would allocate for every token.
type treeBuilder struct {
	content string
	input   *parse.Input
	lexer   *xml.Lexer
	visit   visitor

	nodes    []node
	open     []int // the indices in nodes of the elements that are not yet closed, outermost first
	finished bool  // the root is closed
}

// walk reads an XML document, and visits the elements near its root.
func walk(content string, visit visitor) error {
	input := parse.NewInputString(content)
	b := treeBuilder{content: content, input: input, lexer: xml.NewLexer(input), visit: visit}
	for !b.finished {
		if err := b.next(); err != nil {
			return err
		}
	}
	return nil
}

// rootName returns the name of a document's first element, if the whole of that name is in content.
func rootName(content string) (name string, found bool) {
	input := parse.NewInputString(content)
	lexer := xml.NewLexer(input)
	for {
		token, _ := lexer.Next()
		if token == xml.StartTagToken || token == xml.ErrorToken {
			return string(lexer.Text()), token == xml.StartTagToken && input.Offset() < len(content)
		}
	}
}

// next takes in one token. Texts are cut from the content, so that none is copied.
func (b *treeBuilder) next() error {
	kind, data := b.lexer.Next()
	end := b.input.Offset()
	token := b.content[end-len(data) : end]
	switch kind {
	case xml.StartTagToken:
		return b.openElement(token[1:], end)
	case xml.AttributeToken:
		return b.addAttribute(token)
	case xml.TextToken:
		b.addText(token)
	case xml.CDATAToken:
		b.addText(strings.ReplaceAll(string(b.lexer.Text()), "&", "&amp;"))
	case xml.StartTagCloseVoidToken:
		return b.closeElement()
	case xml.EndTagToken:
		return b.endTag()
	case xml.StartTagPIToken:
		b.skipInstruction()
	case xml.DOCTYPEToken:
		if strings.Contains(token, "<!ENTITY") {
			return b.fault("it declares entities of its own, which a score may not do")
		}
	case xml.ErrorToken:
		return b.earlyEnd()
	case xml.StartTagCloseToken, xml.StartTagClosePIToken, xml.CommentToken:
	}
	return nil
}

func (b *treeBuilder) openElement(name string, offset int) error {
	if len(b.open) == limit.Nesting {
		return b.fault("its elements are nested deeper than the limit of %d", limit.Nesting)
	}
	b.open = append(b.open, len(b.nodes))
	return b.add(node{name: name, offset: int32(offset)})
}

func (b *treeBuilder) addAttribute(token string) error {
	name := strings.TrimLeft(token, " \t\r\n")[:len(b.lexer.Text())]
	quoted := token[len(token)-len(b.lexer.AttrVal()):]
	if b.input.Err() != nil {
		return b.earlyEnd()
	}
	if len(quoted) < 2 || quoted[0] != '"' && quoted[0] != '\'' || strings.IndexByte(quoted, '<') >= 0 {
		start := b.input.Offset() - len(quoted)
		return syntaxError{start, fmt.Sprintf("the tag <%s> is damaged", shown(b.innermost().name))}
	}
	return b.add(node{name: name, text: quoted[1 : len(quoted)-1], size: 1, isAttribute: true})
}

func (b *treeBuilder) add(n node) error {
	if len(b.nodes) == mostNodes {
		return b.fault("more than the limit of %d elements for one bar", mostNodes)
	}
	b.nodes = append(b.nodes, n)
	return nil
}

// addText gives the open element its text. Of a text that comments divide, the first piece counts.
func (b *treeBuilder) addText(content string) {
	if len(b.open) == 0 || b.open[len(b.open)-1] < len(b.nodes)-1 && !b.nodes[len(b.nodes)-1].isAttribute {
		return // it is the indentation between elements
	}
	if n := b.innermost(); strings.TrimSpace(n.text) == "" {
		n.text = content
	}
}

func (b *treeBuilder) endTag() error {
	name := b.lexer.Text()
	switch {
	case len(b.open) == 0:
		return b.fault("</%s> closes nothing", shown(string(name)))
	case string(name) == b.innermost().name:
		return b.closeElement()
	case b.input.Err() != nil && !strings.HasSuffix(b.content, ">"):
		return b.earlyEnd()
	}
	return b.fault("<%s> is closed by </%s>", shown(b.innermost().name), shown(string(name)))
}

func (b *treeBuilder) closeElement() error {
	if len(b.open) == 0 {
		return b.fault("a tag is damaged")
	}
	depth := len(b.open) - 1
	first := b.open[depth]
	b.open = b.open[:depth]
	b.nodes[first].size = int32(len(b.nodes) - first)
	b.finished = depth == 0
	if depth > visitedDepth {
		return nil
	}
	var around [visitedDepth]element
	inner := first
	for i := depth - 1; i >= 0; i-- {
		around[i] = b.nodes[b.open[i]:inner]
		inner = b.open[i]
	}
	taken, err := b.visit(b.nodes[first:], around[:depth])
	if taken {
		b.nodes = b.nodes[:first]
	}
	return err
}

// skipInstruction passes over the rest of a processing instruction, such as the XML declaration.
func (b *treeBuilder) skipInstruction() {
	for kind := xml.AttributeToken; kind == xml.AttributeToken; {
		kind, _ = b.lexer.Next()
	}
}

// earlyEnd returns the error for tokens that end before the document does.
func (b *treeBuilder) earlyEnd() error {
	switch {
	case !errors.Is(b.input.Err(), io.EOF):
		return b.fault("the file is damaged: it has a zero byte")
	case len(b.open) == 0:
		return b.fault("the file is cut short")
	}
	return b.fault("the file is cut short: <%s> is not closed", shown(b.innermost().name))
}

func (b *treeBuilder) innermost() *node { return &b.nodes[b.open[len(b.open)-1]] }

func (b *treeBuilder) fault(format string, args ...any) error {
	return syntaxError{b.input.Offset(), fmt.Sprintf(format, args...)}
}

// shown returns a piece of a file as a message quotes it: short, and on one line.
func shown(s string) string {
	const longest = 40
	return text.Line(strings.ToValidUTF8(s[:min(len(s), longest)], ""))
}
