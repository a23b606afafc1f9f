package ini_test

import (
	"slices"
	"testing"

	"github.com/stavefall/stavefall/internal/ini"
)

func TestLinesKnowTheirNumberAndSection(t *testing.T) {
	const content = "top\r\n; one\r# two\n// three\n\n [ Ma nia ] // four\n  Keys: 4  \n[Mania]\nKeys: 7\n[open"
	want := []ini.Line{
		{Number: 1, Text: "top"},
		{Number: 7, Text: "Keys: 4", Section: "mania", Heading: 6},
		{Number: 9, Text: "Keys: 7", Section: "mania", Heading: 8},
		{Number: 10, Text: "[open", Section: "mania", Heading: 8},
	}
	if got := slices.Collect(ini.Lines(content)); !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

func TestAValueIsReadAsTypedUnlessItsCommentIsCut(t *testing.T) {
	line := ini.Line{Text: `Name = "a = b" // c`}
	if key, value, ok := line.Pair("="); key != "name" || value != `"a = b" // c` || !ok {
		t.Errorf("got %q, %q, %v", key, value, ok)
	}
	if _, value, _ := line.WithoutComment().Pair("="); ini.Unquote(value) != "a = b" {
		t.Errorf("without its comment the value is %q", value)
	}
	if _, _, ok := line.Pair(":"); ok {
		t.Error("found a separator that the line lacks")
	}
}
