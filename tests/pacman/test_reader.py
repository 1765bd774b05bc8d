import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.core.errors import UserError
from wordkiln.pacman.maze.junctions import corridors_of, junction_graph, odd_junctions
from wordkiln.pacman.maze.reader import MAX_SIDE, parse_maze, read_maze
from wordkiln.pacman.maze.shipped import shipped_mazes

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
        ("#P\t.#", r"row 1, column 3: unknown character '\\t'"),
        ("  #####\n  #P#.#\n  #####", "row 2, column 6: this pellet cannot be reached"),
        ("######\n#P-..#\n######", r"row 2, column 4: .* \(nor can 1 more\)"),
        ("P" + "." * MAX_SIDE, "the limit is 500"),
        ("P" + ("." * 199 + "\n") * 200, "40,000 open tiles"),
    ],
    ids=lambda value: value[:20],
)
def test_mistakes_are_placed(text, message):
    with pytest.raises(UserError, match=f"^my.txt: .*{message}"):
        parse_maze(text, source="my.txt")


def test_tunnels_can_be_turned_off():
    assert len(parse_maze("P#.").exits) == 2
    with pytest.raises(UserError, match="turn tunnels on"):
        parse_maze("P#.", tunnels=False)


@given(st.text("##%..  oPG-\n\n\r\t\ufeff", max_size=40))
def test_any_text_is_a_maze_or_a_plain_error(text):
    try:
        maze = parse_maze(text)
    except UserError:
        return
    assert {len(row) for row in maze.rows} == {maze.width}
    assert maze.pellets <= maze.exits.keys()
    steps = [step for corridor in corridors_of(junction_graph(maze)) for step in corridor.steps]
    assert sorted(steps) == sorted(maze.steps)


def test_the_arcade_graph():
    graph = junction_graph(ARCADE)
    with_pellets = [corridor for corridor in corridors_of(graph) if corridor.pellets]
    assert (len(ARCADE.exits), len(ARCADE.pellets)) == (300, 244)
    assert (graph.number_of_nodes(), graph.number_of_edges()) == (34, 54)
    assert graph.size("length") == 320
    assert sum(len(corridor.steps) for corridor in with_pellets) == 262
    assert len(odd_junctions(with_pellets)) == 20


def test_a_ring_hangs_on_its_start():
    graph = junction_graph(parse_maze("#####\n#...#\n#.#P#\n#...#\n#####"))
    assert list(graph.edges(data="length")) == [((2, 3), (2, 3), 8)]
