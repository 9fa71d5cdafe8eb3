"""A world's stars, and the planets, moons and outposts around them. See docs/systems.md."""
