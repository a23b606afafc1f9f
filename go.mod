module github.com/stavefall/stavefall

go 1.26.8

require (
	github.com/BurntSushi/toml v1.6.0
	github.com/agnivade/levenshtein v1.2.1
	github.com/alecthomas/kong v1.17.0
	github.com/ebitengine/oto/v3 v3.4.0
	github.com/fogleman/gg v1.3.0
	github.com/go-gl/gl v0.0.0-20231021071112-07e5d0ea2e71
	github.com/go-gl/glfw/v3.3/glfw v0.0.0-20240506104042-037f3cc74f2a
	github.com/gopxl/beep/v2 v2.1.1
	github.com/gopxl/glhf/v2 v2.0.0
	github.com/gopxl/mainthread/v2 v2.1.1
	github.com/gopxl/pixel/v2 v2.3.0
	github.com/hajimehoshi/bitmapfont/v4 v4.1.1
	github.com/rogpeppe/go-internal v1.16.0
	gitlab.com/gomidi/midi/v2 v2.3.24
	golang.org/x/image v0.48.0
	golang.org/x/net v0.64.0
	golang.org/x/sync v0.25.0
	golang.org/x/sys v0.50.0
	golang.org/x/text v0.44.0
	pgregory.net/rapid v1.3.0
)

require (
	github.com/ebitengine/purego v0.9.0 // indirect
	github.com/go-gl/mathgl v1.1.0 // indirect
	github.com/golang/freetype v0.0.0-20170609003504-e2365dfdc4a0 // indirect
	github.com/pierrec/lz4/v4 v4.1.22 // indirect
	github.com/pkg/errors v0.9.1 // indirect
	github.com/stretchr/testify v1.11.1 // indirect
	golang.org/x/tools v0.52.0 // indirect
)
