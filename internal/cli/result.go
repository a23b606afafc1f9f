package cli

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stavefall/stavefall/play/judge"
	"github.com/stavefall/stavefall/play/session"
)

func printResult(result session.Result, asJSON bool) error {
	if asJSON {
		return printResultJSON(result.Judge)
	}
	tally := result.Judge.Tally()
	return printing(func(out *bufio.Writer) {
		fmt.Fprintf(out, "%s: %s, %s, %s", result.Song.Title, result.Part.Name, layoutOf(result.Chart), result.Chart.Level)
		if seed := result.Modifiers().Shuffle; seed != 0 {
			fmt.Fprint(out, ", shuffle ", seed)
		}
		if result.Modifiers().NoHolds {
			fmt.Fprint(out, ", no holds")
		}
		fmt.Fprintln(out)
		fmt.Fprintf(out, "grade %s, accuracy %.2f%%, score %d, max combo %d\n",
			judge.Grade(tally.Accuracy()), 100*tally.Accuracy(), tally.Score(), tally.MaxCombo)
		var counts []string
		for _, judgement := range judge.Judgements {
			counts = append(counts, fmt.Sprint(judgement, " ", tally.Counts[judgement]))
		}
		if result.Chart.Piano() {
			counts = append(counts, fmt.Sprint("wrong ", tally.Wrong))
		}
		if tally.Mines > 0 {
			counts = append(counts, fmt.Sprint("exploded ", tally.Exploded))
		}
		fmt.Fprintln(out, strings.Join(counts, ", "))
	})
}

func printResultJSON(j *judge.Judge) error {
	tally := j.Tally()
	var counts jsonFields
	byName := func(a, b judge.Judgement) int { return strings.Compare(a.String(), b.String()) }
	for _, judgement := range slices.SortedFunc(slices.Values(judge.Judgements[:]), byName) {
		counts.addInt(judgement.String(), tally.Counts[judgement])
	}
	var head jsonFields
	head.addFloat("accuracy", tally.Accuracy())
	head.addInt("score", tally.Score())
	head.addString("grade", judge.Grade(tally.Accuracy()))
	head.addInt("max_combo", tally.MaxCombo)
	head.addObject("counts", counts)
	head.addInt("wrong", tally.Wrong)
	head.addInt("exploded", tally.Exploded)
	head.addList("solos", len(j.Solos()), func(fields *jsonFields, i int) {
		solo := j.Solos()[i]
		fields.addSeconds("time", solo.From)
		fields.addInt("notes", solo.Notes)
		fields.addInt("hit", solo.Hits)
	})

	notes := j.Chart().Notes
	return streamJSON(head, "hits", j.Hits(), func(fields *jsonFields, i int, hit judge.Hit) {
		fields.addSeconds("time", notes[i].Time)
		fields.addInt("lane", notes[i].Lane)
		fields.addString("judgement", hit.Head.Judgement.String())
		addErrorMS(fields, "error_ms", hit.Head)
		if notes[i].Length > 0 {
			fields.addString("release_judgement", hit.Release.Judgement.String())
			addErrorMS(fields, "release_error_ms", hit.Release)
		}
	})
}

// addErrorMS adds how many milliseconds late a press or release was, or null if there was none.
func addErrorMS(fields *jsonFields, name string, mark judge.Mark) {
	if mark.Timed {
		fields.addFloat(name, float64(mark.Off)/float64(time.Millisecond))
	} else {
		fields.addNull(name)
	}
}
