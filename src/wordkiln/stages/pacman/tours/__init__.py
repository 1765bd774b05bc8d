"""The shortest walk through a maze."""
