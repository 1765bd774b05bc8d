# Takes a dictionary. Gives it in each device codec, and in the best as `auto`, checked through C.

from wordkiln.library.codecs.catalog import CODECS
from wordkiln.stages.compression.settings import game_choices

# Where auto has trained a model and chosen it, that one is used again.
AUTO_IF_IT_TRAINS = lambda encoding, codec: expand(
    encoding, codec="auto" if codec and codec.trains else [], allow_missing=True
)


rule encode:
    input:
        chosen=lambda w: AUTO_IF_IT_TRAINS(rules.encode.output.encoding, CODECS.get(w.codec)),
        dictionary=rules.dictionary.output.table,
    output:
        encoding="<results>/codecs/{dictionary}/{codec}.json",
    log:
        "<logs>/codecs/{dictionary}/{codec}.log",
    wildcard_constraints:
        codec="|".join(["auto", *CODECS]),
    # Training is the longest job that uses one core, and much waits for it.
    priority: lambda w: 1 if w.codec == "auto" else 0
    conda:
        ENVIRONMENT
    resources:
        # The cap covers the largest list that a library holds. A longer one is refused once read.
        mem_mb=lambda _, input: min(600 + 600 * int(input.size_mb), 2400),
        runtime=30,
    params:
        choices=game_choices(config),
    script:
        "../scripts/codecs/encode.py"
