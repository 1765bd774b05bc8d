"""Fit a word list to a target: choose a codec, measure it, trim the list."""
