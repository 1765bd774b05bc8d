"""The target `js`: a word list as one ES module, for browsers and Node."""
