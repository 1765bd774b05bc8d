"""A teacher's spreadsheet goes from three lines of settings to hangman's tables."""

import openpyxl
import polars as pl
import pytest

LISTS = {
    "es": ("Palabra", "Águila cañón niño pingüino ÁRBOL papá papa año ano sí corazón casa"),
    "de": ("Wort", "Straße Bär Übung dick Fuß Café schön schon Maße Masse ÖL Mädchen"),
}


@pytest.mark.slow
@pytest.mark.parametrize("code", LISTS)
def test_no_word_of_a_class_list_is_lost(project, code):
    heading, words = LISTS[code]
    workbook = openpyxl.Workbook()
    for cell in (heading, *words.split()):
        workbook.active.append([cell])
    workbook.save(project.folder / "list.xlsx")
    project.write(
        "config.yaml",
        "dictionaries:\n"
        f"  class: {{language: {code}, files: [list.xlsx]}}\n"
        "hangman: {dictionaries: [class]}\n",
    )
    tables = [f"results/hangman/class/{name}.parquet" for name in ("scores", "difficulty")]
    project.run(*tables)
    for table in tables:
        assert sorted(pl.read_parquet(project.folder / table)["word"]) == sorted(
            words.lower().split()
        )


@pytest.mark.slow
def test_folding_is_never_suggested_and_never_silent(project):
    project.write("list.txt", "año\ncañón\ncasa\n")
    lists = {"plain": {"files": ["list.txt"]}, "italian": {"files": ["list.txt"], "language": "it"}}
    project.configure(dictionaries=lists)
    said = project.run(*(f"results/dictionaries/{name}.txt" for name in lists)).stdout
    assert "such as 'año', 'cañón'. To keep them, set `language: es`" in said
    assert "'año' as 'ano', 'cañón' as 'canón'. To keep their spelling, set" in said
    assert "accents: fold" not in said
