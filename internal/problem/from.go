package problem

import (
	"errors"
	"strings"
)

// From returns err as a problem with a file, which its message may name already.
func From(file string, err error) Problem {
	if p, named := errors.AsType[Problem](err); named {
		return p
	}
	return In(file, "%s", strings.TrimPrefix(err.Error(), file+": "))
}
