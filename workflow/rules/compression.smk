# Takes a dictionary. Gives it in each codec, the size reports and the smallest library.

from wordkiln.library.targets.catalog import CHIPS, DEFAULT_TARGET
from wordkiln.pipeline.tools import have_tools_changed
from wordkiln.stages.compression.settings import library_choices, target_of

LIBRARY_CHOICES = library_choices(config)
LIBRARY_TARGET = target_of(LIBRARY_CHOICES)
LIBRARY_TOOLS = rules.avr_tools.output.found
ENCODING = "<results>/codecs/{dictionary}/{codec}.json"
ENCODINGS = expand(ENCODING, codec=list(LIBRARY_TARGET.codecs), allow_missing=True)
CHOSEN_ENCODING = expand(ENCODING, codec="auto", allow_missing=True)
WORDS_TO_ENCODE = {
    "dictionary": rules.dictionary.output.table,
    "subsets": expand(
        rules.dictionary.output.table, dictionary=list(config["compression"]["subsets"].values())
    ),
}

if LIBRARY_TARGET != DEFAULT_TARGET:

    use rule avr_tools as library_tools with:
        output:
            found="<results>/compression/tools.json",
        log:
            "<logs>/compression/tools.log",
        params:
            target=LIBRARY_TARGET.name,
            outdated=lambda _, output: have_tools_changed(LIBRARY_TARGET.rig, output.found),
            required=False,

    # JavaScript's costs are predicted, so they take no tools.
    LIBRARY_TOOLS = rules.library_tools.output.found if LIBRARY_TARGET.name in CHIPS else []


rule encode:
    input:
        **WORDS_TO_ENCODE,
    output:
        encodings=CHOSEN_ENCODING,
    log:
        "<logs>/codecs/{dictionary}/auto.log",
    # Training is the longest job that uses one core, and much waits for it.
    priority: 1
    conda:
        ENVIRONMENT
    resources:
        # The cap covers the largest list that a library holds. A longer one is refused once read.
        mem_mb=lambda _, input: min(600 + 600 * int(input.size_mb), 2400),
        runtime=30,
    params:
        choices=LIBRARY_CHOICES,
        codecs=["auto"],
    script:
        "../scripts/compression/encode.py"


# The library does not wait for these. The one that auto chose is not made again.
use rule encode as encode_each with:
    input:
        **WORDS_TO_ENCODE,
        chosen=rules.encode.output.encodings,
    output:
        encodings=ENCODINGS,
    log:
        "<logs>/codecs/{dictionary}/each.log",
    params:
        choices=LIBRARY_CHOICES,
        codecs=list(LIBRARY_TARGET.codecs),


rule sizes:
    input:
        encodings=ENCODINGS,
    output:
        sizes="<results>/compression/{dictionary}/sizes.parquet",
        huffman="<results>/compression/{dictionary}/huffman.parquet",
    log:
        "<logs>/compression/{dictionary}/sizes.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 600 + 10 * int(input.size_mb),
        runtime=10,
    params:
        choices=LIBRARY_CHOICES,
    script:
        "../scripts/compression/sizes.py"


# If a call proves too slow in the simulator, this encodes the words again.
rule library:
    input:
        tools=LIBRARY_TOOLS,
        encoding=CHOSEN_ENCODING,
        notices=rules.dictionary.output.notices,
    output:
        source=f"<results>/compression/{{dictionary}}/words{LIBRARY_TARGET.suffixes[0]}",
        header=f"<results>/compression/{{dictionary}}/words{LIBRARY_TARGET.suffixes[1]}",
        costs="<results>/codecs/{dictionary}/chosen-costs.json",
    log:
        "<logs>/compression/{dictionary}/library.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: min(600 + 600 * int(input.size_mb), 2400),
        runtime=30,
    params:
        choices=LIBRARY_CHOICES,
    script:
        "../scripts/compression/library.py"


rule device_costs:
    input:
        tools=LIBRARY_TOOLS,
        encodings=ENCODINGS,
        chosen=rules.library.output.costs,
    output:
        device="<results>/compression/{dictionary}/device.parquet",
    log:
        "<logs>/compression/{dictionary}/device.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 500 + int(input.size_mb),
        runtime=15,
    params:
        choices=LIBRARY_CHOICES,
    script:
        "../scripts/compression/device.py"


for name in config["compression"]["dictionaries"]:
    library = [rules.library.output.source, rules.library.output.header]
    files = [*rules.sizes.output, *rules.device_costs.output, *library]
    board = config["firmware"]["board"] if config["firmware"] else "uno"
    files = expand(files, dictionary=name)
    PLAN.add("compression", name, files, board=board, choices=LIBRARY_CHOICES)
