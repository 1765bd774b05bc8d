"""Finished word puzzles, each checked against its guarantee."""
