"""Hangman over a whole dictionary: scores, strategies with proofs, and difficulty."""
