package midi

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/stavefall/stavefall/chart"
	"github.com/stavefall/stavefall/internal/text"
)

// Lyrics come in two kinds of event. A karaoke file has them in text events, where a space starts a word,
// "/" a line and "\" a verse. Any file may have lyric events, where a space ends a word and a carriage return
// a line (the MIDI Association's RP-017), with tags in braces and ruby in brackets (RP-026).
// Files mix these marks freely, so all of them are read in both kinds.

// Limits on the events that may be lyrics. No song comes near either.
const (
	maxLyricEvents  = 1 << 16 // of each kind in a track
	longestSyllable = 256     // bytes
)

var (
	// notSung matches tags and ruby.
	notSung = regexp.MustCompile(`\{[@#][^}]*\}|\[[^\]]*\]`)
	// lineBreaks matches the marks before or after a syllable that break the line.
	lineBreaks = regexp.MustCompile(`^\s*[/\\<\r\n]+|([/\r\n]|\\[rn]?)+\s*$`)
)

// keepLyric keeps a text or lyric event that may be part of the lyrics.
func (r *reader) keepLyric(kind byte, body []byte) {
	events := &r.track.lyricEvents
	if kind == metaText {
		if bytes.HasPrefix(body, []byte("@")) { // a karaoke file's header, such as @K or @T
			r.isKaraoke = true
			return
		}
		events = &r.track.textEvents
	}
	if len(*events) < maxLyricEvents && len(body) <= longestSyllable {
		*events = append(*events, Event{r.tick, body})
	}
}

// lyrics returns the words of the track that has the most. Those of the other voices are left out.
func (r *reader) lyrics() []chart.Lyric {
	var most []chart.Lyric
	consider := func(events []Event) {
		if len(events) <= len(most) {
			return
		}
		if lyrics := r.lyricsOf(events); len(lyrics) > len(most) && areSung(lyrics) {
			most = lyrics
		}
	}
	for i := range r.tracks {
		if r.isKaraoke {
			consider(r.tracks[i].textEvents)
		}
		consider(r.tracks[i].lyricEvents)
	}
	return most
}

// areSung tells lyrics from what else is written as lyrics: fingerings, and a comment at one moment.
func areSung(lyrics []chart.Lyric) bool {
	withLetters := 0
	for _, syllable := range lyrics {
		if strings.ContainsFunc(syllable.Text, unicode.IsLetter) {
			withLetters++
		}
	}
	return 2*withLetters > len(lyrics) && lyrics[0].Time < lyrics[len(lyrics)-1].Time
}

// lyricsOf returns the syllables of one track's events.
func (r *reader) lyricsOf(events []Event) []chart.Lyric {
	written := r.decodeLyrics(events)
	spaced := marksWordsWithSpaces(written)
	var lyrics []chart.Lyric
	newLine := true
	for i, raw := range written {
		syllable, breakBefore, breakAfter := cutLineBreaks(notSung.ReplaceAllString(raw, ""))
		newLine = newLine || breakBefore
		if len(lyrics) > 0 && (newLine || strings.HasPrefix(syllable, " ")) {
			endWord(&lyrics[len(lyrics)-1])
		}
		endsWord := strings.HasSuffix(syllable, " ")
		syllable = text.Line(syllable)
		if isMelisma := strings.Trim(syllable, "-_+~") == ""; !isMelisma {
			syllable, goesOn := strings.CutSuffix(syllable, "-")
			lyric := chart.Lyric{Time: r.grid.Time(events[i].Tick), Text: syllable, NewLine: newLine}
			if !goesOn && (endsWord || !spaced && !strings.ContainsFunc(syllable, isUnspacedScript)) {
				endWord(&lyric)
			}
			lyrics = append(lyrics, lyric)
			newLine = false
		}
		newLine = newLine || breakAfter
	}
	return firstVerse(lyrics)
}

// decodeLyrics returns the text of each event. They are decoded as one, because a syllable is too short to show its encoding.
func (r *reader) decodeLyrics(events []Event) []string {
	const separator = "\x00"
	var joined []byte
	for _, e := range events {
		joined = append(joined, bytes.ReplaceAll(e.Body, []byte(separator), nil)...)
		joined = append(joined, separator...)
	}
	encoding := r.encoding
	if bytes.Contains(bytes.ToUpper(joined), []byte("{@JP}")) {
		encoding = "shift_jis"
	}
	written := strings.Split(text.Decode(joined, encoding), separator)
	return written[:min(len(written), len(events))]
}

// marksWordsWithSpaces reports whether spaces separate the words. If not, each syllable is a word unless it ends in a hyphen.
func marksWordsWithSpaces(syllables []string) bool {
	const fewestSpaces = 10 // one in so many syllables
	spaces := 0
	for _, s := range syllables {
		if strings.HasPrefix(s, " ") || strings.HasSuffix(s, " ") {
			spaces++
		}
	}
	return spaces*fewestSpaces >= len(syllables)
}

// cutLineBreaks returns a syllable without the marks that break the line before and after it.
func cutLineBreaks(marked string) (syllable string, before, after bool) {
	if marked == `\r` || marked == `\n` { // RP-026 spells them out
		return "", true, false
	}
	for _, mark := range lineBreaks.FindAllStringIndex(marked, -1) {
		before = before || mark[0] == 0
		after = after || mark[0] > 0
	}
	return lineBreaks.ReplaceAllString(marked, ""), before, after
}

func endWord(lyric *chart.Lyric) { lyric.Text = strings.TrimSuffix(lyric.Text, " ") + " " }

// isUnspacedScript reports whether a letter is of a language that is written without spaces.
func isUnspacedScript(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// firstVerse returns the first syllable of each moment, if a score's verses were saved on top of one another.
func firstVerse(lyrics []chart.Lyric) []chart.Lyric {
	const mostShared = 5 // in one verse, fewer than one in so many syllables share their moment
	first := slices.CompactFunc(slices.Clone(lyrics), func(a, b chart.Lyric) bool { return a.Time == b.Time })
	if shared := len(lyrics) - len(first); shared*mostShared > len(lyrics) {
		return first
	}
	return lyrics
}
