# Takes a dictionary. Gives the game's hex, its sizes, its project, and a page that plays it.

from wordkiln.stages.compression.settings import max_lookup_ms
from wordkiln.stages.dictionaries.settings import (
    if_it_takes,
    language_files,
    read_options,
    word_files,
)
from wordkiln.stages.firmware.settings import (
    accepted_dictionaries,
    how_to_play,
    how_to_upload,
    large_list,
)

GAME = config["firmware"]
GAME_WORDS = expand(rules.dictionary.output.table, dictionary=GAME["dictionary"])
GAME_LANGUAGE = language_files(DICTIONARIES, GAME["dictionary"])
LARGE_LIST = large_list(GAME, DICTIONARIES[GAME["dictionary"]])
IS_HANGMAN = GAME["game"] == "hangman"


# The build waits for this, so a hopeless list is never trained on.
rule check_game_words:
    input:
        dictionary=GAME_WORDS,
        language=GAME_LANGUAGE,
    output:
        record="<results>/firmware/check.json",
    log:
        "<logs>/firmware/check.log",
    priority: 1
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 400 + 40 * int(input.size_mb),
        runtime=5,
    params:
        game=GAME["game"],
        dictionary=GAME["dictionary"],
        must_fit=GAME["board"] if GAME["fit"] == "fail" else None,
    script:
        "../scripts/firmware/check.py"


rule firmware_build:
    input:
        tools=rules.avr_tools.output.found,
        checked=rules.check_game_words.output.record,
        dictionary=GAME_WORDS,
        language=GAME_LANGUAGE,
        accepted=expand(rules.dictionary.output.table, dictionary=accepted_dictionaries(GAME)),
        scowl=if_it_takes(LARGE_LIST, scowl=rules.scowl.output.entries),
        lexicon=if_it_takes(LARGE_LIST, lexicon=rules.lexicon.output.entries),
        notices=expand(rules.dictionary.output.notices, dictionary=GAME["dictionary"]),
        answer_notices=[
            *expand(rules.dictionary.output.notices, dictionary=accepted_dictionaries(GAME)),
            *if_it_takes(
                LARGE_LIST, scowl=rules.scowl.output.notices, lexicon=rules.lexicon.output.notices
            ),
        ],
        difficulty=lambda _: (
            expand(rules.hangman_difficulty.output, dictionary=GAME["dictionary"])
            if IS_HANGMAN
            else []
        ),
        exclude=lambda _: word_files(DICTIONARIES, GAME["dictionary"], "exclude"),
    output:
        hex="<results>/firmware.hex",
        sizes="<results>/firmware/size.json",
        dropped="<results>/firmware/dropped.parquet",
        answers="<results>/firmware/answers.parquet",
        project=directory("<results>/firmware/project"),
    log:
        "<logs>/firmware/build.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 800 + 80 * int(input.size_mb),
        runtime=60 if GAME["fit"] == "trim" else 30,
    params:
        game=GAME["game"],
        lives=config["hangman"]["lives"] if IS_HANGMAN else None,
        board=GAME["board"],
        kit=GAME["kit"],
        codec=GAME["codec"],
        fit=GAME["fit"],
        max_lookup_ms=max_lookup_ms(config),
        exclude_options=read_options(DICTIONARIES[GAME["dictionary"]]["exclude"]),
        filter={
            key: DICTIONARIES[GAME["dictionary"]][key]
            for key in ("alphabet", "accents", "blocklist", "phrases")
        },
    script:
        "../scripts/firmware/build.py"


rule play:
    input:
        hex=rules.firmware_build.output.hex,
        sizes=rules.firmware_build.output.sizes,
        language=GAME_LANGUAGE,
        notices=rules.firmware_build.input.notices,
        answer_notices=rules.firmware_build.input.answer_notices,
    output:
        page="<results>/play.html",
    log:
        "<logs>/firmware/play.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=200,
        runtime=10,
    params:
        dictionary=GAME["dictionary"],
    script:
        "../scripts/firmware/play.py"


# A maker builds in the project's folder, which must not make the report out of date.
REPORTED_GAME_FILES = ("hex", "sizes", "dropped", "answers")
PLAN.add("firmware", "firmware", map(rules.firmware_build.output.get, REPORTED_GAME_FILES))
HEX = Path(rules.firmware_build.output.hex)
PLAN.advice |= {HEX: how_to_upload, Path(rules.play.output.page): how_to_play}
PLAN.perishable.append(HEX)  # or an old game could be uploaded by mistake
