"""What goes round any codec: letters of any script, and a numbering of the user's own."""
