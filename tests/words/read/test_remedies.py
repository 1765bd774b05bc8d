"""Every refusal and warning of the readers is provoked, and its remedy then gives the words."""

import ast
import io
import re
import traceback
from pathlib import Path

import openpyxl
import pytest

from wordkiln.core.bundle import PACKAGE
from wordkiln.core.errors import UserError
from wordkiln.words.language import load_language
from wordkiln.words.load import read_counts, read_exact
from wordkiln.words.read.entry import ReadOptions

WORDS = ["lynx", "mole", "vole"]
PLAIN = "lynx\nmole\nvole\n"
ARRAY = '["lynx", "mole", "vole"]'
STEMS = {"name": "w.dic", "text": "3\nlynx\nmole\nvole\n"}
PLURAL = "SFX S Y 1\nSFX S 0 s .\n"
INFLECTED = {"name": "w.dic", "text": "3\nlynx/S\nmole/S\nvole/S\n", "aff": PLURAL}
WEEKS = {"text": "Week 1: lynx mole lynx\nWeek 2: mole vole lynx", "phrases": True}
POLISH = ["gęś", "jeż", "wąż"]
HANDED_ON = {"warn", "given_words", "words_as_given"}  # these read no file, or speak for a caller


def workbook(*words):
    book = openpyxl.Workbook()
    for word in words:
        book.active.append([word])
    book.save(data := io.BytesIO())
    return data.getvalue()


