"""The stages: a folder for each, named as its setting is, and the one list of them."""
