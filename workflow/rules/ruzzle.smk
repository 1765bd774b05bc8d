# Takes the captures folder and a dictionary. Gives each board, its words and its pictures,
# and the boards that the settings order.

from wordkiln.stages.dictionaries.settings import if_it_takes, scowl_files
from wordkiln.stages.ruzzle.settings import (
    captures_by_key,
    checked_game_files,
    checked_orders,
    file_digests,
    reference_file,
    stranded_keys,
    trackable_files,
)
from wordkiln.stages.ruzzle.captures.folder import in_batches, is_video

RUZZLE = config["ruzzle"]
CAPTURES = captures_by_key(RUZZLE["captures"])
BATCHES = in_batches(CAPTURES.values())
BATCH_OF_KEY = {capture.key: name for name, batch in BATCHES.items() for capture in batch}
GAME_FILES = checked_game_files(config)
ORDERS = checked_orders(RUZZLE["boards"], **GAME_FILES)


rule ruzzle_likely:
    input:
        source=rules.scowl.output.source,
        lists=lambda _: scowl_files(config["scowl_path"], every_kind=True),
    output:
        table="<results>/ruzzle/likely.parquet",
    log:
        "<logs>/ruzzle/likely.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=10,
    params:
        where=lambda _: config["scowl_path"],
    script:
        "../scripts/ruzzle/likely.py"


rule ruzzle_capture:
    input:
        **GAME_FILES,
        files=lambda w: trackable_files(BATCHES[w.batch]),
        dictionary=expand(rules.dictionary.output.table, dictionary=RUZZLE["dictionary"]),
        likely=if_it_takes(
            config["dictionaries"][RUZZLE["dictionary"]], scowl=rules.ruzzle_likely.output.table
        ),
    output:
        folder=directory("<results>/ruzzle/batches/{batch,[a-z0-9-]+}"),
    log:
        "<logs>/ruzzle/batches/{batch}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda w: 3800 if is_video(BATCHES[w.batch][0].path) else 2200,
        runtime=lambda w: 60 if is_video(BATCHES[w.batch][0].path) else 30,
    params:
        where=lambda w: [capture.portable() for capture in BATCHES[w.batch]],
        files=lambda w: {each.key: file_digests(each) for each in BATCHES[w.batch]},
        rare_words=RUZZLE["rare_words"],
        top=RUZZLE["top"],
        bonus_after=RUZZLE["bonus_after"],
    script:
        "../scripts/ruzzle/capture.py"


# If the folder is out of reach, the results of its captures may be all that is left of them.
RUZZLE_RESULTS = Path(rules.ruzzle_capture.output.folder).parents[1]
if STRANDED := stranded_keys(RUZZLE["captures"], RUZZLE_RESULTS / "captures"):
    PLAN.held |= dict.fromkeys(
        [RUZZLE_RESULTS / "batches", RUZZLE_RESULTS / "boards.parquet"],
        f"ruzzle.captures: {RUZZLE['captures']} is missing or cannot be read, so the results of "
        "its captures stay as they are. To remove them, make an empty folder of that name.",
    )


rule ruzzle_tables:
    input:
        batches=expand(rules.ruzzle_capture.output.folder, batch=BATCHES),
    output:
        boards="<results>/ruzzle/boards.parquet",
        words="<results>/ruzzle/words.parquet",
        captures=[
            directory(f"<results>/ruzzle/captures/{key}") for key in sorted(CAPTURES) or STRANDED
        ],
    log:
        "<logs>/ruzzle/tables.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=5,
    params:
        where=lambda _: RUZZLE["captures"],
        batch_of_key=[[key, BATCH_OF_KEY[key]] for key in CAPTURES],
    script:
        "../scripts/ruzzle/tables.py"


rule ruzzle_boards:
    input:
        **GAME_FILES,
        dictionary=expand(rules.dictionary.output.table, dictionary=RUZZLE["dictionary"]),
    output:
        table="<results>/ruzzle/made/{order}.parquet",
        picture="<results>/ruzzle/made/{order}.svg",
    log:
        "<logs>/ruzzle/made/{order}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1500,
        runtime=lambda w: 10 + ORDERS[w.order]["budget"] // 20,
    params:
        order=lambda w: ORDERS[w.order],
    script:
        "../scripts/ruzzle/boards.py"


rule ruzzle_agreement:
    input:
        **GAME_FILES,
        reference=lambda _: reference_file(RUZZLE["reference_words"]),
        scowl=rules.scowl.output.entries,
        boards=rules.ruzzle_tables.output.boards,
    output:
        table="<results>/ruzzle/agreement.parquet",
    log:
        "<logs>/ruzzle/agreement.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1500,
        runtime=5,
    script:
        "../scripts/ruzzle/agreement.py"


# On request only. It needs the `train` extra, and its result replaces the shipped weights by hand.
rule ruzzle_model:
    output:
        weights="<results>/ruzzle/model/weights.npz",
        scores="<results>/ruzzle/model/scores.json",
        samples=directory("<results>/ruzzle/model/samples"),
    log:
        "<logs>/ruzzle/model.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4200,
        runtime=120,
    params:
        boards=18000,
        trays=5000,
        epochs={"letters": 5, "bonuses": 7, "dice": 12},
        keep=True,
    script:
        "../scripts/ruzzle/model.py"


PLAN.add(
    "ruzzle",
    "ruzzle",
    [
        *rules.ruzzle_tables.output,
        *expand(rules.ruzzle_boards.output, order=ORDERS),
        *(rules.ruzzle_agreement.output if RUZZLE["reference_words"] else []),
    ],
    orders=ORDERS,
)