# What the message says, the file and options that provoke it, and what the remedy changes in them.
REMEDIES = [
    ("Write a number or nothing", "word,count\nlynx,1\nmole,many\nvole,3", ("many", "")),
    ("without commas", "word,count\nlynx,1,234\nmole,2\nvole,3", ("1,234", "1234")),
    ("counts are left out", "word,count\nlynx,1.5\nmole,2\nvole,3", {}),
    ("start its line with #", "beasts\n1\tlynx\n2\tmole\n3\tvole\nelk\n", ("elk", "#elk")),
    (
        "Give its object a 'word'",
        '[{"word": "lynx"}, {"word": "mole"}, {"term": "vole"}]',
        ("term", "word"),
    ),
    ("start it with #", "Zoo\nlynx\ta cat\nmole\ta digger\nvole\ta rodent", ("Zoo", "#Zoo")),
    ("write it in lower case", "Lynx\nmole\ta digger\nvole\ta rodent", ("Lynx", "lynx")),
    ("start it with #", "Zoo\nLynx\ta cat\nMole\ta digger\nVole\ta rodent", ("Zoo", "#Zoo")),
    ("put #html:true", "<b>lynx</b>\nmole\nvole", ("<b>", "#html:true\n<b>")),
    ("Remove it", "<b>lynx</b>\nmole\nvole", {"text": PLAIN}),
    ("Check the quotes", '"lynx,1\nmole",2\nvole,3', ('"', "")),
    ("Check the quotes", 'lynx,1\n"mole,2\nvole,3', ('"', "")),
    ("one word on each line", "lynx\nlynx\nthe mole, a vole", ("the mole, a ", "mole\n")),
    ("Start a heading with #", "week 1\nlynx\nmole\nvole", ("week", "#week")),
    ("Start a heading with #", "Unit 1\nLynx\nMole\nVole", ("Unit", "#Unit")),
    ("comma before a count", "Lynx 1\nMole\nVole", (" ", ",")),
    ("--column 1", "lynx,Luchs\nmole,Mull\nvole,Maus", {"column": "1"}),
    ("--column all", "lynx,mole,vole\nmole,vole,lynx\nvole", {"column": "all"}),
    ("--column all", "lynx,7,4\nmole,9,8\nvole,5,6", {"column": "all"}),
    ("Head one 'count'", "lynx,7,4\nmole,9,8\nvole,5,6", ("lynx", "word,count,x\nlynx")),
    ("rename it 'word'", {"name": "w.csv", "text": f"answer\n{PLAIN}"}, ("answer", "word")),
    ("--column Beasts", {"name": "w.csv", "text": f"Beasts\n{PLAIN}"}, {"column": "Beasts"}),
    (
        "rename it 'word'",
        {"name": "w.csv", "text": f"name\n{PLAIN}", "exact": True},
        ("name", "word"),
    ),
    ("--column all", "lynx\nmole,vole\nlynx", {"column": "all"}),
    ("Start a note with #", "lynx\nmole,digger\nvole", (",", " #")),
    ("--column 2", "the lynx\nthe mole\nthe vole", {"column": "2"}),
    ("--column right", "Big: lynx, mole, vole\nSmall: vole, mole, lynx", {"column": "right"}),
    ("Take the left", "lynx - a, b, c\nmole - d, e, f\nvole - g, h, i", {"column": "left"}),
    ("--column right", "Big: lynx, mole\nSmall: vole, mole", {"column": "right"}),
    ("commas between", WEEKS, {"text": "Week 1: lynx, mole, lynx\nWeek 2: mole, vole, lynx"}),
    ("phrase alone on a line", WEEKS | {"column": "right"}, {"text": PLAIN, "column": None}),
    (
        "--column left",
        {"text": "lynx: wild forest cat\nmole: small dark digger\nvole: rodent", "phrases": True},
        {"column": "left"},
    ),
    ("'Zoo' is taken for a word, but", f"Zoo\n\n{PLAIN}", ("Zoo", "#Zoo")),
    (
        "line 3: 'Diggers' is taken for a word, but",
        "word,note\nlynx,a cat\nDiggers,\nmole,a b\nvole,a c",
        ("Dig", "#Dig"),
    ),
    (
        "--encoding cp1250",
        {"text": "\n".join(POLISH).encode("cp1250"), "words": POLISH},
        {"encoding": "cp1250"},
    ),
    (
        "--encoding cp1250",
        {"text": "\n".join(POLISH).encode("cp1250"), "words": POLISH, "language": "pl"},
        {"encoding": "cp1250"},
    ),
    ("with # and a space", {"text": f"{PLAIN}#elk", "exact": True}, ("#", "# ")),
    (
        "alone in a .txt file",
        {"name": "w.csv", "text": f"word\n;\n{PLAIN}", "exact": True},
        {"name": "w.txt", "text": PLAIN},
    ),
    ("Change it", {"text": "lynx \nmole\nvole", "exact": True}, (" ", "")),
    ("takes no number", {"text": "lynx\n\nmole\nvole", "exact": True}, {}),
    ("Leave out --exact", STEMS | {"aff": "", "exact": True}, {"exact": False}),
    ("in its SET line", STEMS | {"aff": "SET Klingon\n"}, {"aff": "SET UTF-8\n"}),
    ("Correct it", STEMS | {"aff": "FLAG wide\n"}, {"aff": "FLAG long\n"}),
    ("Get it again", STEMS | {"aff": "SFX S Y 1\n"}, {"aff": PLURAL}),
    ("file that came with it", INFLECTED | {"aff": "AF 1\nAF S\n"}, {"aff": ""}),
    ("without w.aff", INFLECTED | {"limit": ("read.table.MAX_ENTRIES", 5)}, {"aff": None}),
    ("without w.aff", INFLECTED | {"limit": ("read.hunspell.MAX_FORMS", 5)}, {"aff": None}),
    (
        "without w.aff",
        INFLECTED | {"aff": "FORBIDDENWORD S\n", "limit": ("read.hunspell.MAX_FORBIDDEN", 1)},
        {"aff": None},
    ),
    (
        "put NAME.aff beside",
        INFLECTED | {"text": "2\nlynx\nmole/S\n", "aff": None, "words": ["lynx", "mole", "moles"]},
        {"aff": PLURAL},
    ),
    ("Write an array of words", '["lynx", "mole" "vole"]', {"text": ARRAY}),
    ("Write an array of words", "[" * 999_999, {"text": ARRAY}),
    ("Use a plain list", {"name": "w.js", "text": 'w = ["lynx"'}, {"text": PLAIN}),
    ("a string of its own", {"name": "w.c", "text": "int n = 3;"}, {"text": f"w = {ARRAY}"}),
    ("a string of its own", {"name": "w.js", "text": "w = [97, 98, 99]"}, {"text": f"w = {ARRAY}"}),
    (
        "a string of its own",
        {"name": "w.js", "text": 'a = "lynxmolevole"\nb = ["win", "lose"]', "column": "a"},
        ('"lynxmolevole"', ARRAY),
    ),
    (
        "'a' is passed over",
        {"name": "w.js", "text": 'a = "lynxmolevole"\nb = ["win", "lose"]'},
        {"text": f"a = {ARRAY}"},
    ),
    ("--column a", {"name": "w.py", "text": f'a = {ARRAY}\nb = ["win"]'}, {"column": "a"}),
    (
        "--column words",
        {"name": "w.py", "text": f'words = {ARRAY}\nb = ["x"]'},
        {"column": "words"},
    ),
    ("Export a plain list", "35: lynx <n>: lynxes\n", {"text": PLAIN}),
    (
        "Use a smaller list",
        {"text": PLAIN * 2, "limit": ("read.table.MAX_ENTRIES", 5)},
        {"text": PLAIN},
    ),
    ("as xlsx", {"text": b"PK\x03\x04 cut short"}, {"text": workbook(*WORDS)}),
    (
        "Use a smaller workbook",
        {"text": workbook(*WORDS * 999), "limit": ("read.workbook.MAX_UNZIPPED_BYTES", 99_999)},
        {"text": workbook(*WORDS)},
    ),
    ("Put one word on each line", "lynx/mole/vole", ("/", "\n")),
    ("left out 2 of .* line 4: '2x' and '3x'", f"{PLAIN}2x\n3x", {}),
]


