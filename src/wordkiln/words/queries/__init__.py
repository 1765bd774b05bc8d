"""The questions that designers ask of a dictionary."""
