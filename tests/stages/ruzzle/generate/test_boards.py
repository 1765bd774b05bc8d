import json
from itertools import combinations_with_replacement, permutations

import networkx
import pytest

from tests.stages.ruzzle.plain import PlainSolver
from wordkiln.cli.main import main
from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.generate import maker
from wordkiln.stages.ruzzle.generate.maker import make_boards
from wordkiln.stages.ruzzle.generate.order import Order
from wordkiln.stages.ruzzle.rules.board import Board, Shape
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.tables import MADE

COMMON = "eat tea sea set seat east rate star rest art arts are ear ears tear tears quest quit"
RARE = "eta tae ras ers sae tsar seta ates etas erst tare"
WORDS = sorted(f"{COMMON} {RARE}".split())
BOGGLE, RUZZLE = load_game("boggle"), load_game()
NO_VALUES = dict.fromkeys([*BOGGLE.alphabet, "qu"], 0)


def plain_tally(board, game, words=WORDS):
    values = NO_VALUES if game is BOGGLE else game.language.values
    finds = PlainSolver(words, values, game.code).solve(board)
    return len(finds), sum(find[1] for find in finds)


@pytest.mark.parametrize("game", [BOGGLE, RUZZLE], ids=["boggle", "ruzzle"])
def test_an_order_is_met_as_a_plain_search_counts_it(game):
    wishes = {"size": "3x5", "holes": ["1,5"], "with_words": ["Quest", "quit"], "count": 5}
    order = Order(min_words=12, max_words=14, **wishes)
    made = make_boards(order, game, WORDS)
    assert made == make_boards(order, game, WORDS)
    assert len({each.board for each in made}) == 5
    for board, words, score, _ in made:
        assert 12 <= words <= 14
        assert (words, score) == plain_tally(board, game)
        assert plain_tally(board, game, ["quest", "quit"])[0] == 2
        assert board.letters[4] == ""
        assert sorted(filter(None, board.bonuses)) == sorted(game.bonuses)
        assert parse_board(str(board), game) == board


def test_only_common_words_count(monkeypatch):
    monkeypatch.setattr(maker, "zipfs", lambda words, _: [5 * (x in COMMON.split()) for x in words])
    for made in make_boards(Order(min_zipf=3, min_words=6, max_rare=1, count=5), BOGGLE, WORDS):
        assert made.words == plain_tally(made.board, BOGGLE, COMMON.split())[0] >= 6
        assert made.rare == plain_tally(made.board, BOGGLE, RARE.split())[0] <= 1


def test_a_plain_deal_shows_each_die_once():
    for made in make_boards(Order(count=20, seed=3), BOGGLE, WORDS):
        shows = networkx.Graph(
            (tile, str(number))
            for tile, face in enumerate(made.board.letters)
            for number, die in enumerate(BOGGLE.dice)
            if face in die
        )
        assert len(networkx.max_weight_matching(shows, maxcardinality=True)) == 16


@pytest.mark.parametrize("game", [BOGGLE, RUZZLE], ids=["boggle", "ruzzle"])
def test_the_best_2x2_board_agrees_with_brute_force(game):
    tiles = sorted({*"".join(WORDS), *game.long_tiles} - {*game.never_dealt})
    (made,) = make_boards(Order(size="2x2", best=True), game, WORDS)
    plain = PlainSolver(WORDS, NO_VALUES if game is BOGGLE else game.language.values, game.code)
    # All four tiles touch, so only the pairing of letters with bonuses matters.
    boards = (
        Board(letters, bonuses, Shape(2, 2))
        for letters in combinations_with_replacement(tiles, 4)
        for bonuses in set(permutations(made.board.bonuses))
    )
    assert made.score == max(sum(find[1] for find in plain.solve(board)) for board in boards)


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"min_words": 5, "max_words": 4}, "Swap the two"),
        ({"min_words": 99}, "Only 29 words count"),
        ({"size": "2x2", "min_words": 25, "budget": 1}, "No board was found.*closest missed"),
        ({"size": "7x7"}, "not a size"),
        ({"with_words": ["zebra"]}, "not in the word list"),
        ({"size": "2x2", "with_words": ["tears"]}, "needs 5 tiles"),
        ({"size": "2x2", "with_words": ["quit", "sea"]}, "No way was found"),
        ({"max_rare": 0}, "which words are rare"),
    ],
)
def test_an_order_that_cannot_be_met_says_why(wishes, message):
    with pytest.raises(UserError, match=message):
        make_boards(Order(**wishes), BOGGLE, WORDS)


def test_a_wanted_word_typed_without_its_accent_counts_once():
    order, game = Order(with_words=["arbol"]), load_game("boggle", "es")
    assert maker.commonness(order, game, ["árbol", "sol"]) == {"árbol": True, "sol": True}


def test_a_wanted_word_gets_no_tile_that_the_game_lacks():
    with pytest.raises(UserError, match="needs a Q tile, which Boggle never deals"):
        make_boards(Order(with_words=["qat"]), BOGGLE, [*WORDS, "qat"])


def test_the_command(project, monkeypatch, capsys):
    monkeypatch.chdir(project.folder)
    project.write("words.txt", "\n".join(WORDS))
    command = ["boards", "--game", "boggle", "--size", "2x3", "--words", "words.txt"]
    assert main([*command, "--with", "quest", "--count", "2", "--json"]) == 0
    boards = json.loads(capsys.readouterr().out)
    assert len(boards) == 2
    for made in boards:
        board = parse_board(made["board"], BOGGLE)
        assert (made["words"], made["score"]) == plain_tally(board, BOGGLE)
    assert main([*command, "--best", "--budget", "1"]) == 0
    assert "best known, not a proven best" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("proven", "budget"), [("STR/EAE/DLP", 1), ("PERS/LATE/SIND", 2), ("PERS/LATG/SINE/TERS", 15)]
)
def test_the_search_finds_the_proven_best_boggle_boards(reference, proven, budget):
    """A larger budget only lets the same search go on, so the default finds them too."""
    assert budget <= Order().budget
    words, board = (
        (reference / "words/enable1.txt").read_text().split(),
        parse_board(proven, BOGGLE),
    )
    (made,) = make_boards(Order(size=str(board.shape), best=True, budget=budget), BOGGLE, words)
    assert (made.words, made.score) == plain_tally(board, BOGGLE, words)


@pytest.mark.slow
def test_the_rule_follows_a_users_game(project):
    project.write("words.txt", "\n".join(WORDS))
    project.write("games/mine.yaml", "sizes: 3x3\nfurther_letter: 10\n")
    project.configure(
        dictionaries={"mine": {"files": ["words.txt"]}},
        ruzzle={"game": "mine", "dictionary": "mine", "boards": {"one": {"with": "quit"}}},
    )
    project.run("results/report/ruzzle/ruzzle/section.json")
    (row,) = MADE.read_rows(project.results / "ruzzle/made/one.parquet")
    assert (row["board"].count("/"), row["score"] % 10) == (2, 0)
    assert row["score"] >= 40
    section = (project.results / "report/ruzzle/ruzzle/section.json").read_text()
    assert row["board"].replace("/", " / ") in section
