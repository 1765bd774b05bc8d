"""Puzzles as one HTML file, to print or to play on a screen."""
