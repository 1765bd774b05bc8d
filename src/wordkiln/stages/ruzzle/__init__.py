"""Ruzzle: from a picture or a typed board to every word, score and swipe."""
