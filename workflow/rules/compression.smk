# Takes a dictionary and its encodings. Gives the size reports and the smallest C library.

from wordkiln.codecs.catalog import CODECS

ENCODINGS = expand(rules.encode.output.encoding, codec=list(CODECS), allow_missing=True)


localrules:
    library,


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
    script:
        "../scripts/compression/sizes.py"


rule device_costs:
    input:
        tools=rules.avr_tools.output.found,
        encodings=ENCODINGS,
        chosen=rules.choose_codec.output.encoding,
    output:
        device="<results>/compression/{dictionary}/device.parquet",
    log:
        "<logs>/compression/{dictionary}/device.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 500 + int(input.size_mb),
        runtime=15,
    script:
        "../scripts/compression/device.py"


rule library:
    input:
        encoding=rules.choose_codec.output.encoding,
    output:
        source="<results>/compression/{dictionary}/words.c",
        header="<results>/compression/{dictionary}/words.h",
    log:
        "<logs>/compression/{dictionary}/library.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 300 + 5 * int(input.size_mb),
        runtime=5,
    script:
        "../scripts/compression/library.py"


for name in config["compression"]["dictionaries"]:
    files = [*rules.sizes.output, *rules.device_costs.output, *rules.library.output]
    board = config["firmware"]["board"] if config["firmware"] else "uno"
    PLAN.add("compression", name, expand(files, dictionary=name), board=board)
