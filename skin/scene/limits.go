package scene

// maxUses is the most <use> components in a screen. It bounds the time that compiling one can take.
const maxUses = 256

// MaxWork bounds the time that drawing a scene can take. Each entity, component and quad is one unit
// of work, and large quads are more. What comes after the limit is not drawn.
const MaxWork = 100000

// screenfulWork is the extra work for a quad that covers the whole screen.
const screenfulWork = 2500

// Spend counts work, and reports whether the scene is still within MaxWork.
// A component with a loop whose length the skin chooses should call it at each turn.
func (c *Canvas) Spend(work float32) bool {
	c.work += work
	return c.work <= MaxWork
}

// cutOff reports whether the scene is past MaxWork, and remembers the first entity at which it was.
func (c *Canvas) cutOff(e *entity) bool {
	if c.work > MaxWork && c.cutOffAt == nil {
		c.cutOffAt = e.element
	}
	return c.work > MaxWork
}
