package cli

import "github.com/alecthomas/kong"

// commands is the table of commands, in the order of the help.
//
// To add one, write a struct whose fields are its arguments and flags, and give it a Run method. Then enter it
// here, with a line in examples.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play   playCommand   `cmd:"" help:"Play a song, or open the song list."`
	Render renderCommand `cmd:"" help:"Render autoplay or a replay to a picture, sound or video."`

	Chart struct {
		Info    chartInfo    `cmd:"" help:"Describe a song and its parts."`
		Notes   chartNotes   `cmd:"" help:"List a song's notes."`
		Beats   chartBeats   `cmd:"" help:"List the bars and beats that the game uses."`
		Lanes   chartLanes   `cmd:"" help:"List the notes of a chart."`
		Check   chartCheck   `cmd:"" help:"Find what to mend in a song's charts."`
		Picture chartPicture `cmd:"" help:"Draw a chart beside its piano roll."`
		Sheet   chartSheet   `cmd:"" help:"Draw a part as sheet music, in lines as on a page."`
		Edit    chartEdit    `cmd:"" help:"Edit a song's charts, sections and bar lines."`
		Arrange chartArrange `cmd:"" help:"Arrange some bars of a lane track afresh, and keep the rest."`
		Align   chartAlign   `cmd:"" help:"Give a song a tempo map that follows a recording of it."`
		Export  chartExport  `cmd:"" help:"Write a song's charts as lane tracks, an osu!mania set or a Clone Hero folder."`
	} `cmd:"" help:"Look into a song and its charts."`

	Skin struct {
		New     skinNewCommand     `cmd:"" help:"Start a commented, editable copy of a skin."`
		Check   skinCheckCommand   `cmd:"" help:"List a skin's faults, what it leaves unused and what it takes from the default."`
		Preview skinPreviewCommand `cmd:"" help:"Show every screen of a skin, and move its entities."`
		Install skinInstallCommand `cmd:"" help:"Copy a skin to where the game finds it by name."`
		Remove  skinRemoveCommand  `cmd:"" help:"Remove an installed skin, and keep a copy to get it back from."`
		List    skinListCommand    `cmd:"" help:"List the embedded and installed skins."`
		Pack    skinPackCommand    `cmd:"" help:"Gather a skin's sprites into an atlas."`
		Unpack  skinUnpackCommand  `cmd:"" help:"Write each sprite of a skin or a sheet as its own PNG."`
	} `cmd:"" help:"Make, check and install skins."`

	Font struct {
		Info    fontInfo    `cmd:"" help:"Describe a font."`
		Preview fontPreview `cmd:"" help:"Draw text in a font."`
		Bake    fontBake    `cmd:"" help:"Make a BMFont from a TTF or OTF font."`
	} `cmd:"" help:"Look into bitmap fonts, and make them."`

	Songs    songsCommand    `cmd:"" help:"List the library, or add folders to it and list those."`
	Scores   scoresCommand   `cmd:"" help:"List every stored play, the oldest first."`
	Practice practiceCommand `cmd:"" help:"Print the practice diary: today's plan, each song's mastery, and the minutes of each day."`

	Replay struct {
		Verify replayVerify `cmd:"" help:"Judge a replay again, and fail if it is damaged or its result differs."`
		Watch  replayWatch  `cmd:"" help:"Watch a replay, with seek and speed."`
	} `cmd:"" help:"Check a replay, or watch it."`

	Doctor doctorCommand `cmd:"" help:"Show the display, sound, MIDI ports, gamepads, instruments and folders in use."`
}

// examples are the command lines that --help shows. The general help shows the first for each top-level command.
// A test runs them in this order, in a folder that holds song.mid and font.ttf.
var examples = []string{
	"play comet",
	"play song.mid --lanes 5 --level hard",
	"play song.mid --auto --display none --replay-out run.replay",
	"play song.mid --bars 9-16 --speed 0.75",
	"render song.mid -o picture.png --at 30",
	"render song.mid -o bars.wav --bars 1-4",
	"render song.mid -o song.wav",
	"render song.mid -o clip.gif --bars 5-6 --size 320x180",
	"chart info song.mid --ratings",
	"chart notes song.mid --part lead --json",
	"chart beats song.mid --grid found",
	"chart lanes song.mid --lanes 7 --level expert",
	"chart picture song.mid -o chart.png",
	"chart sheet song.mid -o sheet.png --bars 1-16",
	"chart align song.mid --audio song.wav -o aligned.mid",
	"chart export song.mid -o charted.mid",
	"chart edit charted.mid --level hard",
	"chart arrange charted.mid -o varied.mid --bars 5-8 --from lead",
	"chart check charted.mid",
	"skin new my-skin",
	"skin check my-skin",
	"skin preview my-skin",
	"skin pack my-skin -o my-skin.zip",
	"skin unpack my-skin.zip -o loose",
	"skin install my-skin.zip",
	"skin install my-skin --update",
	"skin list",
	"skin remove my-skin",
	"font bake font.ttf --size 32 -o body.fnt",
	"font info body.fnt",
	"font preview body.fnt --text Hello -o hello.png",
	"songs . --search comet",
	"scores --csv",
	"practice",
	"replay verify run.replay",
	"replay watch run.replay",
	"doctor",
}
