"""A `.dic` and its `.aff` give the words that Hunspell accepts, compounds aside."""

import gzip

import pytest

from wordkiln.cli.main import main
from wordkiln.core.errors import UserError
from wordkiln.stages.dictionaries.settings import read_lists, word_files
from wordkiln.words.filter import Filter
from wordkiln.words.language import load_language
from wordkiln.words.load import load_words
from wordkiln.words.read import hunspell, table
from wordkiln.words.read.word_file import read_entries

PLURAL = "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\n"
UN = "PFX U Y 1\nPFX U 0 un .\n"
# Each name has an .aff file, the lines of a .dic file, and the words that they make.
DICTIONARIES = {
    "conditions": (PLURAL, "pony/S vole/S jay/S", "pony ponies vole voles jay"),
    "cross product": (PLURAL + UN, "lock/SU", "lock locks unlock unlocks"),
    "no cross product": (PLURAL + UN.replace("Y", "N"), "lock/SU", "lock locks unlock"),
    "two suffixes": (PLURAL + "SFX R Y 1\nSFX R 0 er/S .\n", "lock/R", "lock locker lockers"),
    "suffix brings prefix": (UN + "SFX D Y 1\nSFX D 0 ed/U .\n", "ask/D", "ask asked unasked"),
    "prefix brings suffix": (PLURAL + UN.replace("un", "un/S"), "do/U", "do undo undos"),
    "two prefixes": (
        "COMPLEXPREFIXES\n" + UN + "PFX R Y 1\nPFX R 0 re/U .\n",
        "do/R",
        "do redo unredo",
    ),
    "long flags": (
        "FLAG long\n" + PLURAL.replace(" S ", " Sa "),
        "elk/xySa owl/xSay",
        "elk elks owl",
    ),
    "numbers": ("FLAG num\n" + PLURAL.replace(" S ", " 12 "), "elk/3,12 owl/1,2", "elk elks owl"),
    "wide flags": ("FLAG UTF-8\n" + PLURAL.replace(" S ", " é "), "elk/é owl/è", "elk elks owl"),
    "aliases": (
        "AF 2\nAF U # 1\nAF SU\n" + PLURAL + UN,
        "do/1 tie/2",
        "do undo tie ties untie unties",
    ),
    "forbidden": (
        "FORBIDDENWORD !\n" + PLURAL,
        "sheep/S sheeps/! woolf/S! elk/S",
        "sheep elk elks",
    ),
    "affix-only stem": ("NEEDAFFIX _\n" + PLURAL, "tong/S_", "tongs"),
    "affix-only affix": (
        "NEEDAFFIX _\n" + PLURAL + "SFX R Y 1\nSFX R 0 er/S_ .\n",
        "ply/R",
        "ply plyers",
    ),
    "compound-only": (
        "ONLYINCOMPOUND c\nSFX F Y 1\nSFX F 0 s/c .\n" + UN,
        "cran/cU bat/F",
        "bat",
    ),
    "circumfix": (
        "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T en t/GX en\n",
        "sagen/T",
        "sagen gesagt",
    ),
    "no full strip": ("SFX P Y 1\nSFX P go went go\n", "go/P forgo/P", "go forgo forwent"),
    "full strip": ("FULLSTRIP\nSFX P Y 1\nSFX P go went go\n", "go/P", "go went"),
    "a hyphen is no range": ("SFX S Y 1\nSFX S 0 s [a-z]\n", "elk/S boa/S", "elk boa boas"),
    "respelling": ("ICONV 1\nICONV ij ĳ\nOCONV 1\nOCONV ĳ ij\nIGNORE ·\n", "ĳs t·ak", "ijs tak"),
}


@pytest.fixture
def dictionary(save):
    def saved(affixes, stems, encoding="utf-8", named="UTF-8"):
        save(f"SET {named}\n{affixes}".encode(encoding), "w.aff")
        return save("\n".join(["9", *stems.split(), ""]).encode(encoding), "w.dic")

    return saved


@pytest.mark.parametrize("name", DICTIONARIES)
def test_affixes_are_expanded(dictionary, caplog, name):
    affixes, stems, words = DICTIONARIES[name]
    assert load_words(dictionary(affixes, stems)) == sorted(words.split())
    assert not caplog.messages


