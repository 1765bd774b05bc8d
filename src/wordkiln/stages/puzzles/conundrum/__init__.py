"""A scramble with exactly one answer."""
