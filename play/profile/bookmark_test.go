package profile_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/stavefall/stavefall/play/profile"
)

func TestABookmarkFindsOnlyWhatHasBeenPractisedSince(t *testing.T) {
	s := open(t, copyOf(t, "profile-1.db"))
	keys, mark, err := s.PractisedSince(profile.Bookmark{})
	if err != nil || !slices.Equal(keys, []profile.Key{key}) {
		t.Fatalf("at first there are %v, with %v", keys, err)
	}

	other := profile.Key{Song: 7, Part: "left", Lanes: 128, Level: "easy"}
	s.AddAttempts(other, attempt, attempt)
	keys, next, err := s.PractisedSince(mark)
	if err != nil || !slices.Equal(keys, []profile.Key{other}) {
		t.Errorf("after more practice there are %v, with %v", keys, err)
	}
	if keys, last, err := s.PractisedSince(next); len(keys) > 0 || last != next || err != nil {
		t.Errorf("with nothing new there are %v, with %v", keys, err)
	}

	for _, path := range []string{copyOf(t, "profile-1.db"), copyOf(t, "profile-4.db"), newPath(t)} {
		if _, _, err := open(t, path).PractisedSince(next); !errors.Is(err, profile.ErrOtherHistory) {
			t.Errorf("%s takes the bookmark, with %v", path, err)
		}
	}
}
