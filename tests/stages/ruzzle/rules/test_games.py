import pytest

from wordkiln import solve_ruzzle
from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.captures.folder import Capture, in_batches
from wordkiln.stages.ruzzle.generate.maker import make_boards
from wordkiln.stages.ruzzle.generate.order import Order
from wordkiln.stages.ruzzle.rules.board import Shape
from wordkiln.stages.ruzzle.rules.game_file import game_files, load_game, read_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.solve.solver import Solver
from wordkiln.words.language import language_file

BOGGLE = load_game("boggle")


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("Qu A B C\nD E F G\nH I J K\nL M N O", "[QU]ABCDEFGHIJKLMNO"),
        ("quabcdefghijklmno", "[QU]ABCDEFGHIJKLMNO"),
        ("QUAB/CDEF/GHIJ/KLMN", "QUABCDEFGHIJKLMN"),
        ('[["Qu", "a"],\n["b", "c"]]', "[QU]A/BC"),
        ("[qu]Q U/a.c", "[QU]QU/A.C"),
        ("abcde fghij klmno pqrst uvwxy", "ABCDE/FGHIJ/KLMNO/PQRST/UVWXY"),
        ("abcdefgh/ijklmnop", "ABCDEFGHIJKLMNOP"),
    ],
)
def test_ways_to_type_a_boggle_board(text, typed):
    assert str(parse_board(text, BOGGLE)) == typed
    assert str(parse_board(typed, BOGGLE)) == typed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("QuABC/DEFG/HIJK/LMNO", "row 1 has 5 letters.*Ruzzle has no Qu tile"),
        ("abc def ghi", "put / between the rows"),
        ("abcdefg/abcdefg", "from 2x2 to 6x6"),
        ("a2w./cd", "missing tile cannot have a bonus"),
        ("/".join(["3wa" * 6] * 6), "limit of 16 word bonuses"),
    ],
)
def test_a_board_that_ruzzle_cannot_take(text, message):
    with pytest.raises(UserError, match=message):
        parse_board(text, load_game())


@pytest.mark.parametrize("code", sorted(game_files()))
def test_each_shipped_game_passes_as_a_users_file(code, tmp_path):
    (copy := tmp_path / f"{code}.yaml").write_bytes(game_files()[code].read_bytes())
    game = read_game(copy, language_file("en"))
    assert game == load_game(code)
    assert len(game.alphabet) == 26


def test_a_user_adds_a_game(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    rules = "Long_Tiles: TH\nvalues:\n\t1: a, e, h\n\t1: t\n\t7: th\nlength_score: {4: 100}\n"
    project.write("games/My Game.yml", rules)
    finds = solve_ruzzle("[TH]E/AT", ["the", "that", "hat"], game="my-game")
    assert [(find.word, find.score) for find in finds] == [("that", 109), ("the", 8)]


def test_the_shortest_word_may_depend_on_the_size(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    project.write("games/mine.yaml", "further_letter: 1\nshortest_word: {3x3: 2, 5x5: 4}")
    game = load_game("mine")
    assert [game.shortest_on(Shape(side, side)) for side in range(2, 7)] == [2, 2, 2, 4, 4]


@pytest.mark.parametrize("typed", ["Ll A E/E Th A", "[LL]A/E[TH]", "LlAE/EThA"])
def test_a_letter_of_two_characters_is_one_tile(project, monkeypatch, typed):
    monkeypatch.chdir(project.folder)
    project.write("languages/cy.yaml", "alphabet: [a, e, h, l, ll, t, th]")
    game = load_game("squaredle", "cy")
    board = parse_board(typed, game)
    assert board.faces()[:2] == ["Ll", "A"]
    assert parse_board(str(board), game) == board
    assert Solver(["llaeth", "llae", "lael"], game).solve(board)[0][:2] == ("llaeth", 4)
    (made,) = make_boards(Order(size="2x2", with_words=["llaeth"]), game, ["llaeth"])
    assert sorted(made.board.faces()) == ["A", "E", "Ll", "Th"]


def test_a_title_is_not_taken_for_tiles():
    with pytest.raises(UserError, match="row 1 has 9 letters"):
        parse_board("My new game\nABCD\nEFGH\nIJKL\nMNOP", BOGGLE)


def test_a_language_with_no_values_counts_letters_and_says_so(caplog):
    assert solve_ruzzle("AÑ/OS", ["años"], language="es")[0].score == 4
    assert "each letter counts 1" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: X", "gives no word a score"),
        ("size: 4x4", "Did you mean 'sizes'"),
        ("further_letter: 1\nsizes: [9x9]", "'9x9' is not a size"),
        ("further_letter: 1\nbonuses: [4W]", "Choose from: 2L"),
        ("further_letter: 1\nlong_tiles: [q]", "not 2 or 3 letters"),
        ("further_letter: 1\ndice: [abcdeж]", "'ж' is not a letter of this game"),
        ("values: {1: ab, 2: b}", "'b' has two values"),
        ("length_score: {three: 1}", "Write a length and its points"),
    ],
)
def test_a_bad_game_file_says_where(tmp_path, text, message):
    (path := tmp_path / "x.yaml").write_text(text)
    with pytest.raises(UserError, match=f"x.yaml: .*{message}"):
        read_game(path, language_file("en"))


def test_a_new_capture_disturbs_one_batch_and_a_video_has_its_own(tmp_path):
    names = ["film.mp4", *(f"{number}.png" for number in range(350))]
    captures = [Capture(name, tmp_path / name) for name in names]
    before, after = in_batches(captures[:-1]), in_batches(captures)
    assert sum(before[name] != after[name] for name in after) == 1
    assert sorted(map(len, after.values()))[0] == 1
    assert (len(after), sum(map(len, after.values()))) == (5, 351)
