version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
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
    # The Conductor is the only driver of the transport. The engine uses it for effects and volumes alone.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^audio\.Transport\.(Load|Play|Pause|Loop|Hold|Click|SetSpeed|SendMIDI|Cue|Position)$
          msg: drive the transport through a perform.Conductor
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
    # The import rules of docs/architecture.md. A package stands for all below it, unless it ends in $.
    depguard:
      rules:
        chart:
          files: ["**/chart/**"]
          deny:
            - { pkg: github.com/stavefall/stavefall/audio, desc: chart knows no sound }
            - { pkg: github.com/stavefall/stavefall/internal/audio, desc: chart knows no sound }
            - { pkg: github.com/stavefall/stavefall/skin, desc: chart knows no screen }
            - { pkg: github.com/stavefall/stavefall/internal/skin, desc: chart knows no screen }
            - { pkg: github.com/stavefall/stavefall/bitmapfont, desc: chart knows no screen }
            - { pkg: github.com/stavefall/stavefall/play, desc: chart knows no game }
        audio:
          files: ["**/audio/**"]
          deny:
            - { pkg: github.com/stavefall/stavefall/skin, desc: audio knows no screen }
            - { pkg: github.com/stavefall/stavefall/internal/skin, desc: audio knows no screen }
            - { pkg: github.com/stavefall/stavefall/bitmapfont, desc: audio knows no screen }
            - { pkg: github.com/stavefall/stavefall/play, desc: audio knows no game }
        skin:
          files: ["**/skin/**", "**/bitmapfont/**", "**/internal/sheet/**", "!$test"]
          deny:
            - { pkg: github.com/stavefall/stavefall/chart, desc: skins know no songs }
            - { pkg: github.com/stavefall/stavefall/internal/chart, desc: skins know no songs }
            - { pkg: github.com/stavefall/stavefall/audio, desc: skins know no sound }
            - { pkg: github.com/stavefall/stavefall/internal/audio, desc: skins know no sound }
            - { pkg: github.com/stavefall/stavefall/play, desc: skins know no game }
        bitmapfont:
          files: ["**/bitmapfont/**"]
          deny:
            - { pkg: github.com/stavefall/stavefall/skin, desc: bitmapfont stands alone }
        compiler:
          files: ["**/skin/scene/**", "!$test"]
          deny:
            - { pkg: github.com/stavefall/stavefall/skin/component, desc: the compiler knows no built-in component }
        rules:
          files: ["**/play/judge/**", "**/play/coach/**", "**/play/skill/**"]
          deny:
            - { pkg: os, desc: the rules know no disk }
            - { pkg: github.com/stavefall/stavefall/internal/files, desc: the rules know no disk }
            - { pkg: github.com/stavefall/stavefall/play/profile, desc: the rules know no disk }
            - { pkg: github.com/stavefall/stavefall/internal/mono, desc: the rules know no clock }
            - { pkg: github.com/stavefall/stavefall/audio, desc: the rules know no speaker }
            - { pkg: github.com/stavefall/stavefall/skin, desc: the rules know no window }
            - { pkg: github.com/stavefall/stavefall/play/display, desc: the rules know no window }
        performing:
          files: ["**/play/session/**", "**/play/perform/**", "!$test"]
          deny:
            - { pkg: github.com/stavefall/stavefall/play$, desc: sessions and performers know no game }
            - { pkg: github.com/stavefall/stavefall/skin, desc: rules never read a view }
            - { pkg: github.com/stavefall/stavefall/play/view, desc: rules never read a view }
            - { pkg: github.com/stavefall/stavefall/play/display, desc: performers know no display }
            - { pkg: github.com/stavefall/stavefall/play/screens, desc: performers know no screen }
            - { pkg: github.com/stavefall/stavefall/internal/mono, desc: time comes from the caller }
        view:
          files: ["**/play/view/**", "!$test"]
          deny:
            - { pkg: github.com/stavefall/stavefall/play$, desc: views know no game }
            - { pkg: github.com/stavefall/stavefall/play/screens, desc: views know no particular screen }
        engine:
          files: ["**/play/*.go", "**/play/menu/**", "!$test"]
          deny:
            - { pkg: github.com/stavefall/stavefall/play/screens, desc: the engine knows no particular screen }
            - { pkg: github.com/stavefall/stavefall/play/session, desc: the engine knows no song }
            - { pkg: github.com/stavefall/stavefall/play/perform, desc: the engine knows no song }
            - { pkg: github.com/stavefall/stavefall/play/view, desc: the engine knows no song }
            - { pkg: github.com/stavefall/stavefall/chart, desc: the engine knows no song }
            - { pkg: github.com/stavefall/stavefall/internal/chart, desc: the engine knows no song }
        screens:
          files: ["**/play/screens/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/stavefall/stavefall/play/display/raster # it is no display, and only works out pixels
          deny:
            - { pkg: github.com/stavefall/stavefall/internal/mono, desc: screens take the time from the game }
            - { pkg: github.com/stavefall/stavefall/play/display, desc: screens know no particular display }
            - { pkg: github.com/stavefall/stavefall/internal/display, desc: screens know no particular display }
        examples:
          files: ["**/play/examples/**", "!$test"]
          deny:
            - { pkg: github.com/stavefall/stavefall/internal, desc: examples use only what an outsider can }
        command-line:
          files: ["$all", "!**/internal/cli/**", "!${config-path}/main.go"]
          deny:
            - { pkg: github.com/stavefall/stavefall/internal/cli, desc: the command line is on top }
        plumbing:
          files: ["**/internal/collector/**", "**/internal/fft/**", "**/internal/files/**", "**/internal/gm/**", "**/internal/hangul/**", "**/internal/ini/**", "**/internal/limit/**", "**/internal/merge/**", "**/internal/mono/**", "**/internal/numeric/**", "**/internal/picture/**", "**/internal/problem/**", "**/internal/riff/**", "**/internal/ring/**", "**/internal/text/**", "**/internal/watch/**", "**/internal/wav/**", "!$test"]
          deny:
            - { pkg: github.com/stavefall/stavefall/chart, desc: plumbing is below everything }
            - { pkg: github.com/stavefall/stavefall/audio, desc: plumbing is below everything }
            - { pkg: github.com/stavefall/stavefall/skin, desc: plumbing is below everything }
            - { pkg: github.com/stavefall/stavefall/bitmapfont, desc: plumbing is below everything }
            - { pkg: github.com/stavefall/stavefall/play, desc: plumbing is below everything }
        test-helpers:
          files: ["$all", "!**/internal/testkit/**", "!$test"]
          deny:
            - { pkg: github.com/stavefall/stavefall/internal/testkit, desc: these are for tests }
        graphics:
          files: ["$all", "!**/internal/display/window/**"]
          deny:
            - { pkg: github.com/go-gl, desc: only the window uses the graphics card }
            - { pkg: github.com/gopxl/pixel/v2/backends, desc: only the window uses the graphics card }

  exclusions:
    rules:
      - { path: '^(audio|play/perform|internal/testkit)/|_test\.go$', linters: [forbidigo] }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
