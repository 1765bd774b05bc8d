import gzip
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.core.errors import UserError
from wordkiln.stages.pacman.maze.grid import step_between
from wordkiln.stages.pacman.maze.junctions import corridors_of, junctions_of, odd_junctions
from wordkiln.stages.pacman.maze.reader import MAX_SIDE, parse_maze, read_maze, shipped_mazes

TEXT = shipped_mazes()["arcade"].read_text()
LINES = TEXT.splitlines()
ARCADE = parse_maze(TEXT)

SAVED_AS = {
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "gzip": gzip.compress(TEXT.encode()),
    "no last line end": TEXT.rstrip().encode(),
    "blank lines": f"\n\n{TEXT}\n \n{' ' * 28}\n\n".encode(),
    "trimmed": "\n".join(line.rstrip() for line in LINES).encode(),
    "padded": "\n".join(f"{line}  \t" for line in LINES).encode(),
    "indented": "\n".join(f"    {line}" for line in LINES).encode(),
    "title": f"# Level 1\n{TEXT}".encode(),
    "heading and notes": f"My maze\n=======\n\n```\n{TEXT}```\nP is the start.\n".encode(),
    "size": f"28 31\n{TEXT}".encode(),
    "strings": ("maze = [\n" + "".join(f'    "{line}",\n' for line in LINES) + "]\n").encode(),
    "csv": "\n".join(",".join(line).replace(" ", "") for line in LINES).encode(),
    "spreadsheet": "\n".join(["Level 1;;", ";;", *(";" + ";".join(x) for x in LINES)]).encode(),
    "tabs": "\n".join("\t".join(line).replace(" ", "") for line in LINES).encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_however_it_was_saved(form, tmp_path):
    (tmp_path / "maze").write_bytes(SAVED_AS[form])
    assert read_maze(tmp_path / "maze") == ARCADE


def test_spaces_at_the_edge_of_an_unwalled_maze_are_floor():
    assert parse_maze("P. \n   \n\n").rows == ("P. ", "   ")
    assert parse_maze("P..\n\n.\n").rows == ("P..", "   ", ".  ")


def test_berkeley_layouts():
    maze = parse_maze("%%%%%%%\n%PoG1.%\n%%%%%%%\n")
    assert maze.rows == ("#######", "#P   .#", "#######")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\n", "is empty"),
        ("###\n#.#\n###", "no start from row 1, column 1 to row 3, column 3"),
        ("\n####\n#PP#\n####", "row 3, column 3: a second start, after the one at row 3, column 2"),
        ("####\n#Px#\n####", "row 2, column 3: unknown character 'x'"),
        ("##ab##\n#P...#\n######", "row 1, column 3: unknown character 'a' .and 'b'.*--wall"),
        ("######\n#P//.#\n######", "row 2, column 3: unknown character '/'"),
        ("#### top\n#P.#\n####", "row 1, column 6: unknown character 't'"),
        ("NaN,#,#\n#,P,#\n#,.,#\n#,#,#", "row 1, column 1: unknown character 'NaN'"),
        ("#,#,#\n#,P,#\n,,\n#,#,#", "row 3: is empty"),
        ("####\n#P.#\nhalf way\n#..#\n####", "row 3, column 1: unknown character 'h'"),
        ("####\n#P.#\n####\n\n####\n#.P#\n####", "two mazes.* second at row 5"),
        ("One\n###\n#.#\n###\nNext\n###\n#.#\n###", "two mazes.* second at row 6"),
        ("#P\t.#", r"row 1, column 3: unknown character '\\t'"),
        ("  #####\n  #P#.#\n  #####", "row 2, column 6: this pellet cannot be reached"),
        ("######\n#P-..#\n######", r"row 2, column 4: .* \(nor can 1 more\)"),
        ("P" + "." * MAX_SIDE, "the limit is 500"),
        ("P" + ("." * 199 + "\n") * 200, "40,000 open tiles"),
    ],
    ids=lambda value: value[:20],
)
def test_mistakes_are_placed(text, message):
    with pytest.raises(UserError, match=message):
        parse_maze(text)


