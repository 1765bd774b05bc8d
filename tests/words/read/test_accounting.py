"""A file is read rightly, or refused with a remedy that gives its words."""

import json
import re

import pytest

from wordkiln.core.errors import UserError
from wordkiln.words.load import load_words, read_counts, read_exact
from wordkiln.words.read.entry import ReadOptions

WORDS = ["lynx", "mole", "vole"]
ARRAY = json.dumps(WORDS)
PHRASES = ["red deer", "pine marten", "aye-aye", "o'clock"]


def short(value):
    return value[:24] if isinstance(value, str) else ""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("w.py", f'words = {ARRAY}\nmoods = ["glad", "sad"]\n'),
        ("w.py", f'beasts = {ARRAY}\nart = ["""\n +-\n | O\n"""]\nvowels = ["a", "e"]\nn = [1, 2]'),
        ("w.py", 'beasts = ["lynx"]\nbeasts += ["mole"]\nbeasts.append("vole")\n'),
        ("w.py", 'easy = ["lynx", "mole"]\nwords = easy + ["vole"]\n'),
        ("w.py", 'words = """lynx mole\nvole""".split()\nmoods = ["glad", "sad"]'),
        ("w.py", 'BEASTS = "lynx", "mole", "vole"'),
        ("w.py", f'def f():\n  a = {ARRAY}\n  if input("Go?") in ["y", "yes"]:\n    print(a, "x")'),
        ("w.js", 'const easy = ["lynx"]\nconst words = [...easy, "mole", "vole"]\n'),
        ("w.js", 'const beasts = "lynx;mole;" +\n  "vole".split(";")'),
        ("w.js", f'const a = {ARRAY}\nconst f = () => {{ alert("hi") }}\nexport default a'),
        ("w.h", 'const char beasts[] = "lynx\\0" "mole\\0"\n"vole";'),
        ("w.h", '#define TITLE "Zoo"\n#define BEASTS {"lynx", \\\n "mole", "vole"}\n'),
        ("w.ino", 'char title[] = "Zoo", w0[] = "lynx", w1[] = "mole", w2[] = "vole";'),
        ("w.py", f'beasts = {ARRAY}\nletters = "abcdefghijklmnopqrstuvwxyz"'),
        ("w.php", '<?php\n$beasts = array("lynx", "mole", "vole");'),
        ("w.R", 'beasts <- c("lynx", "mole",\n  "vole")'),
        ("w.pl", 'my @beasts = ("lynx", "mole", "vole");'),
        ("w.pl", "lynx\nmole\nvole\n"),
        ("w.toml", f"[game]\nbeasts = {ARRAY}\n"),
        ("w.zig", 'const beasts = [_][]const u8{\n"lynx", "mole",\n"vole" };'),
        ("w.rb", "BEASTS = %w[lynx mole vole]"),
        ("w.ex", '@doc "Some"\n@beasts ~w(\n  lynx mole vole\n)\ndef all, do: @beasts\n'),
        ("w.txt", "beasts = ~w(lynx mole vole)"),
        ("w.pl", "my @w = qw(lynx mole vole); # it's [\nmy $n = $#w;"),
        ("w.rb", "=begin\n[old\n=end\nBEASTS = <<~TEXT.split\nlynx\nmole\nvole\nTEXT\n"),
        ("w.rb", 'w = ["lynx"]\nw << "mole"\nw[2] = "vole"'),
        ("w.py", 'w = {"lynx"}\nw.update({"mole", "vole"})\nmiddle = list(w)[len(w) // 2]'),
        ("w.js", 'a = ["lynx"]; words = a.concat(["mole", "vole"]); ok = /["[]/.test(a)'),
        ("w.js", 'w = []\nw.push({word: "lynx"})\nw.push({word: "mole"}, {word: "vole"})'),
        ("w.js", f'get("/", {{name: "Zoo"}}); const me = {{name: "Zoo"}}, words = {ARRAY}'),
        ("w.rs", f"static W: &'static [&'static str] = &{ARRAY};"),
        ("w.lua", "--[[ [old ]]\nw = {lynx = true, mole = true, vole = true}\nx = w[#w]"),
        ("w.php", "<?php $w = explode(\"\\n\", 'lynx\nmole\nvole');"),
        ("w.ps1", "$w = @{\n'lynx' = 5\n'mole' = 9\n'vole' = 7\n}"),
        ("w.md", f"Here is mine:\n```python\nbeasts = {ARRAY}\n```\n"),
        ("w.json", '{"word": {"0": "lynx", "1": "mole", "2": "vole"}, "n": {"0": 1, "1": 2}}'),
        ("w.csv", "Beast,Use\nlynx,I saw a lynx\nmole,a mole digs\nvole,a vole hides\n"),
        ("w.csv", "Name:,,Date:\nNo.,Word,Tick\n1,lynx,\n2,mole,\n3,vole,\n"),
        ("w.jsx", f"const beasts = {ARRAY}\nfunction Title() {{ return <b>Zoo</b> }}"),
        ("w.txt", "Cats\n----\nlynx\n\nDiggers\n=======\nmole\n[rodents]\nvole\n"),
        ("w.txt", "1. lynx 2. mole\n3.vole\n"),
        ("w.txt", "a) lynx\nb) mole\n(3) vole\n"),
        ("w.md", "- [x] **lynx**\n- `mole`\n☐ vole\n"),
        ("w.go", 'import (\n"fmt"\n"os"\n)\nvar w = [3]string{"lynx", "mole", "vole"}'),
        ("w.json", '[{"kind": "cat", "words": ["lynx"]}, {"words": ["mole", "vole"]}]'),
        ("w.json", '{"title": "Zoo", "counts": {"lynx": 1, "mole": 2, "vole": 3}}'),
        ("w.json", '{"lynx": {"n": 1}, "mole": {"n": 2}, "vole": {"n": 3}}'),
        ("w.txt", "Unit 1\n1.\tlynx\n2.\tmole\nUnit 2\n1.\tvole\n"),
        ("w.tsv", "Our list\n\nlynx\t１２\nmole\t3\nvole\t4\n"),
        ("w.csv", "#separator:tab\nlynx;a cat\nmole;a digger\nvole;a rodent\n"),
        ("w.txt", "lynx: wild forest cat\nmole: digs long tunnels\nvole: kind of mouse\n"),
        ("w.py", f'w = {ARRAY}\nw.remove(mole)\npage.classes.remove("lynx")\nn = len(w) - (1)'),
        ("w.txt", "Year 3\n- lynx\nDiggers:\n- mole\n- vole\n"),
        ("w.txt", "lynx - a cat;mole - a digger;vole - a rodent;"),
        ("w.txt", "#html:true\n<i>lynx</i>\ta cat\nmole&nbsp;\ta b\nvole[sound:v.ogg]\ta c\n"),
        (
            "w.txt",
            "#separator:Semicolon\n#guid column:1\n#deck column:2\n"
            '"#a";Zoo;lynx;a cat\nb;Zoo;mole;a digger\nc;Farm;vole;a rodent\n',
        ),
    ],
    ids=short,
)
def test_what_is_not_words_is_known_for_what_it_is(save, caplog, name, text):
    assert load_words(save(text, name), punctuation=True) == WORDS
    assert "left out" not in caplog.text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("w.py", f'hard = {ARRAY}\neasy = ["cat"]\n'),
        ("w.js", f'export const easy = ["cat"]\nexport const hard = {ARRAY}\n'),
        ("w.py", f'moods = ["glad", "sad"]\nplay(choice({ARRAY}))'),
        ("w.py", 'moods = ["glad", "sad"]\nbeasts = "lynx mole vole"\n'),
        ("w.cpp", 'int f() { V a{"lynx", "mole", "vole"}; V b = {"glad", "sad"}; }'),
        ("w.js", f'packed = "catdoghenfox"\nbeasts = {ARRAY}'),
        ("w.js", f'easy = ["cat", "dog"];\n}}\nhard = {ARRAY};'),
        ("w.txt", "the lynx\na mole\nvole\nthe mole\n"),
        ("w.txt", "1 the lynx\n2 the mole\n3 the vole\n"),
        ("w.txt", "the\tlynx\na\tmole\nthe\tvole\n"),
        ("w.txt", "Basic\tlynx\ta cat\nBasic\tmole\ta digger\nBasic\tvole\ta rodent\n"),
        ("w.txt", "Unit 1\n1.\tlynx\ta cat\n2.\tmole\ta digger\nUnit 2\n1.\tvole\ta rodent\n"),
        ("w.txt", "lynx,Luchs;mole,Maulwurf;vole,Wühlmaus;"),
        ("w.txt", "lynx\tLuchs;mole\tMaulwurf;vole\tWühlmaus"),
        ("w.txt", "lynx\nmole,vole\nlynx\n"),
        ("w.txt", "Day 1: lynx\nDay 2: mole\nDay 3: vole\n"),
        ("w.txt", "Beasts: lynx mole vole"),
        ("w.txt", "easy = lynx mole vole\nhard = vole mole lynx\n"),
        ("w.txt", "Monday - lynx mole lynx\nTuesday - mole mole lynx\nFriday - vole\n"),
        ("w.txt", "Week 1: lynx mole lynx\nWeek 2: mole vole lynx\n"),
        ("w.yml", "beasts: [lynx, mole, vole]"),
        ("w.txt", "Noun: lynx\nNoun: mole\nNoun: vole\n"),
        ("w.csv", "Term,Focus\nAutumn,lynx\nAutumn,mole\nAutumn,vole\n"),
        ("w.js", f'me = [{{name: "Ann"}}]\nbeasts = {ARRAY}'),
        ("w.txt", "lynx is a cat\nmole digs holes\nvole is small\n"),
    ],
    ids=short,
)
def test_the_advised_column_holds_the_words(save, name, text):
    with pytest.raises(UserError) as refusal:
        load_words(path := save(text, name), punctuation=True)
    (column,) = re.findall(r'column="(.*)"', str(refusal.value))
    assert load_words(path, punctuation=True, column=column) == WORDS


