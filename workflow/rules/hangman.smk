# Takes dictionaries. Gives their hangman scores, strategies, difficulty and how those compare.

from wordkiln.stages.hangman.search.parallel import play_megabytes
from wordkiln.stages.hangman.settings import language_in_play

HANGMAN = config["hangman"]
HANGMAN_WORDS = {
    "dictionary": rules.dictionary.output.table,
    "larger": expand(rules.dictionary.output.table, dictionary=HANGMAN["vocabulary"] or []),
    "language": lambda w: language_in_play(DICTIONARIES, w.dictionary, HANGMAN["vocabulary"]),
}
# A job that took every core would have to wait until a codec's training had ended.
HANGMAN_THREADS = max(2, workflow.cores - 1)


rule hangman_scores:
    input:
        **HANGMAN_WORDS,
    output:
        scores="<results>/hangman/{dictionary}/scores.parquet",
    log:
        "<logs>/hangman/{dictionary}/scores.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 300 + int(200 * input.size_mb),
        runtime=5,
    params:
        opening=HANGMAN["opening"],
        frequencies=HANGMAN["frequencies"],
    script:
        "../scripts/hangman/scores.py"


rule hangman_play:
    input:
        **HANGMAN_WORDS,
    output:
        play="<results>/hangman/{dictionary}/play.parquet",
        bounds="<results>/hangman/{dictionary}/bounds.parquet",
        openings="<results>/hangman/{dictionary}/openings.parquet",
    log:
        "<logs>/hangman/{dictionary}/play.log",
    conda:
        ENVIRONMENT
    threads: HANGMAN_THREADS
    resources:
        mem_mb=lambda _, input, threads: play_megabytes(
            input.size_mb, threads, HANGMAN["search_steps"]
        ),
        runtime=10 + HANGMAN["search_steps"] // 50_000_000,
    params:
        search_steps=HANGMAN["search_steps"],
    script:
        "../scripts/hangman/play.py"


rule hangman_difficulty:
    input:
        **HANGMAN_WORDS,
    output:
        difficulty="<results>/hangman/{dictionary}/difficulty.parquet",
    log:
        "<logs>/hangman/{dictionary}/difficulty.log",
    conda:
        ENVIRONMENT
    threads: HANGMAN_THREADS
    resources:
        mem_mb=lambda _, input: 400 + int(200 * input.size_mb),
        runtime=10 + HANGMAN["games"] // 50,
    params:
        lives=HANGMAN["lives"],
        games=HANGMAN["games"],
        seed=HANGMAN["seed"],
    script:
        "../scripts/hangman/difficulty.py"


rule hangman_correlations:
    input:
        play=rules.hangman_play.output.play,
        scores=rules.hangman_scores.output.scores,
        difficulty=rules.hangman_difficulty.output.difficulty,
    output:
        correlations="<results>/hangman/{dictionary}/correlations.parquet",
    log:
        "<logs>/hangman/{dictionary}/correlations.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 400 + int(100 * input.size_mb),
        runtime=5,
    script:
        "../scripts/hangman/correlations.py"


for name in HANGMAN["dictionaries"]:
    files = [
        *rules.hangman_scores.output,
        *rules.hangman_play.output,
        *rules.hangman_difficulty.output,
        *rules.hangman_correlations.output,
    ]
    PLAN.add(
        "hangman",
        name,
        expand([*files, rules.dictionary.output.table], dictionary=name),
        lives=HANGMAN["lives"],
        games=HANGMAN["games"],
        vocabulary=HANGMAN["vocabulary"],
    )
