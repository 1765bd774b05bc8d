"""A word list gives the same entries however it was saved."""

import gzip
import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordkiln.core.errors import UserError
from wordkiln.words.load import load_words
from wordkiln.words.read import table
from wordkiln.words.read import word_file as reader
from wordkiln.words.read.entry import parse_count
from wordkiln.words.read.word_file import read_entries

WORDS = ["apple", "café", "nan", "null", "true", "word", "œuvre"]
COUNTS = {"the": 23135851, "café": 1200, "null": 45, "nan": 0}
LINES = "\n".join(WORDS) + "\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_any_encoding_and_line_end(save, encoding, line_end, pack):
    assert load_words(save(pack(LINES.replace("\n", line_end).encode(encoding)))) == WORDS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("w.txt", LINES.upper()),
        ("w.txt", "\n".join(WORDS[::-1] * 2)),
        ("w.txt", unicodedata.normalize("NFD", LINES)),
        ("w.txt", '# a "list, of words\n\n' + LINES.replace("\n", "  # why; not\n\n")),
        ("w.txt", "".join(f"\t{word}\xa0\n" for word in WORDS)),
        ("w.txt", "".join(f'"{word}",\n' for word in WORDS)),
        ("w.txt", "".join(f"{i}. {word}\n" for i, word in enumerate(WORDS, 1))),
        ("w.txt", ", ".join(WORDS)),
        ("w.txt", repr(WORDS)),
        ("w.tsv", "note\tword\n" + "".join(f'"a\tb"\t{word}\n' for word in WORDS)),
        ("w.js", f"const words = {json.dumps(WORDS, ensure_ascii=False)};\n"),
        ("w.csv", '"","x"\n' + "".join(f'"{i}","{word}"\n' for i, word in enumerate(WORDS, 1))),
        ("w.tsv", "word\tnote\n" + "".join(f'{word}\t"a ""b""\nc"\n' for word in WORDS)),
        ("w.txt", f"\ufeff{LINES}\ufeff{LINES}\x1a"),
        ("w.txt", f"```text\n{LINES}```\n"),
        ("w.txt", json.dumps(WORDS)),
        ("w.json", json.dumps({"words": WORDS}, indent=2, ensure_ascii=False)),
        ("w.json", json.dumps([{"id": 1, "Word": word} for word in WORDS])),
        ("w.csv", LINES),
        ("w.csv", f"Words\n{LINES}"),
        ("w.csv", "id,kind,word\n" + "".join(f'7,"a, b",{word}\n' for word in WORDS)),
        ("w.txt", "lemma\tword\n" + "".join(f"x\t{word}\n" for word in WORDS)),
    ],
)
def test_any_layout(save, name, text):
    assert load_words(save(text, name)) == WORDS


@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("", "{word} {count}"),
        ("", "{word}\t{count}"),
        ("", "{word},{count}"),
        ("", "{word}: {count:,}"),
        ("", "{word}    {count:,}  # note"),
        ("", "{count:>10} {word}"),
        ("", "{place},{word},{count}"),
        ("word count\n", "{word} {count}"),
        ("word,count\n", '"{word}","{count:,}"'),
        ("My list,,\n,,\nRank,Frequency,Word\n", "{place},{count}.0,{word}"),
        ("sep=;\nWort;Anzahl\n", "{word};{count:_}"),
        ("Begriff;Anzahl\n", "{word};{count}"),
        ("| word | count |\n|---|--:|\n", "| {word} | {count} |"),
    ],
)
def test_counts_are_kept(save, head, line):
    rows = [line.format(word=w, count=n, place=i) for i, (w, n) in enumerate(COUNTS.items(), 1)]
    entries = read_entries(save(head + "\n".join(rows)))
    assert {entry.text: entry.occurrences for entry in entries} == COUNTS


@pytest.mark.parametrize("document", [COUNTS, list(COUNTS.items())])
def test_counts_in_json(save, document):
    entries = read_entries(save(json.dumps(document)))
    assert {entry.text: entry.occurrences for entry in entries} == COUNTS


@pytest.mark.parametrize("line", ["{0}\t{1}", "{1}\t{0}", "{0} {1}", "{1:>7} {0}"])
@pytest.mark.parametrize("marks", [",", '"', '""', ',.;|#-\'"?"'])
def test_punctuation_in_a_frequency_list_costs_no_word(save, line, marks):
    tokens = [token for mark in marks for token in (mark, *COUNTS)]
    text = "\n".join(line.format(token, COUNTS.get(token, 7)) for token in tokens)
    found = [(e.text, e.occurrences) for e in read_entries(save(text)) if e.text.isalpha()]
    assert found == [*COUNTS.items()] * len(marks)


def test_a_data_frames_index_is_no_count(save):
    entries = read_entries(save(",0\n0,cat\n1,dog\n2,emu\n", "w.csv"))
    assert [entry[:3] for entry in entries] == [
        ("cat", 2, None),
        ("dog", 3, None),
        ("emu", 4, None),
    ]


def test_one_row_of_a_table_is_a_list_unless_it_is_a_header(save):
    assert load_words(save("cat,dog,emu\n", "w.csv")) == ["cat", "dog", "emu"]
    assert read_entries(save("word,count\n")) == []


def test_a_later_row_is_not_mistaken_for_the_header(save):
    assert load_words(save("cat,1\nword,NA\ndog,2\n", "w.csv")) == ["cat", "dog", "word"]


@pytest.mark.parametrize(
    ("text", "is_doubtful"),
    [("answer\ncat\n", True), ("answer,many\ncat,4\n", True), ("Words\ncat\n", False)],
)
def test_a_doubtful_header_is_reported(save, caplog, text, is_doubtful):
    assert load_words(save(text, "w.csv")) == ["cat"]
    assert ("line 1: 'answer' is taken for a header" in caplog.text) == is_doubtful