@pytest.mark.parametrize(
    ("name", "text", "cause", "mended"),
    [
        ("w.c", "char w[] = {'v','o','l','e','m','o','l','e'};", "single characters", None),
        ("w.c", 'char t[] = "Zoo"; char w[][3] = {{0x65, 0x6c, 0x6b}};', "holds numbers", None),
        ("w.c", 'char *menu[] = {"go", "stop"}; int words[] = {1, 2};', "holds numbers", None),
        ("w.c", 'char w[] = "lynxmole"\n"vole";', "not parted into words at 'lynxm", None),
        ("w.py", 'w = ["lynx" "mole", "vole"]', "not parted into words at 'lynxmole'", None),
        (
            "w.js",
            'a = ["glad", "sad"]\nb = ["lynx", "mo',
            "opens on line 2 and never",
            "lynx\nmole\nvole",
        ),
        ("w.js", "w = ['lynx', 'o'clock', 'vole']", "quote opens on line 1", "lynx\nmole\nvole"),
        ("w.py", 'w = ["elk", "lynx"]\nw.remove("elk")', "line 2 takes 'elk'", "lynx\nmole\nvole"),
        ("w.py", 'w = {"elk", "lynx"} - {"elk"}', "line 1 takes 'elk'", "lynx\nmole\nvole"),
        ("w.c", 'char title[] = "Zoo"; int data[] = {200, 3};', "no array of strings", None),
        ("w.txt", "<b>lynx</b>\nmole\nvole\n", "line 1: .* markup.*#html:true", "#html:true\n{}"),
        ("w.txt", "Unit 1\nLynx\nMole\nVole\n", "line 1: .* heading with #", "#{}"),
        ("w.txt", "beasts\n1\tlynx\n2\tmole\n3\tvole\nelk\n", "line 5: .* outside", ""),
    ],
    ids=short,
)
def test_a_refusal_says_what_was_found_and_what_to_write(save, name, text, cause, mended):
    with pytest.raises(UserError, match=cause) as refusal:
        load_words(save(text, name), punctuation=True)
    if mended is None:
        mended = "w = " + re.findall(r"\[\"cat.*?\]", str(refusal.value))[0]
        assert load_words(save(mended, name)) == ["cat", "dog"]
    else:
        assert load_words(save(mended.format(text) or text.replace("elk", "#elk"), name)) == WORDS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("w.txt", "\n".join(PHRASES)),
        ("w.txt", ", ".join(PHRASES)),
        ("w.txt", "".join(f"{n}. {each}\n" for n, each in enumerate(PHRASES, 1))),
        ("w.txt", "".join(f"{each} 12\n" for each in PHRASES)),
        ("w.txt", "".join(f"{each} - a thing\n" for each in PHRASES)),
        ("w.csv", "".join(f"{each},a thing\n" for each in PHRASES)),
        ("w.dic", "4\n" + "\n".join(PHRASES)),
        ("w.json", json.dumps(PHRASES)),
        ("w.js", f'const w = "{",".join(PHRASES)}".split(",")'),
    ],
    ids=short,
)
def test_phrases_stay_whole(save, name, text):
    assert list(read_counts(save(text, name), ReadOptions(), phrases=True)) == PHRASES


