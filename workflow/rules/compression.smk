# Takes a dictionary and its encodings. Gives the size reports and the smallest library.

from wordkiln.library.targets.catalog import CHIPS
from wordkiln.pipeline.tools import have_tools_changed
from wordkiln.stages.compression.settings import game_choices, library_choices, target_of

LIBRARY_CHOICES = library_choices(config)
LIBRARY_TARGET = target_of(LIBRARY_CHOICES)
ENCODING = rules.encode.output.encoding
LIBRARY_TOOLS = rules.avr_tools.output.found

# The game's encodings will not do for another target, or with subsets.
if LIBRARY_CHOICES != game_choices(config):
    SUBSETS = list(config["compression"]["subsets"].values())

    use rule encode as encode_library with:
        input:
            chosen=lambda w: AUTO_IF_IT_TRAINS(ENCODING, LIBRARY_TARGET.codecs.get(w.codec)),
            dictionary=rules.dictionary.output.table,
            subsets=expand(rules.dictionary.output.table, dictionary=SUBSETS),
        output:
            encoding="<results>/codecs/{dictionary}/library/{codec}.json",
        log:
            "<logs>/codecs/{dictionary}/library/{codec}.log",
        wildcard_constraints:
            codec="|".join(["auto", *LIBRARY_TARGET.codecs]),
        params:
            choices=LIBRARY_CHOICES,

    ENCODING = rules.encode_library.output.encoding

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


ENCODINGS = expand(ENCODING, codec=list(LIBRARY_TARGET.codecs), allow_missing=True)
CHOSEN_ENCODING = expand(ENCODING, codec="auto", allow_missing=True)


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


rule device_costs:
    input:
        tools=LIBRARY_TOOLS,
        encodings=ENCODINGS,
        chosen=CHOSEN_ENCODING,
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


rule library:
    input:
        encoding=CHOSEN_ENCODING,
        notices=rules.dictionary.output.notices,
    output:
        source=f"<results>/compression/{{dictionary}}/words{LIBRARY_TARGET.suffixes[0]}",
        header=f"<results>/compression/{{dictionary}}/words{LIBRARY_TARGET.suffixes[1]}",
    log:
        "<logs>/compression/{dictionary}/library.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 300 + 5 * int(input.size_mb),
        runtime=5,
    params:
        choices=LIBRARY_CHOICES,
    script:
        "../scripts/compression/library.py"


for name in config["compression"]["dictionaries"]:
    files = [*rules.sizes.output, *rules.device_costs.output, *rules.library.output]
    board = config["firmware"]["board"] if config["firmware"] else "uno"
    files = expand(files, dictionary=name)
    PLAN.add("compression", name, files, board=board, choices=LIBRARY_CHOICES)
