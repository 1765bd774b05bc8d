"""The device codec `neural`: a trie, arithmetic-coded with a small recurrent network."""
