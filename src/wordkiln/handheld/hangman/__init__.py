"""The hangman game."""
