package align

// The numbers that were tuned. BenchmarkAccuracy measures them, on songs and a bank that were held out too.

// Hearing the recording.
const (
	compression = 30 // a band is heard as the logarithm of one plus this times its share of the loudness
	onsetLag    = 4  // frames over which a pitch band's rise is measured
	onsetDelay  = 3  // frames after a note's start at which that rise is usually greatest
	riseFrames  = 4  // more frames in which a slow note's pitch may show
)

// The coarse warp. Two frames are alike from -1 to 1, and the costs are in the same unit.
const (
	harmonyShare = 0.6 // of that likeness
	startsShare  = 0.3
	attackShare  = 0.1
	keyDiscount  = 0.8 // how much of the mean frame is taken from each

	chanceLikeness = 0.1 // below it, skipping a frame is better than playing it
	bendCost       = 0.4 // of a frame in which the song and the recording are not in step
	skipFrames     = 3   // a skip costs so many perfect frames,
	skipSeconds    = 1   // or so many perfect seconds if that is more

	paceStep   = 0.3 // seconds of a frame in the first pass,
	paceFrames = 600 // unless that would make more frames than this
	guideStep  = 0.1 // seconds of a frame in the last pass
	guideReach = 120 // frames by which a pass may stray from the one before
	jumpReach  = 60  // frames by which it may move a skip
)

// The beat tracker. A chord's fit is in standard deviations of the recording's onsets, and so are the costs.
const (
	shortestBeat = 0.24 // seconds between two changes of tempo

	strongest   = 1.5 // the most that one chord weighs, where a note of velocity 100 weighs one
	pitchShare  = 0.6 // the weight of a chord's own pitches rising
	tonalAttack = 0.6 // the weight of a pitched chord's attack, where a kick drum's is one

	harmonyStep        = 0.1 // seconds between two checks of the harmony
	mostHarmonySamples = 20  // in a beat

	tempoCost    = 0.6  // of changing the tempo by one step
	paceCost     = 0.02 // of a beat, for each step that it is from the overall tempo
	beatSkipCost = 40
)

// The tempo map. Times are in seconds.
const (
	clearPeak    = 6     // the fit of a chord whose sighting has a weight of one
	sightingBias = -0.01 // from a chord's best fit to its start, as a rule
	stiffness    = 2     // the weight of keeping the tempo from one beat to the next

	attackChords = 60   // on each side, whose attacks are laid over one another
	faintAttack  = 0.25 // a mean attack of this height is trusted by half

	tolerance       = 0.006 // by which the map may miss a beat
	steadyTolerance = 0.012 // the same, for a tempo that lasts
	steadyBeats     = 48    // so many beats
	allowedExcess   = 0.015 // by which the beats of one tempo may miss by more, in all
	leastTrust      = 0.2   // in a beat at which nothing was heard
)

// Confidence and refusal.
const (
	doubtfulSharpness = 1.5  // gives a bar a confidence of a half
	doubtfulPitches   = 0.3  // so does this share of the whole song's correlation of pitches
	leastMatch        = 0.05 // the correlation that a long song needs,
	chanceMatch       = 1.3  // to which this is added, over the root of the number of chords
	sureHarmony       = 0.55 // the correlation of chroma that takes nothing from a match
	clearMatch        = 1.5  // times what is needed, above which no other key is tried
	fewestChords      = 16
)
