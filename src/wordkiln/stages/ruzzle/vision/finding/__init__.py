"""Find where the tiles of a board may lie."""
