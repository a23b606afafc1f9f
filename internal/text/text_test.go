package text

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ data, encoding, want string }{
		{"Café", "", "Café"},
		{"Caf\xe9", "", "Café"},
		{"Cafe\u0301", "", "Café"},
		{"\xef\xbb\xbfCafé", "", "Café"},
		{"\xff\xfeH\x00i\x00", "euc-kr", "Hi"},
		{"\xbe\xc6\xb8\xae\xb6\xfb", "euc-kr", "아리랑"},
		{"아리랑 Café", "euc-kr", "아리랑 Café"},
		{"\x1b$B$5$/$i\x1b(B", "iso-2022-jp", "さくら"},
		{"\x82\xb3\x82\xad\x82\xe7", "shift_jis", "さくら"},
	} {
		if got := Decode([]byte(c.data), c.encoding); got != c.want {
			t.Errorf("Decode(%q, %q) = %q, want %q", c.data, c.encoding, got, c.want)
		}
	}
}

func TestDecodeLongFiles(t *testing.T) {
	for _, length := range []int{0, 1, 2, 1021, 1022, 1023, 1024, 50_000} {
		ascii := strings.Repeat("x", length)
		for data, want := range map[string]string{
			"Café":                   "Café",
			"Caf\xe9":                "Café",
			"é" + ascii + "한":        "é" + ascii + "한",
			strings.Repeat("한", 500): strings.Repeat("한", 500),
		} {
			if got := Decode([]byte(ascii+data), ""); got != ascii+want {
				t.Errorf("after %d bytes of ASCII, %.12q became %.12q", length, data, got[length:])
			}
		}
	}
}

func TestLineDisarmsEscapeSequences(t *testing.T) {
	if got := Line("\x1b[2Jtitle\u009b\r\n"); got != "[2Jtitle" {
		t.Errorf("got %q", got)
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"anchor", "width", "height"}
	if got := Suggest("widht", known); got != ` (did you mean "width"?)` {
		t.Errorf("a slip gave %q", got)
	}
	for _, unrelated := range []string{"banana", "lancer"} {
		if got := Suggest(unrelated, known); got != "" {
			t.Errorf("%s gave %q", unrelated, got)
		}
	}
}