def test_some_lines_may_have_no_count(save):
    entries = read_entries(save("cat\n\ndog 5\nemu\nfox\n"))
    assert [entry[:3] for entry in entries] == [
        ("cat", 1, None),
        ("dog", 3, 5),
        ("emu", 4, None),
        ("fox", 5, None),
    ]


def test_total_is_a_word_unless_it_is_the_sum(save):
    assert load_words(save("word,count\na,1\nb,2\nTotal,3\n")) == ["a", "b"]
    assert load_words(save("word,count\na,1\nb,2\nTotal,4\n")) == ["a", "b", "total"]
    assert load_words(save("word,week\na,1\nb,2\nTotal,3\n")) == ["a", "b"]


@pytest.mark.parametrize("rows", ["gato,1\nperro,2\n", "gato,cat\nperro,dog\n"])
def test_a_header_may_have_two_rows(save, rows):
    assert load_words(save(f"Details,Values\nPalabra,Otra\n{rows}")) == ["gato", "perro"]


def test_word_is_a_header_only_in_a_table(save):
    assert load_words(save("word\ncat\n", "w.txt")) == ["cat", "word"]
    assert load_words(save("word\ncat\n", "w.csv")) == ["cat"]


def test_fractions_are_not_taken_for_counts(save, caplog):
    entries = read_entries(save("word,frequency\ncat,4.5\ndog,3\n"))
    assert [entry.occurrences for entry in entries] == [None, None]
    assert "line 2: 4.5 is not a whole count" in caplog.text


def test_left_out_entries_are_reported(save, caplog):
    path = save("cat\nyo-yo\nice cream\ndog\n")
    assert load_words(path) == ["cat", "dog"]
    assert "left out 2" in caplog.text
    assert load_words(path, punctuation=True) == ["cat", "dog", "yo-yo"]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *[(form, 1234567) for form in ("1,234,567", "1.234.567", "1 234 567", "12,34,567")],
        *[(form, 1200) for form in ("1200.0", "1,200.00", "1.2e3", "+1200", "1'200")],
        *[(form, None) for form in ("0.123", "1,23", "-4", "1e99", "")],
    ],
)
def test_counts_as_people_write_them(text, count):
    assert parse_count(text) == count


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x7fELF\x02\x01\x01\x00\x00\x00", "binary"),
        (b"word\nlynx\x00\nmole cub\n\n", "line 2 has the control character"),
        ("cat,#DIV/0!\ndog,2\nemu,3\n", "line 1: '#DIV/0!' is not a count"),
        (b"PK\x03\x04....", "zip"),
        (gzip.compress(LINES.encode())[:-9], "gzip"),
        ("", "no words"),
        ("# nothing\n", "no words"),
        (
            "english,french\ncat,chat\ndog,chien\n",
            "line 1: more than one column could be the words",
        ),
        ("cat,5,9\ndog,7,2\n", "more than one column could be the count"),
        ("word,word\ncat,dog\n", "more than one column could be the words"),
        ("word,count\ncat,many\n", "line 2: 'many' is not a count"),
        ('word,count\ncat,1\n"dog,2\nemu,3\n', "line 3: a quote"),
        ('word,count\n"cat,1\ndog,2\nemu",3\n', "line 2: a quote"),
        ("word,count\ncat,1,234\n", "line 2: has more numbers"),
        ("cat,noun\nname,noun\ndog,noun\n", "more than one column could be the words"),
        ("the cat sat\non the mat\n", "several words"),
        ('["cat",\n"dog"', "line 2: is not JSON"),
        ("35: otter <n>: otters\n\n50: A: gray <aj>\n", "Export a plain list"),
        ("[" * 100_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_bad_files_name_their_cause(save, content, cause):
    with pytest.raises(UserError, match=f"words.txt.*{cause}"):
        load_words(save(content))


def test_limits_apply_after_unzipping(save, monkeypatch):
    monkeypatch.setattr(reader, "MAX_BYTES", 1000)
    with pytest.raises(UserError, match="limit of 1,000 bytes"):
        read_entries(save(gzip.compress(b"a\n" * 10_000)))
    monkeypatch.setattr(table, "MAX_ENTRIES", 10)
    for separator in "\n,;\t":
        with pytest.raises(UserError, match="limit of 10 entries"):
            read_entries(save(f"a{separator}" * 11))
    monkeypatch.setattr(table, "MAX_CELLS", 20)
    with pytest.raises(UserError, match="limit of 20 cells"):
        read_entries(save("a;1;2\n" * 7))


@settings(max_examples=60)
@given(st.sets(st.text("abnulé", min_size=1, max_size=5), min_size=1))
def test_any_plain_list_comes_back(tmp_path_factory, words):
    path = tmp_path_factory.getbasetemp() / "plain.txt"
    path.write_text("\n".join(words), encoding="utf-8")
    assert load_words(path) == sorted(words)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("apple 3\npear\nplum\n", "line 1: 'apple' is taken for a word with a count"),
        ("apple\nsea lion, plum\nfig\n", "line 2: 'sea lion, plum' is taken for one entry"),
        ("apple 3\npear 2\nice cream\n", ""),
    ],
)
def test_a_doubtful_line_gets_a_warning(save, caplog, text, warning):
    read_entries(save(text))
    assert [warning in each for each in caplog.messages] == ([True] if warning else [])


def test_a_header_in_capitals_over_numbers_is_not_doubted(save, caplog):
    assert load_words(save("Palabra,Semana\nmesa,1\n")) == ["mesa"]
    assert not caplog.text
