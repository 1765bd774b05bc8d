# Takes SCOWL, lexicons and users' word lists. Gives dictionaries and their frequency tables.

from wordkiln.stages.dictionaries.checks import defined_dictionaries
from wordkiln.stages.dictionaries.settings import (
    if_it_takes,
    language_files,
    read_options,
    recipe,
    scowl_files,
    scowl_name,
    source_names,
    url_of,
    word_files,
)
from wordkiln.words.language import language_file

DICTIONARIES = defined_dictionaries(config)
FILTER_KEYS = [
    "alphabet",
    "min_length",
    "max_length",
    "accents",
    "blocklist",
    "base_forms",
    "min_zipf",
    "fair",
    "phrases",
]


wildcard_constraints:
    dictionary="|".join(map(re.escape, DICTIONARIES)) or "(?!)",


rule scowl:
    input:
        lists=lambda _: scowl_files(config["scowl_path"]),
    output:
        entries="<results>/scowl/entries.parquet",
        source="<results>/scowl/source.json",
        notices="<results>/scowl/notices.txt",
    log:
        "<logs>/scowl.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=400,
        runtime=10,
    params:
        where=lambda _: config["scowl_path"],
        name=lambda _: scowl_name(config["scowl_path"]),
    script:
        "../scripts/dictionaries/scowl.py"


rule scowl_index:
    input:
        source=rules.scowl.output.source,
        lists=lambda _: scowl_files(config["scowl_path"], every_kind=True),
    output:
        index="<results>/report/scowl.json",
    log:
        "<logs>/report/scowl.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=10,
    params:
        where=lambda _: config["scowl_path"],
    script:
        "../scripts/dictionaries/scowl_index.py"


rule lexicon:
    input:
        language=lambda w: language_file(w.language),
    output:
        entries="<results>/lexicons/{language}/entries.txt",
        source="<results>/lexicons/{language}/source.json",
        notices="<results>/lexicons/{language}/notices.txt",
    log:
        "<logs>/lexicons/{language}.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=10,
    script:
        "../scripts/dictionaries/lexicon.py"


rule download:
    output:
        file="<results>/downloads/{sha256,[0-9a-f]+}/{name,[^/]+}",
    log:
        "<logs>/downloads/{sha256}/{name}.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=100,
        runtime=10,
    params:
        url=lambda w: url_of(DICTIONARIES, w.sha256),
    script:
        "../scripts/dictionaries/download.py"


rule dictionary:
    input:
        scowl=lambda w: if_it_takes(DICTIONARIES[w.dictionary], scowl=rules.scowl.output.entries),
        lexicon=lambda w: if_it_takes(
            DICTIONARIES[w.dictionary], lexicon=rules.lexicon.output.entries
        ),
        notices=lambda w: if_it_takes(
            DICTIONARIES[w.dictionary],
            scowl=rules.scowl.output.notices,
            lexicon=rules.lexicon.output.notices,
        ),
        language=lambda w: language_files(DICTIONARIES, w.dictionary),
        files=lambda w: word_files(DICTIONARIES, w.dictionary, "files"),
        exclude=lambda w: word_files(DICTIONARIES, w.dictionary, "exclude"),
    output:
        table="<results>/dictionaries/{dictionary}.parquet",
        text="<results>/dictionaries/{dictionary}.txt",
        dropped="<results>/dictionaries/{dictionary}/dropped.parquet",
        anagrams="<results>/dictionaries/{dictionary}/anagrams.parquet",
        notices="<results>/dictionaries/{dictionary}/notices.txt",
    log:
        "<logs>/dictionaries/{dictionary}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=lambda _, input: 600 + 100 * int(input.size_mb),
        runtime=5,
    params:
        scowl=lambda w: DICTIONARIES[w.dictionary]["scowl"],
        sources=lambda w: source_names(DICTIONARIES[w.dictionary]["files"]),
        options=lambda w: read_options(DICTIONARIES[w.dictionary]["files"]),
        exclude_options=lambda w: read_options(DICTIONARIES[w.dictionary]["exclude"]),
        filter=lambda w: {key: DICTIONARIES[w.dictionary][key] for key in FILTER_KEYS},
    script:
        "../scripts/dictionaries/dictionary.py"


rule frequencies:
    input:
        dictionary=rules.dictionary.output.table,
        language=lambda w: language_files(DICTIONARIES, w.dictionary),
    output:
        letters="<results>/frequencies/{dictionary}/letters.parquet",
        positions="<results>/frequencies/{dictionary}/positions.parquet",
        bigrams="<results>/frequencies/{dictionary}/bigrams.parquet",
        lengths="<results>/frequencies/{dictionary}/lengths.parquet",
        entropy="<results>/frequencies/{dictionary}/entropy.parquet",
    log:
        "<logs>/frequencies/{dictionary}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=5,
    script:
        "../scripts/dictionaries/frequencies.py"


# Hangman's section of the report takes its words from their dictionary's section.
PLAYED = config["hangman"]["dictionaries"] if config["hangman"] else []

for name, each in DICTIONARIES.items():
    if name in PLAYED or not each["on_demand"]:
        files = expand([*rules.dictionary.output, *rules.frequencies.output], dictionary=name)
        files += if_it_takes(each, scowl=rules.scowl_index.output.index)
        PLAN.add("dictionaries", name, files, recipe=recipe(each), is_played=name in PLAYED)
