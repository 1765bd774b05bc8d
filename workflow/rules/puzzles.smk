# Takes a dictionary, and for conundrums its language's large list. Gives each order's puzzles and
# their sheet.

from wordkiln.stages.dictionaries.settings import if_it_takes, language_files
from wordkiln.stages.puzzles.settings import built_in_orders, large_list, wanted_orders

PUZZLE_ORDERS = wanted_orders(config["puzzles"])


rule make_puzzles:
    input:
        dictionary=lambda w: expand(
            rules.dictionary.output.table, dictionary=PUZZLE_ORDERS[w.order]["dictionary"]
        ),
        language=lambda w: language_files(DICTIONARIES, PUZZLE_ORDERS[w.order]["dictionary"]),
        scowl=lambda w: if_it_takes(
            large_list(PUZZLE_ORDERS[w.order], DICTIONARIES), scowl=rules.scowl.output.entries
        ),
        lexicon=lambda w: if_it_takes(
            large_list(PUZZLE_ORDERS[w.order], DICTIONARIES), lexicon=rules.lexicon.output.entries
        ),
    output:
        table="<results>/puzzles/{order}.parquet",
        sheet="<results>/puzzles/{order}.html",
    log:
        "<logs>/puzzles/{order}.log",
    wildcard_constraints:
        order="|".join(map(re.escape, PUZZLE_ORDERS)),
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 600 + 60 * int(input.size_mb),
        runtime=lambda w: 5 + (PUZZLE_ORDERS[w.order]["count"] or 0) // 200,
    params:
        order=lambda w: PUZZLE_ORDERS[w.order],
        is_built_in=lambda w: PUZZLE_ORDERS[w.order] == built_in_orders().get(w.order),
    script:
        "../scripts/puzzles/make.py"


for name, each in PUZZLE_ORDERS.items():
    files = expand(rules.make_puzzles.output, order=name)
    PLAN.add("puzzles", name, files, kind=each["kind"], dictionary=each["dictionary"])
