package tonal

import "time"

// The numbers here come from music theory, and were checked against the OpenScore Lieder corpus.

// Sonorities. The weight of one, as evidence of the key, grows with the time until the next.
const (
	leastWeight = 1
	weightStep  = 100 * time.Millisecond
	mostWeight  = 8

	// legatoOverlap is how long a player holds a note into the next without meaning them to sound together.
	legatoOverlap = 80 * time.Millisecond
)

// degreeCosts says how rare each semitone above the tonic is, in major and in minor, in tenths of a natural
// logarithm. The tonic triad is commonest, then the rest of the scale, and then the chromatic notes.
var degreeCosts = [2][12]int16{
	{16, 44, 22, 44, 19, 23, 40, 15, 42, 23, 42, 25},
	{16, 44, 23, 19, 44, 23, 42, 15, 25, 40, 31, 29},
}

// A change of key costs this much, in the unit of degreeCosts times an amount of music.
// A second of chords is an amount of about 40.
var (
	localChange   = changesCosting(350, 100)
	lastingChange = changesCosting(2500, 0)
)

// A lasting key other than the home key costs one of these for each unit of amount.
const (
	remoteKeyBias  = 1
	relatedKeyBias = 2 // a neighbour of the home key seldom gets a signature of its own
	statedKeyBias  = 4 // under a signature that the notes bear out
)

// The home key. These are thousandths of degreeCosts' unit, for each unit of amount.
const (
	finalBassBonus   = 800 // a piece tends to end on its tonic
	firstBassBonus   = 300
	statedKeySlack   = 1500 // how much worse than the best key a signature may fit, and still be borne out
	statedTonicSlack = 3000 // the same, if they share a tonic: a blues in a major key has many minor notes

	edgeSonorities = 4 // in which the first and the final bass are looked for
)

// Sharps or flats for a key. The costs are in the unit of signatureCosts.
const (
	maxSignature         = 7
	enharmonicRemoteness = 8   // the remoteness of an enharmonic change
	stepCost             = 900 // for each unit of remoteness from the key before

	// For each unit of remoteness, and of amount.
	lastingHomeCost = 1 // of a lasting key from the home key
	localHomeCost   = 2 // of a local key from its lasting key
)

// signatureCosts is how hard a key is to read, for each unit of amount, from 12 flats to 11 sharps, in major and
// in minor. The raised notes of a minor key make its flat signatures easier, and its sharp ones harder.
var signatureCosts = [2][24]int64{
	{100, 80, 64, 52, 46, 19, 6, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 9, 15, 46, 52, 64, 80},
	{90, 72, 58, 48, 44, 10, 3, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 5, 12, 28, 48, 58, 72, 90},
}

// degreeLeans is how much a key favours the sharper name of each semitone above its tonic, in major and in minor.
// The second of each row weighs the raised first degree against the lowered second.
var degreeLeans = [2][12]int{
	{-100, 6, 100, 0, 60, -30, 22, 100, 0, 60, -12, 40},
	{-60, -10, 100, -40, 20, -60, 14, 100, -30, 30, -22, 24},
}

// The costs of a name, in the unit of degreeLeans.
const (
	lastingKeyCost       = 1 // for each fifth from the middle of the lasting key
	whiteKeyCost         = 5 // E sharp, B sharp, C flat or F flat
	doubleAccidentalCost = 7

	// For a semitone that stays on one letter, as from A flat to A.
	approachCost         = 4  // before the note
	resolutionCost       = 6  // after it; the next three add to this
	promptResolutionCost = 4  // if no other sonority comes between
	leadingNoteCost      = 4  // if it rises
	chromaticRunCost     = 11 // if it goes on the way that a semitone came

	toneStepCost = 3 // for a whole tone that is not written as a second

	certainLean = 50 // a name that its keys alone prefer by this much is not weighed any further
)

// The costs of the intervals to the other notes of a chord, and to the notes just before and after it.
var (
	chordCosts     = intervalCosts{0, 0, 0, 0, 0, 1, 1, 8, 7, 4, 6, 12, 14}
	neighbourCosts = intervalCosts{0, 0, 0, 0, 0, 0, 0, 1, 2, 1, 2, 3, 3}
)

// In a chord of at most thinChord pitch classes each interval stands out, so its cost is multiplied.
const (
	thinChord       = 3
	thinChordFactor = 2
)

// How far spelling looks, in sonorities and in time.
const (
	voiceReach         = 8 // for the next note of a voice
	voiceReachTime     = 2 * time.Second
	repeatReach        = 16 // the same, through repeats of the note
	neighbourReach     = 3
	neighbourReachTime = time.Second

	spellingPasses = 2
)