def test_a_numbered_column_holds_the_words_that_are_defined(save):
    path = save("sing - sang sung singing\nring - rang rung ringing\n", "w.txt")
    assert load_words(path, column="1") == ["ring", "sing"]


def test_the_words_of_each_week_may_be_small_ones(save):
    path = save("Week 1: it is the\nWeek 2: to go an\n", "w.txt")
    assert load_words(path, column="right") == ["an", "go", "is", "it", "the", "to"]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("w.txt", "{}", ["'em'", ";", ",", "|", '"a"', "-", "7", "```", "a,b", "🦊"]),
        ("w.txt", "#\n# Two foxes\n#\n{}", ["🦊", "🐺"]),
        ("w.txt", '1111\t#\n1112 "\n1113\t;\n1114\t100\n', ["#", '"', ";", "100"]),
        ("w.csv", 'word,n\n"a,b",1\n#,2\n', ["a,b", "#"]),
        ("w.json", '["#1", "🦊", "\'em\'"]', ["#1", "🦊", "'em'"]),
    ],
    ids=short,
)
def test_an_exact_list_keeps_every_line(save, name, text, words):
    assert read_exact(save(text.format("\n".join(words)), name), ReadOptions()) == words


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("w.csv", "word\n;\nlynx\n", "line 2: ';' would give no word"),
        ("w.csv", "word\n'em'\nlynx\n", "line 2: .* would give 'em'"),
        ("w.csv", "name\nlynx\n", "line 1: 'name' is taken for a header"),
        ("w.txt", "111 lynx\n112 # or\n113 mole\n", "line 2: .* would give '112'"),
        ("w.txt", "lynx \nmole\n", "line 1: 'lynx ' has a space"),
        ("w.json", '["ly\\u200bnx"]', "line 1: .* an invisible mark"),
    ],
    ids=short,
)
def test_an_exact_list_is_never_changed(save, name, text, cause):
    with pytest.raises(UserError, match=cause):
        read_exact(save(text, name), ReadOptions())


