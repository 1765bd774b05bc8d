# What the built-in `standard` takes from SCOWL, in the pipeline and in the one-shot commands.
size: 70
spellings: [american]
variants: 0
