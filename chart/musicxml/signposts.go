package musicxml

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// signposts is what a measure says about where to play next. Jumps are taken at its end, and land at its start.
type signposts struct {
	opensRepeat     bool
	opensNextRepeat bool // the sign is on its closing bar line
	passes          int  // through the repeat that it closes; zero if it closes none
	repeatAfterJump bool // that repeat is taken again after a D.C. or D.S.
	startsEnding    []int
	stopsEnding     bool

	segno, coda      label
	dalSegno, toCoda label
	daCapo, fine     bool
	jumpTakesRepeats bool // its D.C. or D.S. says "con repetizione"
	jumpIsWorded     bool // only words give its D.C. or D.S., and long words may start some bars before their place
	endsSection      bool // it closes with a double bar line or a repeat sign
	startsTrio       bool
	codaSignAtStart  bool
}

// label is a sign, or a jump to one. A name tells apart the signs of a score that has several.
type label struct {
	present bool
	name    value
}

func (l *label) set(name value) {
	l.present = true
	if name != "" {
		l.name = name
	}
}

// The words that stand for jumps, in lower case.
var (
	daCapoWords     = regexp.MustCompile(`\b(d\. ?c\b|da capo\b)|^dc( al |$)`)
	dalSegnoWords   = regexp.MustCompile(`\b(d\. ?s\b|dal segno\b)|^ds( al |$)`)
	toCodaWords     = regexp.MustCompile(`^\(?(to|al|alla) coda\b`)
	withRepeatWords = regexp.MustCompile(`\b(con r[ei]p|with rep)`)
)

func (r *measureReader) readBarline(barline element) {
	m := r.shared
	if style := barline.get("bar-style"); barline.attr("location") != "left" && r.now > 0 {
		m.endsSection = m.endsSection || style == "light-light" || style == "light-heavy" || barline.has("repeat")
	}
	switch repeat := barline.child("repeat"); repeat.attr("direction") {
	case "forward":
		m.opensRepeat = m.opensRepeat || barline.attr("location") != "right" || r.now == 0
		m.opensNextRepeat = m.opensNextRepeat || barline.attr("location") == "right" && r.now > 0
	case "backward":
		passes := 2
		if times := repeat.attr("times"); times != "" {
			passes = max(times.integer(), 1)
		}
		if passes > mostPasses {
			r.err = r.score.refusal(m, "a repeat is played more than the limit of %d times", mostPasses)
		}
		m.passes = max(m.passes, passes)
		m.repeatAfterJump = repeat.attr("after-jump") == "yes"
	}
	switch ending := barline.child("ending"); ending.attr("type") {
	case "start":
		if m.startsEnding == nil {
			m.startsEnding = endingNumbers(ending)
		}
	case "stop", "discontinue":
		m.stopsEnding = true
	}
	for _, sign := range [...]string{"segno", "coda"} {
		if barline.has(sign) {
			r.readSign(sign, r.now == 0)
		}
	}
}

// endingNumbers returns the passes on which an ending is played, from a list such as "1, 2" or "1.-3.".
// The printed text counts only where the file gives no numbers.
func endingNumbers(ending element) (numbers []int) {
	list := ending.attr("number")
	if !strings.ContainsFunc(string(list), unicode.IsDigit) {
		list = ending.value()
	}
	for _, item := range endingRange.FindAllStringSubmatch(string(list), mostPasses) {
		first := value(item[1]).integer()
		last := min(max(first, value(item[2]).integer()), mostPasses)
		for n := max(first, 1); n <= last && len(numbers) < mostPasses; n++ {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

var endingRange = regexp.MustCompile(`(\d+)(?:\.?\s*[-–]\s*(\d+))?`)

// readSign takes in a segno or a coda sign.
func (r *measureReader) readSign(name string, atStart bool) {
	if name == "segno" {
		r.shared.segno.set("")
		return
	}
	r.shared.coda.set("")
	r.shared.codaSignAtStart = atStart
}

// readJumpWords takes in any jump that a phrase in lower case asks for.
func (r *measureReader) readJumpWords(phrase string) {
	m := r.shared
	switch bare := strings.Trim(phrase, " .()"); {
	case bare == "fine" || bare == "fin":
		m.fine = true
	case bare == "coda":
		m.coda.set("")
	case bare == "trio":
		m.startsTrio = true
	case dalSegnoWords.MatchString(phrase):
		m.dalSegno.set("")
		m.jumpIsWorded = true
	case daCapoWords.MatchString(phrase):
		m.daCapo = true
		m.jumpIsWorded = true
	case toCodaWords.MatchString(phrase):
		m.toCoda.set("")
	}
	m.jumpTakesRepeats = m.jumpTakesRepeats || (m.daCapo || m.dalSegno.present) && withRepeatWords.MatchString(phrase)
}

func (r *measureReader) readJumpSound(sound element) {
	m := r.shared
	m.daCapo = m.daCapo || sound.attr("dacapo") == "yes"
	m.jumpIsWorded = m.jumpIsWorded && sound.attr("dacapo") == "" && sound.attr("dalsegno") == ""
	m.fine = m.fine || sound.attr("fine") != ""
	m.opensRepeat = m.opensRepeat || sound.attr("forward-repeat") == "yes"
	labels := [...]*label{&m.segno, &m.coda, &m.dalSegno, &m.toCoda}
	for i, attribute := range [...]string{"segno", "coda", "dalsegno", "tocoda"} {
		if name := sound.attr(attribute); name != "" {
			labels[i].set(name)
		}
	}
}

// mendSignposts puts right what files commonly get wrong about where to play next.
func (s *score) mendSignposts() {
	hasFirstEnding := false // since the latest repeat sign
	for i, m := range s.measures {
		hasFirstEnding = hasFirstEnding || slices.Contains(m.startsEnding, 1)
		if m.passes > 0 {
			// A repeat sign just before a second ending closes a first one, whose start may be missing.
			if !hasFirstEnding && m.startsEnding == nil && i+1 < len(s.measures) && slices.Contains(s.measures[i+1].startsEnding, 2) {
				m.startsEnding = []int{1}
			}
			hasFirstEnding = false
		}
		if m.jumpIsWorded && !m.endsSection {
			s.moveJumpToBarline(m)
		}
	}
}

// moveJumpToBarline moves a D.C. or a D.S. to the end of its section, if that is close behind its words.
func (s *score) moveJumpToBarline(from *measure) {
	const furthest = 2 // measures
	for _, to := range s.measures[from.index+1 : min(len(s.measures), from.index+1+furthest)] {
		if to.coda.present || to.segno.present || to.opensRepeat || to.startsEnding != nil || to.daCapo || to.dalSegno.present {
			return
		}
		if to.endsSection {
			to.daCapo, from.daCapo = from.daCapo, false
			to.dalSegno, from.dalSegno = from.dalSegno, label{}
			to.jumpTakesRepeats = from.jumpTakesRepeats
			return
		}
	}
}