def test_a_hash_in_an_exact_list_is_a_word_or_a_comment_as_the_user_says(save):
    with pytest.raises(UserError, match=r"line 2: '#a' may be a comment.* space.*--column 1"):
        read_exact(path := save("lynx\n#a\n"), ReadOptions())
    assert read_exact(path, ReadOptions(column="1")) == ["lynx", "#a"]
    assert read_exact(save("lynx\n# a\n"), ReadOptions()) == ["lynx"]


LISTS = {
    "pl": ("gęś jeż sowa wąż łoś", "cp1250 iso8859_2"),
    "ru": ("волк лиса сова ёж", "cp1251 koi8_r"),
    "el": ("άλογο λύκος φίδι", "cp1253 iso8859_7"),
    "tr": ("ayı kuş kurbağa", "cp1254"),
}


@pytest.mark.parametrize("code", LISTS)
def test_an_encoding_is_told_by_the_language_or_else_advised(save, code):
    words, encodings = map(str.split, LISTS[code])
    for encoding in encodings:
        path = save("\n".join(words).encode(encoding))
        assert load_words(path, language=code) == sorted(words)
    for other in (None, "fr", "el" if code == "ru" else "ru"):
        with pytest.raises(UserError, match=r"line 1: is not UTF-8") as refusal:
            load_words(path, language=other)
        (advised,) = re.findall(r'encoding="(.*)"', str(refusal.value))
        assert load_words(path, encoding=advised) == sorted(words)


