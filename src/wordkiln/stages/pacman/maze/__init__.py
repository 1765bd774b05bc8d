"""A maze: its file, its tiles and its junctions."""
