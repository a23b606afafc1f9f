package limit

// MostAuthored is the limit on the charts of another game's song, and on the differently named lane tracks
// of a MIDI file. It leaves room for sixteen parts in every lane count.
const MostAuthored = 256
