"""A grid that hides each word exactly once."""
