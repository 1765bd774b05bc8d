import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.stages.ruzzle.rendered import CUPOLAS, RUZZLE
from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.rules.board import Board, Bonus, Shape
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board, read_typed_board
from wordkiln.words.language import load_language, read_language

GERMAN = load_game(language="de")


@pytest.mark.parametrize(
    "text",
    [
        "2wsl2wan u3le3los 3wc2lpid fhpe",
        "2WSL2WAN/U3LE3LOS/3WC2LPID/FHPE/",
        "# round 3\n2W S L 2W A N\n\nU 3LE 3LO S\n3WC,2LP,I,D\n F\tH\tP\tE\n",
        '"２ＷＳL2WANU3LE3LOS3WC2LPIDFHPE"',
        "2W SL2WANU3LE3LOS 3W C2LPIDFHPE",
        "sep=;\n2WS;L;2WA;N\nU;3LE;3LO;S\n3WC;2LP;I;D\nF;H;P;E\n",
        "['2WSL2WAN', 'U3LE3LOS', '3WC2LPID', 'FHPE']",
        "dwS L dwA N\nU tlE tlO S\ntwC dlP I D\nF H P E",
        "DW S,L,DW A,N/U,TL E,TL O,S/TW C,DL P,I,D/F,H,P,E",
        "dwSLdwAN/UtlEtlOS/twCdlPID/FHPE",
    ],
)
def test_ways_to_type_one_board(text):
    assert parse_board(text, RUZZLE) == CUPOLAS


@pytest.mark.parametrize(
    "text",
    [
        "S2WLA2WN/UE3LO3LS/C3WP2LID/FHPE",
        "SdwLAdwN/UEtlOtlS/CtwPdlID/FHPE",
        "sdw l adw n\nu etl otl s\nctw pdl i d\nf h p e",
    ],
)
def test_bonuses_after_their_letters(text):
    assert parse_board(text, RUZZLE, bonus_after=True) == CUPOLAS
    with pytest.raises(UserError, match="position 1: this bonus has no letter before"):
        parse_board(str(CUPOLAS), RUZZLE, bonus_after=True)


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("Th,I,E/A,N,S/R,O,D", "[TH]IE/ANS/ROD"),
        ("TH I E\nA IN S\nR O ER", "[TH]IE/A[IN]S/RO[ER]"),  # not three rows of four
        ("ThIE/ANS/ROD", "[TH]IE/ANS/ROD"),
        ("he a b c d e f g h i j k l m n o", "[HE]ABCDEFGHIJKLMNO"),
        ("TH I/A N S/R O D", "THI/ANS/ROD"),  # a space is missing
        ("AB C D/EF G H/IJ K L/MN O P", "ABCDEFGHIJKLMNOP"),
        ("Thie/Ansb/Rodc/Defg", "THIEANSBRODCDEFG"),
        ("twodltlabcdwefgh", "TWODLTLABCDWEFGH"),
        ("[TW] A B/C D E/F G H", "[TW]AB/CDE/FGH"),
    ],
)
def test_letters_are_one_tile_where_the_typing_shows_it(text, typed):
    assert str(parse_board(text, RUZZLE)) == typed


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("ABCD4LEFGHIJKLMNOP", 5, "'4' is not a letter"),
        ("ABCDEÅGHIJKLMNOP", 6, "English has no letter 'Å'"),
        ("ABCDEFGHIJKLMNOP2W", 17, "--bonus-after"),
        ("ABCD2W/EFGH/IJKL/MNOP", 5, "--bonus-after"),
        ("A2L3WBCDEFGHIJKLMNOP", 2, "no letter after"),
        ("ABCD EFG HIJKL MNOP", 6, "row 2 has 3 letters"),
        ("ABCDEFGHIJKLMNOPQR", 17, "18 letters"),
        ("ABC", 3, "3 letters"),
        ("Atl B C/D E F/G H I", 2, "--bonus-after"),
        ("A3L B C/D E F/G H I", 2, "--bonus-after"),
        ("abcd/twefgh/ijkl/mnop", 6, "If tw is a bonus, write it as 3W"),
    ],
)
def test_an_error_points_at_the_position(text, position, cause):
    with pytest.raises(UserError, match=f"position {position}: .*{cause}") as error:
        parse_board(text, RUZZLE)
    *_, excerpt, caret = str(error.value).split("\n")
    assert excerpt[caret.index("^")] == text[position - 1]


