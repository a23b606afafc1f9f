package osu

// soundFiles gives, for each of the game's sounds, the names that an osu! skin may have it under, the best first.
var soundFiles = map[string][]string{
	"hit":  {"normal-hitnormal", "hitnormal", "soft-hitnormal", "drum-hitnormal"},
	"miss": {"combobreak"},
}

// findSounds returns the skin's file for each of the game's sounds that it has.
func (c *converter) findSounds() map[string]string {
	found := map[string]string{}
	for sound, names := range soundFiles {
		if file, ok := c.findSound(names); ok {
			found[sound] = file
		}
	}
	return found
}

func (c *converter) findSound(names []string) (string, bool) {
	for _, name := range names {
		for _, extension := range []string{".wav", ".mp3", ".ogg"} {
			if file, ok := c.tree.Find(name + extension); ok {
				return file, true
			}
		}
	}
	return "", false
}
