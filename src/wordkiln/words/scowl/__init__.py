"""Kevin Atkinson's SCOWL: where it is, and which of its lists to take."""
