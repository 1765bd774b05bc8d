"""Workbooks, source code, Hunspell files and annotated lists, and what `column` settles."""

import io
import json
import zipfile

import openpyxl
import pytest
import xlwt

from wordkiln.core.errors import UserError
from wordkiln.words.load import load_words
from wordkiln.words.read import table, workbook
from wordkiln.words.read.word_file import read_entries

WORDS = ["lynx", "ñu", "vole"]
TERMS = "Term 1,Term 2\nlynx,oak\nñu,elm\nvole,\n"


def counts(path):
    return {entry.text: entry.occurrences for entry in read_entries(path)}


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def xls(**sheets):
    """Excel's binary format, from before 2007."""
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name == "hidden")
        for line, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(line, column, value)
    book.save(data := io.BytesIO())
    return data.getvalue()


both_excel_formats = pytest.mark.parametrize("excel", [xlsx, xls])


@pytest.fixture
def expect(save):
    def check(content, name="w.txt", words=WORDS, **options):
        assert load_words(save(content, name), punctuation=True, **options) == sorted(words)

    return check


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (
            "w.ts",
            "import {a} from 'b';\nexport const W: string[] = [\n'lynx', `ñu`, // it's\n'vole'];",
        ),
        (
            "w.js",
            'const N = 3, W = new Set(["lynx", "\\u00f1u", /* "no" */ "vole",]);\nf("x", "y");',
        ),
        ("w.mjs", 'export default [{word: "lynx", tags: ["a"]}, {word: "ñu"}, {"word": "vole"}]'),
        (
            "w.h",
            '#include "a.h"\nconst char w[3][5] PROGMEM = {"lynx",\n"\\xc3\\xb1u", "vole", 0};',
        ),
        ("w.c", 'struct e w[] = {{"lynx", 5}, {"ñu", 9}, {"vole", 1}};'),
        ("w.cpp", 'std::vector<std::string> w {"lynx", u8"ñu", "vole"};'),
        (
            "w.ino",
            'const char a[] PROGMEM = "lynx", b[] = "ñu", c[] = "vole";\nchar *t[] = {a, b};',
        ),
        ("w.py", '"""Some words."""\nSIZE = 3\nWORDS = (\n "lynx",  # "no"\n \'ñu\', "vole")\n'),
        ("w.py", 'COUNTS = {"lynx": 5, "ñu": 2, "vole": 1}'),
        ("W.java", 'class W { static String[] W = new String[] {"lynx", "ñu", "vole"}; }'),
        ("w.rs", 'pub const W: [&str; 3] = ["lynx", "ñu", "vole"];'),
        ("w.go", 'package w\nimport "fmt"\nvar w = []string{"lynx", "ñu", "vole"}'),
        ("w.kt", 'val w = listOf("lynx", "ñu", "vole")'),
        ("w.lua", 'return {"lynx", "ñu", "vole"}'),
        ("download", 'const char *w[] = {\n"lynx",\n"ñu",\n"vole",\n};\n'),
        ("w.js", "lynx\nñu\nvole\n"),
    ],
    ids=lambda value: value[:12],
)
def test_arrays_in_source_code(expect, name, code):
    expect(code, name)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("w.js", "const PRIZES = ['lynx', 'ñu', 'vole'];\nconst TREES = ['oak'];"),
        ("w.json", json.dumps({"game": {"prizes": WORDS, "trees": ["oak"]}})),
        ("w.xlsx", xlsx(Prizes=[[word] for word in WORDS], Trees=[["oak"]])),
    ],
    ids=["code", "json", "workbook"],
)
def test_one_of_several_lists_is_chosen_by_name(expect, name, text):
    with pytest.raises(UserError, match=r"(?i)several lists \('prizes' and 'trees'\).*column"):
        expect(text, name)
    expect(text, name, column="Prizes")
    expect(text, name, [*WORDS, "oak"], column="all")


@pytest.mark.parametrize("name", ["es.dic", "download"])
def test_hunspell_gives_its_stems(expect, caplog, name):
    expect("3\n\tA licence/notice\nlynx/12,7\nñu po:noun\nvole/S\tst:vole\n", name)
    assert ["affixes are not expanded" in each for each in caplog.messages] == [True]


@pytest.mark.parametrize("text", ["3\nlynx\nñu\nvole\n", "lynx\nñu\nvole\n"])
def test_a_dic_with_no_affixes_needs_no_warning(expect, caplog, text):
    expect(text, "w.dic")
    assert not caplog.messages


@pytest.mark.parametrize(
    "line",
    [
        *("{W} a wild, shy beast [n -S]", "{w}\ta wild beast", "{w}: a beast, wild", "{w} - beast"),
        *("{w} (n.) a beast", '{w},"a beast, wild"', "{w} = Tier"),
    ],
)
def test_definitions_are_passed_over(expect, line):
    expect("\n".join(line.format(w=word, W=word.upper()) for word in WORDS))


