// Package word names the words that settings.toml stores for the options that have a few choices.
// They never change, so a game may write them as plain strings.
package word

// The ways that the player's part can sound.
const (
	Follow = "follow"
	Live   = "live"
)

// How piano lanes show their notes.
const (
	Falling         = "falling"
	Sheet           = "sheet"
	SheetAndFalling = "both"
)

// The widths of the timing windows.
const (
	Standard = "standard"
	Relaxed  = "relaxed"
	Strict   = "strict"
)

// On which hits early or late is shown.
const (
	Never     = "never"
	Imperfect = "imperfect"
	Always    = "always"
)

// The orders of the song list.
const (
	ByTitle  = "title"
	ByLength = "length"
	ByRating = "rating"
	ByRecent = "recent"
	ByGrade  = "grade"
)

// What the song list shows.
const (
	AllView         = "all"
	FolderView      = "folders"
	FavouritesView  = "favourites"
	ForYouView      = "for-you"
	CollectionsView = "collections"
)

// Sorts lists the orders of the song list, and Views what it can show.
var (
	Sorts = []string{ByTitle, ByLength, ByRating, ByRecent, ByGrade}
	Views = []string{AllView, FolderView, FavouritesView, ForYouView, CollectionsView}
)

// The actions of practice that a MIDI key can be bound to.
const (
	LoopStart   = "loop-start"
	PreviousBar = "previous-bar"
	NextBar     = "next-bar"
	LoopFrom    = "loop-from"
	LoopTo      = "loop-to"
	Slower      = "slower"
	Faster      = "faster"
	Wait        = "wait"
	Hands       = "hands"
	Listen      = "listen"
	Coach       = "coach"
	Pause       = "pause"
)

// PracticeActions lists them.
var PracticeActions = []string{LoopStart, PreviousBar, NextBar, LoopFrom, LoopTo, Slower, Faster, Wait, Hands, Listen, Coach, Pause}
