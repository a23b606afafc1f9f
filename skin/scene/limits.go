package scene

// These bound the time and memory that an absurd pack can take.
const (
	maxElements  = 10000 // in a pack, and in a screen with all that it uses
	maxAttrs     = 64
	maxAttrBytes = 4096
	maxUses      = 256 // in a screen
	maxStrays    = 500 // entities in a pack that are laid over a scene and replace none of its own
	maxParticles = 2000
	maxProblems  = 100 // in a screen; compiling stops there

	// Each entity, component and quad of a frame is one piece of work, and a screenful of pixels is
	// screenWork more. What lies past maxWork is not drawn.
	maxWork    = 100000
	screenWork = 2500
)

// spend counts work, and reports whether the frame can afford it.
func (c *Canvas) spend(work float32) bool {
	c.work += work
	return c.work <= maxWork
}

// overspent reports whether the frame is past its limit, and notes the first entity to find it so.
func (e *entity) overspent(c *Canvas) bool {
	if c.work > maxWork && c.last == nil {
		c.last = e.element
	}
	return c.work > maxWork
}
