"""The firmware stage: build a game, check that it fits, and play it in a browser."""
