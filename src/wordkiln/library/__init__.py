"""A word list as code: the codecs, the targets that run them, and choosing between them."""
