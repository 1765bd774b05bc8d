"""The anagram game."""