@pytest.mark.parametrize(
    ("named", "encoding"),
    [
        *[("KOI8-R", "koi8_r"), ("microsoft-cp1251", "cp1251")],
        *[("KOI8-R", saved_again) for saved_again in ("utf-8", "utf-8-sig", "utf-16")],
    ],
)
def test_the_affix_file_names_the_encoding(dictionary, named, encoding):
    path = dictionary("SFX ж Y 1\r\nSFX ж а ы а\r\n", "лиса/ж", encoding, named)
    assert load_words(path) == ["лиса", "лисы"]


def test_notes_are_passed_over_and_phrases_stay_whole(save):
    save(gzip.compress(PLURAL.encode()), "w.aff.gz")
    text = "4\n\tBy me/you\n/ A note\nsea lion/S po:noun\nx-ray\t17\nand\\/or # why\n"
    entries = read_entries(save(gzip.compress(text.encode()), "w.dic.gz"))
    found = [entry[:2] for entry in entries]
    assert found == [("sea lion", 4), ("sea lions", 4), ("x-ray", 5), ("and/or", 6)]


@pytest.mark.parametrize(
    ("affixes", "cause"),
    [
        ("SFX S Y 2\nSFX S 0 s .\n", r"w\.aff: lacks 1 of the lines of SFX S"),
        ("SFX S Y 1\nSFX S 0 s .\nSFX S 0 es .\n", r"w\.aff, line 4: .* must count it"),
        ("SFX S Y 1\nSFX S 0\n", r"w\.aff, line 3: .* too short"),
        ("FLAG wide\n", r"w\.aff, line 2: .* long, num or UTF-8"),
        ("AF 1\nAF S\n", r"w\.dic, line 2: its flags do not fit"),
    ],
)
def test_a_damaged_pair_is_refused_with_the_place(dictionary, affixes, cause):
    with pytest.raises(UserError, match=cause):
        load_words(dictionary(affixes, "elk/S"))


def test_past_the_limit_each_remedy_gives_words(dictionary, monkeypatch):
    path = dictionary(PLURAL + UN, "lock/SU zip/SU")
    monkeypatch.setattr(table, "MAX_ENTRIES", 6)

    def read(**settings):
        rules = Filter(**settings, language=load_language("en"))
        (entries,) = read_lists([path], [{}], rules)
        return sorted(entry.text for entry in entries)

    with pytest.raises(
        UserError, match=r"limit of 6 entries.*without w\.aff.*max_length.*min_zipf"
    ):
        read()
    assert read(max_length=4) == ["lock", "zip", "zips"]
    assert read(min_zipf=4.3) == ["lock"]
    monkeypatch.setattr(hunspell, "MAX_FORMS", 5)
    with pytest.raises(UserError, match=r"limit of 5 forms.*without w\.aff\.$"):
        read(max_length=4)
    path.with_suffix(".aff").unlink()
    assert read() == ["lock", "zip"]


def test_past_the_limit_a_question_reads_the_words_that_it_asks_for(
    dictionary, monkeypatch, capsys
):
    command = ["words", "--words", str(dictionary(PLURAL + UN, "lock/SU zip/SU"))]
    monkeypatch.setattr(table, "MAX_ENTRIES", 6)
    assert main([*command, "--max-length", "4"]) == 0
    assert capsys.readouterr().out.split() == ["lock", "zip", "zips"]
    assert main([*command, "--min-zipf", "4.3", "--language", "en"]) == 0
    assert capsys.readouterr().out.split() == ["lock"]


def test_forbidden_forms_have_a_limit_too(dictionary, monkeypatch):
    monkeypatch.setattr(hunspell, "MAX_FORBIDDEN", 3)
    with pytest.raises(UserError, match="limit of 3 forbidden forms"):
        load_words(dictionary("FORBIDDENWORD !\n" + PLURAL + UN, "elk lok/SU!"))


def test_the_affix_file_is_an_input_of_the_job(dictionary, save):
    files = [str(dictionary(PLURAL, "elk/S")), str(save("owl\n"))]
    inputs = word_files({"mine": {"files": files}}, "mine", "files")
    assert inputs == [*files, files[0].replace("w.dic", "w.aff")]
