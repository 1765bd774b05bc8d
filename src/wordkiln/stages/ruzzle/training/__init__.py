"""Render boards, photograph them in simulation, and train the reader on the result."""
