package network

// Odds is the natural logarithm of how much likelier one thing is than another, in parts of Nat.
// The odds of independent things add up.
type Odds int64

// Nat makes a thing 2.7 times as likely.
const Nat Odds = 256

// surest is as sure as a network is taken to be, however sure it claims to be.
const surest = 6 * Nat

// oddsOf converts one of a network's outputs.
func oddsOf(output float32) Odds { return min(max(Odds(output*float32(Nat)), -surest), surest) }

// percents has the chance that each whole Nat stands for, from -surest to one beyond surest.
var percents = [...]Odds{0, 1, 2, 5, 12, 27, 50, 73, 88, 95, 98, 99, 100, 100}

// Percent returns roughly the chance that the odds stand for. They must be a network's score, or lie between two.
func (o Odds) Percent() int {
	whole, part := (o+surest)/Nat, (o+surest)%Nat
	return int(percents[whole] + (percents[whole+1]-percents[whole])*part/Nat)
}
