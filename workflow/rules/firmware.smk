# Takes a dictionary. Gives the game's hex, its sizes, and a page that plays it.

from wordkiln.compression.settings import max_lookup_ms
from wordkiln.dictionaries.settings import language_files, read_options, word_files

GAME = config["firmware"]
GAME_WORDS = expand(rules.dictionary.output.table, dictionary=GAME["dictionary"])
# Trimming encodes lists of its own, so it does not wait for an encoding of the whole dictionary.
GAME_ENCODING = expand(
    rules.choose_codec.output if GAME["codec"] == "auto" else rules.encode.output,
    dictionary=GAME["dictionary"] if GAME["fit"] == "fail" else [],
    codec=GAME["codec"],
)


localrules:
    check_game_words,
    avr8js,
    play,


# The encoding is asked for only once the words have passed, so a hopeless list is never trained on.
checkpoint check_game_words:
    input:
        dictionary=GAME_WORDS,
    output:
        record="<results>/firmware/check.json",
    log:
        "<logs>/firmware/check.log",
    priority: 1
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 400 + 40 * int(input.size_mb),
        runtime=5,
    params:
        dictionary=GAME["dictionary"],
        must_fit=GAME["board"] if GAME["fit"] == "fail" else None,
        where=lambda _: list(map(str, rules.firmware.output)),
    script:
        "../scripts/firmware/check.py"


rule firmware:
    input:
        tools=rules.avr_tools.output.found,
        checked=rules.check_game_words.output.record,
        dictionary=GAME_WORDS,
        language=language_files(DICTIONARIES, GAME["dictionary"]),
        exclude=lambda _: word_files(DICTIONARIES, GAME["dictionary"], "exclude"),
        encoding=lambda _: checkpoints.check_game_words.get() and GAME_ENCODING,
    output:
        hex="<results>/firmware.hex",
        sizes="<results>/firmware/size.json",
        dropped="<results>/firmware/dropped.parquet",
    log:
        "<logs>/firmware/build.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 800 + 80 * int(input.size_mb),
        runtime=60 if GAME["fit"] == "trim" else 10,
    params:
        board=GAME["board"],
        kit=GAME["kit"],
        codec=GAME["codec"],
        fit=GAME["fit"],
        max_lookup_ms=max_lookup_ms(config),
        exclude_options=read_options(DICTIONARIES[GAME["dictionary"]]["exclude"]),
        filter={
            key: DICTIONARIES[GAME["dictionary"]][key]
            for key in ("alphabet", "accents", "blocklist")
        },
    script:
        "../scripts/firmware/build.py"


rule avr8js:
    output:
        script="<results>/firmware/avr8js.js",
    log:
        "<logs>/firmware/avr8js.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=200,
        runtime=10,
    script:
        "../scripts/firmware/avr8js.py"


rule play:
    input:
        hex=rules.firmware.output.hex,
        sizes=rules.firmware.output.sizes,
        avr8js=rules.avr8js.output.script,
    output:
        page="<results>/play.html",
    log:
        "<logs>/firmware/play.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=200,
        runtime=5,
    params:
        dictionary=GAME["dictionary"],
    script:
        "../scripts/firmware/play.py"


PLAN.add("firmware", "firmware", rules.firmware.output)
