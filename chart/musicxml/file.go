package musicxml

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/stavefall/stavefall/internal/files"
	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/text"
)

// containerName is the file in an .mxl that says which of its files is the score.
const containerName = "META-INF/container.xml"

var maxContainerSize = limit.Size{Bytes: 1 << 20, Of: "the list of files in a compressed score"}

// declaredEncoding matches an XML declaration that names a character set.
var declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*\sencoding\s*=\s*["']([^"']+)`)

// xmlText returns the XML of a plain or a compressed score.
func xmlText(data []byte, encoding string) (string, error) {
	if err := maxSize.Check(int64(len(data))); err != nil {
		return "", err
	}
	if bytes.HasPrefix(data, []byte("PK")) {
		unpacked, err := unpack(data)
		if err != nil {
			return "", err
		}
		data = unpacked
	}
	// Unicode needs no declaration, and an editor leaves the one that it finds when it saves in another encoding.
	declared := declaredEncoding.FindSubmatch(data[:min(len(data), usualHead)])
	if declared != nil && !bytes.HasPrefix(bytes.ToLower(declared[1]), []byte("utf")) {
		encoding = string(declared[1])
	}
	return text.Decode(data, encoding), nil
}

// unpack returns the score in an .mxl file, which is a zip.
func unpack(data []byte) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("the compressed score is cut short or damaged")
	}
	name, err := rootFile(archive)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(archive.File, func(f *zip.File) bool { return f.Name == name })
	if i < 0 { // its name is in another character set than the container's, or it was zipped by hand
		i = slices.IndexFunc(archive.File, isScoreFile)
	}
	if i < 0 {
		return nil, errors.New("the compressed file holds no score")
	}
	return files.ReadZipped(archive.File[i], maxSize)
}

// rootFile returns the name that an archive's container gives for the score, or "" if it has no container.
func rootFile(archive *zip.Reader) (string, error) {
	i := slices.IndexFunc(archive.File, func(f *zip.File) bool { return f.Name == containerName })
	if i < 0 {
		return "", nil
	}
	listing, err := files.ReadZipped(archive.File[i], maxContainerSize)
	if err != nil {
		return "", err
	}
	var container struct {
		Roots []struct {
			Path string `xml:"full-path,attr"`
		} `xml:"rootfiles>rootfile"`
	}
	if xml.Unmarshal(listing, &container) != nil || len(container.Roots) == 0 {
		return "", nil //nolint:nilerr // the score is then found by its extension
	}
	return container.Roots[0].Path, nil
}

func isScoreFile(f *zip.File) bool {
	ext := strings.ToLower(path.Ext(f.Name))
	return (ext == ".xml" || ext == ".musicxml") && !strings.Contains(f.Name, "META-INF/") && !files.Hidden(path.Base(f.Name))
}

// How many of a file's first bytes are searched for its root element: enough for nearly any, and then the most.
const (
	usualHead   = 4 << 10
	longestHead = 1 << 20
)

// IsScore reports whether a file starts as a score does, be the rest of it whole or damaged.
// It reads no further than it must, which is a few kilobytes.
func IsScore(file io.Reader) bool {
	var head bytes.Buffer
	for _, size := range [...]int64{usualHead, longestHead} {
		_, err := io.CopyN(&head, file, size)
		content := text.Decode(head.Bytes(), "")
		root, found := rootName(content)
		if isScore(root, content) || strings.HasPrefix(content, "PK") {
			return true
		}
		if found || err != nil || !strings.HasPrefix(strings.TrimSpace(content), "<") {
			break
		}
	}
	return false
}

// isScore reports whether a document is a score, by its root element or, if it is cut short before that, by its type.
func isScore(root, content string) bool {
	return root == partwise || root == timewise || strings.Contains(content[:min(len(content), usualHead)], "<!DOCTYPE score-")
}
