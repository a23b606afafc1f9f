package bitmapfont_test

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/bitmapfont"
	"github.com/stavefall/stavefall/internal/hangul"
	"github.com/stavefall/stavefall/internal/testkit/corpus"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestCorpusFonts(t *testing.T) {
	fonts := map[string]*bitmapfont.BMFont{}
	open := func(file string) *bitmapfont.BMFont {
		if fonts[file] == nil {
			source, err := bitmapfont.Open(filepath.ToSlash(corpus.Path(t, file)), os.ReadFile)
			font, ok := source.(*bitmapfont.BMFont)
			if !ok {
				t.Fatal(err)
			}
			fonts[file] = font
		}
		return fonts[file]
	}
	for _, row := range corpus.Table(t, "skins.tsv") {
		file, fact, want := row[0], row[1], row[2]
		if !strings.HasPrefix(file, "skins/bmfont-") {
			continue
		}
		f := open(file)
		var got string
		var r, second rune
		switch name, rest, _ := strings.Cut(fact, " "); name {
		case "declared_count_wrong": // counts are ignored
			continue
		case "form":
			got = f.Form
		case "char_records", "distinct_ids":
			got = strconv.Itoa(len(f.Chars))
		case "kerning_records", "distinct_kerning_pairs":
			got = strconv.Itoa(len(f.Pairs))
		case "has_id_minus_1":
			got = bit(f.Chars[bitmapfont.Missing].ID == bitmapfont.Missing)
		case "lineHeight":
			got = strconv.Itoa(f.LineHeight)
		case "base":
			got = strconv.Itoa(f.Base)
		case "packed":
			got = bit(f.Packed)
		case "pages":
			var pages []string
			for id := range len(f.Pages) {
				pages = append(pages, f.Pages[id].File)
			}
			got = strings.Join(pages, ",")
		case "pages_present":
			_, err := bitmapfont.Open(filepath.ToSlash(corpus.Path(t, file)), os.ReadFile)
			got = strconv.Itoa(len(f.Pages) - len(bitmapfont.Problems(file, err)))
		case "glyph":
			must.Get(fmt.Sscanf(rest, "%U", &r))(t)
			c := f.Chars[r]
			got = fmt.Sprintf("%d,%d,%d,%d,%d,%d,%d,%d,%d",
				c.Area.Min.X, c.Area.Min.Y, c.Area.Dx(), c.Area.Dy(), c.Offset.X, c.Offset.Y, c.Advance, c.Page, c.Channel)
		case "first_kerning":
			must.Get(fmt.Sscanf(want, "%d,%d", &r, &second))(t)
			got = fmt.Sprintf("%d,%d,%v", r, second, f.Kerning(r, second))
		case "same_glyphs_and_kerning_as":
			other := open("skins/" + rest)
			got = bit(maps.Equal(f.Pairs, other.Pairs) && maps.EqualFunc(f.Chars, other.Chars, func(a, b bitmapfont.Char) bool {
				a.Line = b.Line
				return a == b
			}))
		}
		if got != want {
			t.Errorf("%s: %s is %q, want %q", file, fact, got, want)
		}
	}
	if len(fonts) == 0 {
		t.Error("the corpus has no fonts")
	}
}

func bit(set bool) string {
	if set {
		return "1"
	}
	return "0"
}

func TestCorpusHangul(t *testing.T) {
	const side, cellBytes = 16, 32
	isOther := func(row []string) bool { return !strings.HasPrefix(row[0], "skins/hangul-") }
	rows := slices.DeleteFunc(corpus.Table(t, "skins.tsv"), isOther)
	if len(rows) == 0 {
		t.Fatal("the corpus has no Hangul")
	}
	for _, row := range rows {
		raw := corpus.Read(t, row[0])
		var r rune
		must.Get(fmt.Sscanf(row[1], "%U", &r))(t)
		_, listed, _ := strings.Cut(row[2], "cells(0-based)=")
		want, got := make([]byte, cellBytes), make([]byte, cellBytes)
		var cells []int
		for written := range strings.SplitSeq(listed, ",") {
			cells = append(cells, must.Get(strconv.Atoi(written))(t))
			for i := range want {
				want[i] |= raw[cells[len(cells)-1]*cellBytes+i]
			}
		}
		g, _ := must.Get(bitmapfont.Open("han.fnt", folder{"han.fnt": raw}.read))(t).Glyph(r)
		for i := range side * side {
			got[i/8] |= g.Image.NRGBAAt(i%side, i/side).A & (0x80 >> (i % 8))
		}
		if used := hangul.Scheme8x4x4.Cells(r); !slices.Equal(used, cells) || !bytes.Equal(got, want) {
			t.Errorf("%c is cells %v and bits %x, want %v and %x", r, used, got, cells, want)
		}
	}
}
