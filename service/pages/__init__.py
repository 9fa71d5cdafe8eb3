"""Pages for people: rendered here, with no build step, and whole without JavaScript."""