def read(folder, case):
    path = folder / case.get("name", "w.txt")
    path.write_bytes(text.encode() if isinstance(text := case["text"], str) else text)
    path.with_suffix(".aff").unlink(missing_ok=True)
    if case.get("aff") is not None:
        path.with_suffix(".aff").write_text(case["aff"])
    options = ReadOptions(case.get("encoding"), case.get("column"))
    with pytest.MonkeyPatch.context() as patch:
        if limit := case.get("limit"):
            patch.setattr(f"wordkiln.words.{limit[0]}", limit[1])
        if case.get("exact"):
            return read_exact(path, options)
        language, phrases = load_language(case.get("language")), case.get("phrases", False)
        return sorted(read_counts(path, options, language=language, phrases=phrases))


def messages(folder, case, caplog):
    """Each with the file and the line of the code that gave it."""
    caplog.clear()
    refusals = []
    try:
        read(folder, case)
    except UserError as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        refusals.append((str(error), frame.filename, frame.lineno))
    return [(x.getMessage(), x.pathname, x.lineno) for x in caplog.records] + refusals


def in_full(case):
    return case if isinstance(case, dict) else {"text": case}


@pytest.mark.parametrize(("says", "case", "change"), REMEDIES, ids=[row[0] for row in REMEDIES])
def test_a_remedy_gives_the_words(tmp_path, caplog, says, case, change):
    case = in_full(case)
    assert any(re.search(says, text) for text, *_ in messages(tmp_path, case, caplog))
    change = change if isinstance(change, dict) else {"text": case["text"].replace(*change)}
    assert read(tmp_path, case | change) == case.get("words", WORDS)


def places_of_messages(path):
    """The lines of each statement that refuses a file, or warns of one."""
    for function in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(function, ast.FunctionDef) and function.name not in HANDED_ON:
            for node in (x for x in ast.walk(function) if isinstance(x, ast.Raise | ast.Expr)):
                if re.match(r"raise (UserError|_)|warn\(|log\.warning\(", ast.unparse(node)):
                    yield range(node.lineno, node.end_lineno + 1)


def test_no_message_lacks_a_case(tmp_path, caplog):
    said = (each for _, case, _ in REMEDIES for each in messages(tmp_path, in_full(case), caplog))
    reached = {(Path(file), line) for _, file, line in said}
    readers = [*(PACKAGE / "words/read").glob("*.py"), PACKAGE / "words/load.py"]
    places = [(path, lines) for path in readers for lines in places_of_messages(path)]
    assert places
    assert not [
        f"{path.name}, line {lines[0]}"
        for path, lines in places
        if reached.isdisjoint((path, line) for line in lines)
    ]
