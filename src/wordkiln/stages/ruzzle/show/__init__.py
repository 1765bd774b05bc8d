"""Boards and swipes for people: SVG, a page and the terminal."""