@pytest.mark.parametrize(
    ("code", "text", "encoding"),
    [
        ("es", "celebró daño perro tío", "mac_roman"),
        ("es", "gato mamá perro", "cp850"),
        ("de", "Hund Katze über", "mac_roman"),
        ("it", "CANE GATTO PIÙ", "cp850"),
        ("fr", "chat cœur école", "iso8859_15"),
        ("ru", "волк даёт лиса сова", "mac_cyrillic"),
        ("tr", "aldılar ayı kedi", "mac_turkish"),
    ],
)
def test_an_encoding_that_passes_for_the_usual_one_is_advised(save, code, text, encoding):
    path = save(text.replace(" ", "\n").encode(encoding))
    with pytest.raises(UserError, match="is not UTF-8") as refusal:
        load_words(path, language=code)
    (advised,) = re.findall(r'encoding="(.*)"', str(refusal.value))
    assert load_words(path, language=code, encoding=advised) == text.lower().split()


@pytest.mark.parametrize(
    ("code", "text", "encoding"),
    [
        ("ru", "ВОЛК\nЛИСА\nСОВА", "cp1251"),  # in cp866, these are lines and corners
        ("el", "ΛΎΚΟΣ\nΠΡΟΒΛΗΜΆΤΩΝ", "cp1253"),
        ("el", "ΛΎΚΟΣ\nΠΡΟΒΛΗΜΆΤΩΝ", "iso8859_7"),
        ("es", "gato — a cat’s name\nperro — a “dog”", "cp1252"),
        ("tr", "çöğü\nkurbağa", "cp1254"),
    ],
)
def test_capitals_marks_and_a_rare_word_leave_an_encoding_clear(save, code, text, encoding):
    clean = load_words(save(text), language=code)
    assert len(clean) == text.count("\n") + 1
    assert load_words(save(text.encode(encoding)), language=code) == clean


def test_words_between_rules_are_no_headings(save):
    assert load_words(save("Lynx\n---\nMole\n---\nVole\n")) == WORDS


def test_english_may_have_loanwords_and_foreign_definitions(save):
    text = "café,un petit bistrôt\nlynx,un chat “tacheté”\n"
    assert load_words(save(text.encode("cp1252"))) == ["café", "lynx"]


def test_mixed_encodings_are_refused(save):
    data = "bär\nkäfer\nmöwe\nlöwe\n".encode("cp1252") + "hühner\n".encode()
    with pytest.raises(UserError, match="is not UTF-8"):
        load_words(save(data), language="de")
