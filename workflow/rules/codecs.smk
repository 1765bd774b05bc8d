# Takes a dictionary. Gives it in each device codec, checked through the compiled C.
# The compression report and the firmware both start from these, so a model is trained once.

from wordkiln.library.codecs.catalog import CODECS
from wordkiln.stages.compression.settings import game_choices

# The cap covers the largest list that a library holds. A longer one is refused once it is read.
ENCODING_MEM_MB = lambda _, input: min(600 + 600 * int(input.size_mb), 2400)


rule choose_codec:
    input:
        dictionary=rules.dictionary.output.table,
    output:
        encoding="<results>/codecs/{dictionary}/auto.json",
    log:
        "<logs>/codecs/{dictionary}/auto.log",
    priority: 1  # training is the longest job that uses one core, and much waits for it
    conda:
        ENVIRONMENT
    resources:
        mem_mb=ENCODING_MEM_MB,
        runtime=30,
    params:
        choices=game_choices(config),
    script:
        "../scripts/codecs/choose.py"


rule encode:
    input:
        # Where auto has trained a model and chosen it, that one is used again.
        chosen=lambda w: rules.choose_codec.output.encoding if CODECS[w.codec].trains else [],
        dictionary=rules.dictionary.output.table,
    output:
        encoding="<results>/codecs/{dictionary}/{codec}.json",
    log:
        "<logs>/codecs/{dictionary}/{codec}.log",
    wildcard_constraints:
        codec="|".join(CODECS),
    conda:
        ENVIRONMENT
    resources:
        mem_mb=ENCODING_MEM_MB,
        runtime=30,
    params:
        choices=game_choices(config),
    script:
        "../scripts/codecs/encode.py"
