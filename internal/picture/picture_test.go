package picture_test

import (
	"image"
	"strings"
	"testing"

	"github.com/stavefall/stavefall/internal/limit"
	"github.com/stavefall/stavefall/internal/picture"
	"github.com/stavefall/stavefall/internal/testkit/must"
)

func TestAPictureWiderThanATextureIsRefused(t *testing.T) {
	strip := func(width int) []byte { return must.Get(picture.PNG(image.NewGray(image.Rect(0, 0, width, 1))))(t) }
	must.Get(picture.Decode(strip(limit.TextureSide)))(t)
	if _, err := picture.Decode(strip(limit.TextureSide + 1)); err == nil || !strings.Contains(err.Error(), "limit of 8192") {
		t.Errorf("got %v", err)
	}
}