def test_a_crossword_lists_scores_are_counts(save):
    path = save("LYNX;55;a cat\nGNU;30\nVOLE;45;dull\n", "w.dict")
    assert counts(path) == {"LYNX": 55, "GNU": 30, "VOLE": 45}


@pytest.mark.parametrize("gap", [" ", "\t"])
@pytest.mark.parametrize("keys", ["1116 1121 6543", "1-1-1 1-1-2 20-3-9", "1 2 3"])
def test_dice_rolls_and_row_numbers_are_no_counts(save, keys, gap):
    text = "\n".join(map(gap.join, zip(keys.split(), WORDS, strict=True)))
    assert counts(save(text)) == dict.fromkeys(WORDS)


def test_a_word_may_end_in_a_digit(save):
    assert counts(save("r2d2 1,200\nlynx 7\nk9 3\n")) == {"r2d2": 1200, "lynx": 7, "k9": 3}


def test_an_entry_with_no_letter_is_no_word(expect, caplog):
    expect("lynx\n-----\nñu\n42\nvole\n")
    assert "left out 2" in caplog.text


def test_a_non_joiner_is_spelling(save):
    assert load_words(save("نامه\u200cها\n")) == ["نامه\u200cها"]


def test_a_language_gives_its_lower_case(expect):
    expect("ILIK\nİĞNE\n", words=["ılık", "iğne"], language="tr")


@pytest.mark.parametrize("column", ["Term 1", " term 1", 1, "1", "A"])
@pytest.mark.parametrize("title", ["", "Our spellings,\n\n"])
def test_a_column_by_header_number_or_letter(expect, title, column):
    expect(title + TERMS, "w.csv", column=column)


def test_unclear_columns_are_named_with_the_way_on(expect):
    with pytest.raises(UserError, match=r"'Term 1' and 'Term 2'.*all.*column=\"Term 1\""):
        expect(TERMS, "w.csv")
    with pytest.raises(UserError, match=r"no single column.*'Term 3'.*'Term 1' and 'Term 2'"):
        expect(TERMS, "w.csv", column="Term 3")
    expect(TERMS, "w.csv", [*WORDS, "oak", "elm"], column="all")


def test_column_settles_other_doubts(expect, caplog):
    expect("lynx is a cat\nñu is not\nvole is small\n", column=1)
    expect("lynx,5,9\nñu,7,2\nvole,1,1\n", column="all")
    expect("word,es\nx,lynx\ny,ñu\nz,vole\n", column="es")
    expect(json.dumps([{"en": "x", "es": word} for word in WORDS]), column="es")
    expect("Animals\nlynx\nñu\nvole\n", "w.csv", column="animals")
    assert not caplog.messages
    expect("lynx,ñu\nvole\n", "w.csv", column="all")
    assert "'lynx' is taken for a word" in caplog.text


@both_excel_formats
def test_a_workbook_with_a_title_notes_and_a_hidden_sheet(save, caplog, excel):
    rows = [["Class 4"], [], [None, "Count", "Palabra"], [None, 1200, "n\u0303u "], [None, 3, True]]
    data = excel(Notes=[["Made in May"]], hidden=[["word"], ["oak"]], List=rows, Empty=[])
    assert [entry[:3] for entry in read_entries(save(data, "download"))] == [
        ("ñu", 4, 1200),
        ("True", 5, 3),
    ]
    assert not caplog.messages


@both_excel_formats
def test_a_column_of_one_sheet(expect, excel):
    name = f"w.{excel.__name__}"
    data = excel(One=[["oak"]], Two=[["Tree", "Beast"], *(["elm", word] for word in WORDS)])
    expect(data, name, column="Two!B")
    expect(data, name, column="Beast")


@pytest.mark.parametrize("kept_bytes", [8, 512, 700, 2_000, 5_000])
def test_an_xls_that_is_cut_short_is_refused(expect, kept_bytes):
    with pytest.raises(UserError, match=r"w\.xls: .* cannot be read as a workbook"):
        expect(xls(A=[[word] for word in WORDS])[:kept_bytes], "w.xls")


def test_a_fraction_in_a_cell_is_not_grouped_thousands(save):
    assert counts(save(xlsx(A=[["word", "count"], ["lynx", 1.234]]))) == {"lynx": None}


def test_an_opendocument_sheet(expect):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(w)}</table:table-row>" for w in ["Wort", *WORDS])
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="A">{rows}</table:table>')
    expect(data.getvalue(), "w.ods")


def test_a_workbook_has_limits(expect, monkeypatch):
    data = xlsx(A=[["lynx", 1, 2]] * 9)
    with pytest.raises(UserError, match="cannot be read as a workbook"):
        expect(data[:-40])
    monkeypatch.setattr(table, "MAX_CELLS", 26)
    with pytest.raises(UserError, match="limit of 26 cells"):
        expect(data)
    monkeypatch.setattr(workbook, "MAX_UNZIPPED_BYTES", 1000)
    with pytest.raises(UserError, match="limit of 1,000 bytes once unzipped"):
        expect(data)
