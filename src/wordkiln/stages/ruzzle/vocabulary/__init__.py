"""The words to look for on a board, and how sure it is that the game takes each."""
