"""What a word library runs on: a folder for each family of chips."""