def test_a_file_error_names_its_line(tmp_path):
    (path := tmp_path / "board.txt").write_text("ABCD\r\nEF?H\r\n", encoding="utf-16")
    with pytest.raises(UserError, match=r"board\.txt, line 2, position 3"):
        read_typed_board(path, RUZZLE)


@given(
    st.text(sorted(GERMAN.alphabet), min_size=16, max_size=16),
    st.tuples(*[st.sampled_from(Bonus)] * 16),
)
def test_the_typed_form_reads_back(letters, bonuses):
    assert parse_board(str(Board(letters, bonuses)), GERMAN) == Board(letters, bonuses)


@given(st.integers(2, 4), st.integers(2, 4), st.data())
def test_the_typed_form_of_any_shape_reads_back(rows, columns, data):
    tile = st.tuples(st.sampled_from([*"dtlw", "th", "tw"]), st.sampled_from(Bonus))
    tiles = st.tuples(*[tile | st.just(("", Bonus.NONE))] * (rows * columns))
    board = Board(*zip(*data.draw(tiles), strict=True), Shape(rows, columns))
    assert parse_board(str(board), RUZZLE) == board


@given(st.text("23lwLWab /\n#.[]İß\u0301²", max_size=40), st.booleans())
def test_any_text_is_a_board_or_a_plain_error(text, bonus_after):
    try:
        outcome = len(parse_board(text, RUZZLE, bonus_after=bonus_after).letters)
    except UserError as error:
        outcome = str(error)[-1]
    assert outcome in (*range(4, 37), "^")


@pytest.mark.parametrize(("code", "extra"), [("en", ""), ("de", "äöü"), ("sv", "åäö")])
def test_languages_are_whole(code, extra):
    assert set(load_language(code).values) == set("abcdefghijklmnopqrstuvwxyz" + extra)


@pytest.mark.parametrize("name", ["", "name:\n"])
def test_a_language_with_no_name_goes_by_its_code(tmp_path, name):
    (path := tmp_path / "xx.yaml").write_text(name + "values: {1: a}")
    assert read_language(path).name == "xx"


@pytest.mark.parametrize(
    "text",
    [
        "values:\n  1: n\n  1: [o]\n  1:\n  10: y",
        "Values:\n\t01:\tno\n  10: Y\nunconfirmed:\n",
        "values: {1: 'n, o'}\nunconfirmed:\n  10:\n  - y\n  -\n",
    ],
)
def test_ways_to_write_one_language(tmp_path, text):
    (path := tmp_path / "xx.yaml").write_text(text)
    assert read_language(path).values == {"n": 1, "o": 1, "y": 10}


def test_a_yml_file_is_read_or_reported(project, monkeypatch, caplog):
    monkeypatch.chdir(project.folder)
    project.write("languages/en.yml", "values: {7: a}")
    assert load_language("en").values == {"a": 7}
    assert not caplog.messages
    project.write("languages/en.yaml", "values: {8: a}")
    assert load_language("en").values == {"a": 8}
    assert "languages/en.yml: is not read" in caplog.text


def test_a_user_adds_and_overrides_languages(project, monkeypatch):
    project.write("languages/no.yaml", "values:\n  1: no\n  6: [Æ, ø]\n")
    project.write("languages/en.yaml", "values: {7: a}")
    monkeypatch.chdir(project.folder)
    assert load_language("NO").values == {"n": 1, "o": 1, "æ": 6, "ø": 6}
    assert load_language("en").values == {"a": 7}
    with pytest.raises(UserError, match=r"languages/fi\.yaml"):
        load_language("fi")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("value:\n  1: a", "value: .*Did you mean 'values'"),
        ("values:\n  1: ab\n  2: b", "values.2: 'b' has two values"),
        ("values:\n  a: 1", 'values: "a" is not allowed. A value is from 0 to 1000'),
        ("values:\n  1001: a", "from 0 to 1000"),
        ("values:\n  1: a-z", "values.1: '-' is not a letter"),
        ("values: {1: a}\nvalues: {2: b}", "line 2: 'values' is given twice"),
        ("values: {1: a}\nValues: {2: b}", "given twice"),
        ("values: [a", "line 1: is not valid YAML"),
        ("values: abc", "values: should be `key: value` lines"),
        ("", "has 0 letters"),
    ],
)
def test_a_bad_language_file_says_where(tmp_path, text, message):
    (path := tmp_path / "xx.yaml").write_text(text)
    with pytest.raises(UserError, match=f"xx.yaml.*{message}"):
        read_language(path)
