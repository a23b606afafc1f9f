package stepmania

import "strings"

// withoutBrackets returns rows with one symbol for each step, and the key sounds ("[3]") that followed steps.
// It drops attacks ("{drunk:2}"), and spells out a step that is written in braces.
func (r *reader) withoutBrackets(rows string) (string, []cue) {
	if !strings.ContainsAny(rows, "[{") {
		return rows, nil
	}
	var plain strings.Builder
	plain.Grow(len(rows))
	var cues cueFinder
	for {
		start := strings.IndexAny(rows, "[{")
		if start < 0 {
			plain.WriteString(rows)
			return plain.String(), cues.list
		}
		plain.WriteString(rows[:start])
		rows = rows[start:]
		end := 1 + strings.IndexAny(rows[1:], "[]{}\n")
		if end == 0 || rows[end] != ']' && rows[end] != '}' { // it is never closed, so it is an unknown step
			plain.WriteByte(rows[0])
			rows = rows[1:]
			continue
		}
		if symbol, ok := stepInBraces(rows[:end]); ok && r.rules.useToday() {
			plain.WriteByte(symbol)
		}
		if sample, ok := r.sampleInBrackets(rows[:end]); ok && r.AllowSounds(1) {
			cues.add(plain.String(), sample)
		}
		rows = rows[end+1:]
	}
}

// stepInBraces returns the symbol for StepF2's "{symbol|look|fake|0}", given without its closing brace.
// Pump It Up charts write so a step that fades in or out, or is hidden or fake.
func stepInBraces(written string) (symbol byte, ok bool) {
	fields := strings.SplitN(written[1:], "|", 4)
	if written[0] != '{' || len(fields) < 3 || len(fields[0]) != 1 {
		return 0, false
	}
	symbol = fields[0][0]
	switch {
	case fields[2] != "1" || symbol == tail || symbol == nothing:
		return symbol, true
	case fields[1] == "h": // a fake that is hidden
		return nothing, true
	case symbol == mine:
		return fakeMine, true
	}
	return fake, true
}
