package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

var (
	linkPattern    = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	headingPattern = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor    = regexp.MustCompile(`[^\pL\pN _-]`)
)

// anchorsOf returns the name by which a link reaches each heading of a page.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	for _, heading := range headingPattern.FindAllStringSubmatch(string(must.Get(os.ReadFile(page))(t)), -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestEveryLinkInTheManualLeadsSomewhereAndEveryPageIsLinked(t *testing.T) {
	pages := append(must.Get(filepath.Glob("docs/*.md"))(t), "README.md", "CHANGELOG.md")
	linked := map[string]bool{}
	for _, page := range pages {
		for _, link := range linkPattern.FindAllStringSubmatch(string(must.Get(os.ReadFile(page))(t)), -1) {
			if strings.HasPrefix(link[1], "https://") {
				continue
			}
			file, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
				linked[target] = true
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s: %s has no heading #%s", page, target, anchor)
			}
		}
	}
	for _, file := range must.Get(filepath.Glob("docs/*.*"))(t) {
		if !linked[file] {
			t.Errorf("no page links to %s", file)
		}
	}
}
