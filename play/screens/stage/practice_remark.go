package stage

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/play"
	"github.com/stavefall/stavefall/play/coach"
	"github.com/stavefall/stavefall/play/internal/describe"
	"github.com/stavefall/stavefall/skin/scene"
)

// faultWords is the key of the message for each kind of fault.
var faultWords = map[coach.FaultKind]string{
	coach.NoFault:     "habit.none",
	coach.WrongKey:    "habit.wrong-note",
	coach.WrongOctave: "habit.wrong-octave",
	coach.HandMisses:  "habit.hand-misses",
	coach.LeftOut:     "habit.note-left-out",
	coach.HandLate:    "habit.hand-late",
	coach.HandEarly:   "habit.hand-early",
	coach.Rushed:      "habit.rushed",
	coach.Dragged:     "habit.dragged",
	coach.LetGo:       "habit.let-go",
}

// laneFaultWords replaces those that name a note, on lanes other than the piano's.
var laneFaultWords = map[coach.FaultKind]string{coach.WrongKey: "habit.wrong-key", coach.LeftOut: "habit.key-left-out"}

var signWords = map[string]string{"": "sign.natural", "#": "sign.sharp", "##": "sign.double-sharp", "b": "sign.flat", "bb": "sign.double-flat"}

// remark is what the coach last said goes wrong, and of what.
type remark struct {
	fault coach.Fault
	coach *coach.Coach
	bars  coach.Bars
	stale bool // the coach has more to go on than the latest search had

	searching bool
}

// updateRemark has the coach look for a fault in the background, if it has heard another pass or the loop has changed.
func (p *practice) updateRemark() {
	r := &p.remark
	if r.coach != p.coach || r.bars != p.loop {
		*r = remark{coach: p.coach, bars: p.loop, stale: true, searching: r.searching}
	}
	if !r.stale || r.searching {
		return
	}
	r.stale = false
	if p.offline {
		r.fault = p.coach.Fault(p.loop)
		return
	}
	r.searching = true
	asked := *r
	heard := p.coach.Snapshot()
	search := func() (coach.Fault, error) { return heard.Fault(asked.bars), nil }
	play.Background(p.game, search, func(fault coach.Fault, _ error) { // a search that has failed has nothing to say
		r.searching = false
		if r.coach == asked.coach && r.bars == asked.bars {
			r.fault = fault
		}
	})
}

// fault returns what keeps going wrong in the loop. While one hand plays alone, that is nothing of the other's.
func (p *practice) fault() coach.Fault {
	fault := p.remark.fault
	if hand := cmp.Or(fault.Hand, fault.Note.Hand, p.alone); p.alone != chart.NoHand && hand != p.alone {
		return coach.Fault{}
	}
	return fault
}

func (p *practice) describeFault(v *scene.View) {
	v.Flag("remarked", "whether the coach has found something that keeps going wrong in the loop",
		func() bool { return p.fault().Kind != coach.NoFault })
	v.Word("remark", "that, in a sentence", func() string {
		kind := p.fault().Kind
		if p.session.Chart.Piano() {
			return faultWords[kind]
		}
		return cmp.Or(laneFaultWords[kind], faultWords[kind])
	})
	v.Word("remark.bars", "the bars in which it goes wrong, in words",
		func() string { return describe.BarsWord(p.fault().Bars, "habit.in-bar", "habit.in-bars") })
	v.Text("remark.first", "the first of them, as the song numbers it", func() string { return p.session.Song.BarNumber(p.fault().First) })
	v.Text("remark.last", "the last of them", func() string { return p.session.Song.BarNumber(p.fault().Last) })
	v.Flag("remark.left", "whether the hand at fault is the left", func() bool { return p.fault().Hand == chart.LeftHand })
	v.Flag("remark.run", "whether the bars are a run of quick notes", func() bool { return p.fault().Run })
	p.describeFaultNote(v, "remark.written", "the note that goes wrong", func() chart.LaneNote { return p.fault().Note })
	p.describeFaultNote(v, "remark.played", "what is played for it", func() chart.LaneNote { return p.fault().Instead })
}

func (p *practice) describeFaultNote(v *scene.View, name, doc string, note func() chart.LaneNote) {
	spelled := func() string {
		spelling, _ := chart.Spell(uint8(note().Lane), note().Label.Accidental())
		return spelling
	}
	v.Word(name+".letter", "on a piano, the letter of "+doc, func() string { return "letter." + strings.ToLower(spelled()[:1]) })
	v.Word(name+".sign", "its sharp or flat", func() string { return signWords[spelled()[1:]] })
	v.Text(name+".key", "on other lanes, its key, or else the number of its lane", func() string { return p.keyOfLane(note().Lane) })
}

// keyOfLane returns what the player knows one of the chart's lanes by.
func (p *practice) keyOfLane(lane int) string {
	columns := p.performance.Field.Lanes
	if lane >= len(columns) {
		return ""
	}
	if p.performance.Motion.Mirror {
		lane = len(columns) - 1 - lane
	}
	return cmp.Or(strings.ToUpper(columns[lane].Key), strconv.Itoa(lane+1))
}
