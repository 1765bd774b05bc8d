"""The guessers, and the searches that prove them best."""