def test_a_mistake_names_the_file(tmp_path):
    (path := tmp_path / "my.txt").write_text("P.?")
    with pytest.raises(UserError, match=r"my\.txt: row 1, column 3: unknown character"):
        read_maze(path)


NUMBERS = {"wall": 1, "pellet": 0, "start": 2}


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("XXXX\nXP.X\nXXXX", {"symbols": {"wall": "X"}}),
        ("+--+\n|S*|\n+--+", {"symbols": {"wall": "+-|", "start": "S", "pellet": "*"}}),
        ("Level one\n1111\n1201\n1111", {"symbols": NUMBERS}),
        ("3 4\n1 1 1 1\n1 2 0 1\n1 1 1 1", {"symbols": NUMBERS}),
        ("1,1,1,1\n1,2,0,1\n1,1,1,1\n", {"symbols": NUMBERS}),
        ("maze = [[1, 1, 1, 1],\n  [1, 2, 0, 1],\n  [1, 1, 1, 1]]", {"symbols": NUMBERS}),
        ("int m[3][4] = {\n{1,1,1,1},\n{1,2,0,1},\n{1,1,1,1}\n};", {"symbols": NUMBERS}),
        ("10,10,10,10\n11,2,0,11\n10,10,10,10", {"symbols": NUMBERS | {"wall": "10,11"}}),
        ("1.0 1.0 1.0 1.0\n1.0 2.000e+00 0E+00 1.0\n1.0 1.0 1.0 1.0", {"symbols": NUMBERS}),
        ("A title\n####\n#..#\n####", {"start": (3, 2)}),
    ],
)
def test_symbols_and_a_start_of_the_users_own(text, options):
    assert parse_maze(text, **options).rows == ("####", "#P.#", "####")


def test_a_given_start_overrides_a_drawn_one():
    assert parse_maze("P..", start=(1, 3)).rows == (" .P",)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": (1, 1)}, "row 1, column 1: the start is in a wall"),
        ({"start": (0, 2)}, "is outside the maze"),
        ({"symbols": {"walls": "X"}}, "Did you mean 'wall'"),
        ({"symbols": {"wall": "X", "floor": "X"}}, "'X' is named for two kinds"),
    ],
)
def test_mistaken_options(options, message):
    with pytest.raises(UserError, match=message):
        parse_maze("#P.#", **options)


def test_tunnels_can_be_turned_off():
    assert len(parse_maze("P#.").exits) == 2
    with pytest.raises(UserError, match="turn tunnels on"):
        parse_maze("P#.", tunnels=False)


@given(st.text('##%..  oPG-,;1[="ab\n\n\r\t\ufeff', max_size=40))
def test_any_text_is_a_maze_or_a_plain_error(text):
    try:
        maze = parse_maze(text)
    except UserError:
        return
    assert {len(row) for row in maze.rows} == {maze.width}
    assert maze.pellets <= maze.exits.keys()
    steps = [step_between(*pair) for each in corridors_of(maze) for pair in pairwise(each.tiles)]
    assert sorted(steps) == sorted(maze.steps)


def test_the_arcade_graph():
    corridors = corridors_of(ARCADE)
    with_pellets = [corridor for corridor in corridors if corridor.pellets]
    assert (len(ARCADE.exits), len(ARCADE.pellets)) == (300, 244)
    assert (len(junctions_of(ARCADE)), len(corridors)) == (34, 54)
    assert sum(len(corridor.moves) for corridor in corridors) == 320
    assert sum(len(corridor.moves) for corridor in with_pellets) == 262
    assert len(odd_junctions(with_pellets)) == 20


def test_a_ring_hangs_on_its_start():
    (ring,) = corridors_of(parse_maze("#####\n#...#\n#.#P#\n#...#\n#####"))
    assert (ring.tiles[0], ring.moves) == ((2, 3), "ULLDDRRU")
