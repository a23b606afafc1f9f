version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    errcheck:
      # A buffered writer keeps its first error for Flush, and closing what was only read loses nothing.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (*text/tabwriter.Writer).Flush
        - (*os.File).Close
        - (io.Closer).Close
        - (io/fs.File).Close
        - (*github.com/stavefall/stavefall/internal/files.Tree).Close
        - os.Remove
    gocognit:
      min-complexity: 30
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
        - name: var-naming
    # Imports run one way: play -> skin -> bitmapfont, and play -> audio -> chart.
    depguard:
      rules:
        chart:
          files: ["**/chart/**"]
          deny:
            - { pkg: github.com/stavefall/stavefall/audio, desc: chart knows no sound }
            - { pkg: github.com/stavefall/stavefall/skin, desc: chart knows no screen }
            - { pkg: github.com/stavefall/stavefall/bitmapfont, desc: chart knows no screen }
            - { pkg: github.com/stavefall/stavefall/play, desc: chart knows no game }
        audio:
          files: ["**/audio/**"]
          deny:
            - { pkg: github.com/stavefall/stavefall/skin, desc: audio knows no screen }
            - { pkg: github.com/stavefall/stavefall/bitmapfont, desc: audio knows no screen }
            - { pkg: github.com/stavefall/stavefall/play, desc: audio knows no game }
        skin:
          files: ["**/skin/**", "**/bitmapfont/**"]
          deny:
            - { pkg: github.com/stavefall/stavefall/chart, desc: skins know no songs }
            - { pkg: github.com/stavefall/stavefall/audio, desc: skins know no sound }
            - { pkg: github.com/stavefall/stavefall/play, desc: skins know no game }
        bitmapfont:
          files: ["**/bitmapfont/**"]
          deny:
            - { pkg: github.com/stavefall/stavefall/skin, desc: bitmapfont stands alone }
        pure:
          files: ["**/play/judge/**", "**/play/coach/**"]
          deny:
            - { pkg: os, desc: the rules know no disk }
            - { pkg: github.com/stavefall/stavefall/internal/files, desc: the rules know no disk }
            - { pkg: github.com/stavefall/stavefall/play/profile, desc: the rules know no disk }
            - { pkg: github.com/stavefall/stavefall/internal/mono, desc: the rules know no clock }
            - { pkg: github.com/stavefall/stavefall/audio, desc: the rules know no speaker }
            - { pkg: github.com/stavefall/stavefall/skin, desc: the rules know no window }
            - { pkg: github.com/stavefall/stavefall/play/display, desc: the rules know no window }
        graphics:
          files: ["$all", "!**/internal/display/window/**"]
          deny:
            - { pkg: github.com/go-gl, desc: only the window uses the graphics card }
            - { pkg: github.com/gopxl/pixel/v2/backends, desc: only the window uses the graphics card }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
