package output

import (
	"encoding/hex"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
)

var receiptNames = map[FolderKind]string{SongFolder: ".stavefall-export", SkinFolder: ".stavefall-skin"}

const memoPrefix = "# "

// receipt lists the files that the game wrote into a folder. It is stored there, in the format of sha256sum.
type receipt struct {
	sums map[string]string // in hexadecimal, by file name
	memo string            // on a comment line
}

// Memo returns the Folder.Memo that was last written to dir, or "" if there is none.
func Memo(dir string, kind FolderKind) string { return readReceipt(dir, kind).memo }

func readReceipt(dir string, kind FolderKind) receipt {
	r := receipt{sums: map[string]string{}}
	// Without a receipt, no file in the folder is the game's.
	data, _ := files.Read(filepath.Join(dir, receiptNames[kind]), limit.Descriptor)
	for line := range strings.Lines(string(data)) {
		line = strings.TrimRight(line, "\r\n")
		if memo, ok := strings.CutPrefix(line, memoPrefix); ok {
			r.memo = memo
		} else if sum, name, ok := strings.Cut(line, "  "); ok && filepath.IsLocal(name) {
			r.sums[name] = sum
		}
	}
	return r
}

func (r receipt) encode() []byte {
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(r.sums)) {
		data = fmt.Appendf(data, "%s  %s\n", r.sums[name], name)
	}
	if r.memo != "" {
		data = fmt.Appendf(data, "%s%s\n", memoPrefix, r.memo)
	}
	return data
}

// unchanged reports whether the named file in dir is listed, and is still as it was written.
func (r receipt) unchanged(dir, name string) bool {
	sum := r.sums[name]
	return sum != "" && sum == sumOfFile(filepath.Join(dir, name))
}

// sumOfFile returns the checksum of a regular file, or "" if it cannot be read.
func sumOfFile(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	f, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer f.Close()
	sum, err := checksum(f)
	if err != nil {
		return ""
	}
	return hex.EncodeToString(sum)
}
