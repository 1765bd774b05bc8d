"""Pac-Man mazes: the shortest walk through one, its proof and its pictures."""
