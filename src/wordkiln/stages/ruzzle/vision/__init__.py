"""Find a board in a picture and read its tiles."""
