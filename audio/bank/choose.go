package bank

import (
	"os"
	"path/filepath"
	"runtime"
)

// Builtin is the name of the generated bank.
const Builtin = "builtin"

// Choose returns the bank that a user named: a file, Builtin, or with no name the system's.
func Choose(name string) (Bank, error) {
	switch name {
	case "":
		return systemBank(), nil
	case Builtin:
		return Generated{}, nil
	}
	file, err := Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// systemBank returns the first of the operating system's General MIDI banks that can be read,
// or else the generated one.
func systemBank() Bank {
	for _, path := range systemPaths() {
		if file, err := Open(path); err == nil {
			return file
		}
	}
	return Generated{}
}

func systemPaths() []string {
	switch runtime.GOOS {
	case "windows":
		return []string{filepath.Join(os.Getenv("SystemRoot"), "System32", "drivers", "gm.dls")}
	case "darwin":
		return []string{"/System/Library/Components/CoreAudio.component/Contents/Resources/gs_instruments.dls"}
	}
	return []string{
		"/usr/share/sounds/sf2/default-GM.sf2",
		"/usr/share/soundfonts/default.sf2",
		"/usr/share/sounds/sf3/default-GM.sf3",
	}
}
