"""Which words are fit to be the answer of a puzzle."""
