package musicxml

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/problem"
)

const (
	resolution = 960 // ticks in a quarter note
	wholeNote  = 4 * resolution

	// roundingSlack is how far a measure may miss its time signature because a program rounded its tuplets.
	roundingSlack = wholeNote/64 - 1
)

// The root elements of a score: measures within parts, or parts within measures.
const (
	partwise = "score-partwise"
	timewise = "score-timewise"
)

// score is a file as it is printed, before any repeat is taken.
type score struct {
	file     string
	credits  credits
	parts    []*part
	measures []*measure
	tempos   timeline[tempoMark]
	problems problems

	current *part // of a partwise score: the one whose measures are being read
	reached int   // of a timewise score: the index of the measure that is being read
}

// measure is what all parts share in one printed bar.
type measure struct {
	index     int
	number    string
	signature chart.TimeSignature // zero until a part states one
	start     int64               // in ticks since the first measure, with no repeat taken
	length    int64               // in ticks: that of its longest part
	restTicks int64               // the length of a whole-bar rest in it, which counts only if it has nothing else
	size      int                 // how many notes and marks it has, in all parts
	rehearsal string
	verses    verseSet // those that have a syllable in it
	signposts
}

// readScore reads the XML of a score.
func readScore(file, content string) (*score, error) {
	if root, _ := rootName(content); !isScore(root, content) {
		return nil, notScore(file, root)
	}
	s := &score{file: file, problems: problems{content: content, counts: map[string]int{}}}
	err := walk(content, s.visit)
	if fault, ok := errors.AsType[syntaxError](err); ok {
		return nil, problem.AtLine(file, lineAt(content, fault.offset), "%s", fault.message)
	}
	if err != nil {
		return nil, problem.From(file, err)
	}
	if len(s.measures) == 0 {
		return nil, problem.In(file, "the score has no bars")
	}
	s.layOut()
	return s, nil
}

func notScore(file, root string) error {
	if root == "" {
		return problem.In(file, "not a MusicXML score: it is not XML")
	}
	return problem.In(file, "not a MusicXML score: it is XML that starts with <%s>", shown(root))
}

// visit takes in the header, and each measure of each part.
func (s *score) visit(e element, around []element) (taken bool, err error) {
	switch len(around) {
	case 1:
		return true, s.readTopLevel(e)
	case 2:
		parent := around[1]
		if parent.name() == "part" && e.name() == "measure" {
			return true, s.readPartwise(parent, e)
		}
		if parent.name() == "measure" && e.name() == "part" {
			return true, s.readTimewise(parent, e)
		}
	}
	return false, nil
}

func (s *score) readTopLevel(e element) error {
	switch e.name() {
	case "part-list":
		return s.readPartList(e)
	case "part":
		s.current = nil
	case "measure":
		s.reached = len(s.measures)
	default:
		s.credits.read(e)
	}
	return nil
}

func (s *score) readPartList(list element) error {
	for listed := range list.children() {
		if listed.name() != "score-part" {
			continue
		}
		p, err := s.addPart(listed.attr("id"))
		if err != nil {
			return err
		}
		p.readListing(listed)
	}
	return nil
}

func (s *score) readPartwise(partTag, music element) (err error) {
	if s.current == nil {
		s.current, err = s.partFor(partTag.attr("id"), 0)
		if err != nil {
			return err
		}
	}
	return s.readMeasure(s.current, len(s.current.measures), music, music)
}

func (s *score) readTimewise(measureTag, music element) error {
	p, err := s.partFor(music.attr("id"), s.reached)
	if err != nil {
		return err
	}
	return s.readMeasure(p, s.reached, measureTag, music)
}

// partFor returns the part that has an id and has not yet been given the measure of an index.
// Any such part will do for an empty id. If the list of parts lacks one, it is added.
func (s *score) partFor(id value, index int) (*part, error) {
	for _, p := range s.parts {
		if (id == "" || p.id == id) && len(p.measures) <= index {
			return p, nil
		}
	}
	return s.addPart(id)
}

func (s *score) addPart(id value) (*part, error) {
	if len(s.parts) == mostParts {
		return nil, errParts
	}
	p := newPart(id)
	s.parts = append(s.parts, p)
	return p, nil
}

// readMeasure reads one part's music in the measure of an index, whose number is on tag.
func (s *score) readMeasure(p *part, index int, tag, music element) error {
	if index >= mostBars {
		return errBars
	}
	if index*len(s.parts) > mostMeasures {
		return errMeasures
	}
	if index == len(s.measures) {
		s.measures = append(s.measures, &measure{index: index, number: s.numberOf(tag)})
	}
	p.restUntil(index)
	r := measureReader{score: s, part: p, shared: s.measures[index]}
	return r.read(music)
}

// numberOf returns the number to show for the next measure. One that is not counted, such as the half of a bar
// after a repeat sign, has a made-up name like "X1" in the file, and shows the number of the bar that it completes.
func (s *score) numberOf(tag element) string {
	number := shown(cmp.Or(tag.attr("text"), tag.attr("number")).words())
	switch {
	case number == "":
		return strconv.Itoa(len(s.measures) + 1)
	case !strings.HasPrefix(number, "X"):
		return number
	case len(s.measures) == 0:
		return "0"
	}
	return s.measures[len(s.measures)-1].number
}

// layOut puts the measures end to end, now that every part has been read.
func (s *score) layOut() {
	signature := chart.TimeSignature{Beats: 4, Unit: 4}
	var start int64
	for _, m := range s.measures {
		signature = cmp.Or(m.signature, signature)
		m.signature = signature
		full := ticksOf(signature)
		m.length = cmp.Or(m.length, m.restTicks, full)
		if miss := m.length - full; miss >= -roundingSlack && miss <= roundingSlack {
			m.length = full
		}
		m.start = start
		start += m.length
	}
	for _, p := range s.parts {
		p.restUntil(len(s.measures))
	}
}

// ticksOf returns the length of a full bar.
func ticksOf(signature chart.TimeSignature) int64 {
	return max(1, wholeNote*int64(signature.Beats)/int64(signature.Unit))
}

// printedTick returns the ticks from the start of the score to a place, with no repeat taken.
func (s *score) printedTick(at place) int64 {
	m := s.measures[at.measure]
	return m.start + min(at.offset, m.length)
}
