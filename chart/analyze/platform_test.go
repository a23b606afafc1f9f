package analyze

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stavefall/stavefall/internal/testkit/must"
)

// For ARM the compiler joins a product and a sum into one instruction, which rounds once instead of twice.
func TestNoMultiplyAddIsFused(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles for another processor")
	}
	build := exec.Command("go", "build", "-gcflags=-S", ".", "./internal/bars", "./internal/feature", "./internal/fingering", "./internal/network")
	build.Env = append(os.Environ(), "GOARCH=arm64", "CGO_ENABLED=0")
	listing := must.Get(build.CombinedOutput())(t)
	if !regexp.MustCompile(`\tFMULS\t`).Match(listing) {
		t.Fatal("the listing has no multiplications")
	}
	if fused := regexp.MustCompile(`.*\tFN?M(ADD|SUB)[SD]\t.*`).Find(listing); fused != nil {
		t.Errorf("%s", fused)
	}
}

func TestTheWeightsAreUnderHalfAMegabyte(t *testing.T) {
	var size int64
	for _, path := range must.Get(filepath.Glob("internal/*/*.bin"))(t) {
		size += must.Get(os.Stat(path))(t).Size()
	}
	if size == 0 || size >= 500_000 {
		t.Errorf("they take %d bytes", size)
	}
}
