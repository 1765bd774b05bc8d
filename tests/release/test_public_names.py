"""What programs written against a release rely on. Add to it; never take away.

The result files and the C API are pinned in tests/report/test_sample.py, which has a built project.
"""

import importlib.metadata
import re
import subprocess
import sys

import pandas as pd
import pytest

import wordkiln
from wordkiln.cli.main import main
from wordkiln.core.bundle import bundled
from wordkiln.pipeline.settings import load_settings

FLAGS = {
    "init": "",
    "embed": "-o --codec --max-lookup-ms --prefix",
    "hangman": "--words --json --opening --frequencies --misses --strategy",
    "tour": "--closed --json --no-tunnels --budget --picture --animation",
    "ruzzle": "--words --language --json --camera --dictionary --bonus-after --top --page",
}
KEYS = {
    "compression": "dictionaries max_lookup_ms",
    "hangman": "dictionaries opening lives frequencies games seed search_steps",
    "pacman": "mazes budget",
    "ruzzle": "captures dictionary language bonus_after top reference_words",
    "firmware": "dictionary board codec fit kit",
}
DICTIONARY_KEYS = "scowl files exclude min_length max_length alphabet accents blocklist on_demand"


@pytest.mark.parametrize("command", FLAGS)
def test_commands_and_flags(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert set(FLAGS[command].split()) <= set(re.findall(r"-[\w-]+", capsys.readouterr().out))


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"wordkiln {importlib.metadata.version('wordkiln')}\n"


def test_settings():
    settings = load_settings({"scowl_path": None})
    for stage, keys in KEYS.items():
        assert set(keys.split()) <= settings[stage].keys()
    for name in ("standard", "conundrum", "enable"):
        assert set(DICTIONARY_KEYS.split()) <= settings["dictionaries"][name].keys()


def test_python_api(tmp_path):
    (file := tmp_path / "file.txt").write_text("Yo-yo\n")
    assert wordkiln.load_words(str(file), punctuation=True) == ["yo-yo"]
    with pytest.raises(wordkiln.UserError):
        wordkiln.read_maze(file)
    file.write_text("#####\n#P..#\n#####\n")
    maze = wordkiln.read_maze(str(file), tunnels=False)
    tour = wordkiln.shortest_tour(maze, "pellets", closed=True, budget=1)
    assert (tour.moves, tour.length, tour.lower_bound, tour.optimal) == ("RRLL", 4, 4, True)
    assert wordkiln.read_maze("arcade").tunnels
    assert wordkiln.workflow_snakefile().endswith("Snakefile")


def test_python_api_for_libraries():
    library = wordkiln.embed_words(words=["cat"], codec="raw", max_lookup_ms=5, prefix="pets")
    names = (
        "source header write words codec prefix flash_bytes data_bytes ram_bytes slowest_call_ms "
        "size_measured time_measured checked compiles_on_avr"
    )
    assert set(names.split()) <= set(dir(library))


def test_python_api_for_ruzzle():
    seen = wordkiln.read_ruzzle(path=str(bundled("captures/rendered-photo.jpg")), language="en")
    assert (seen.status, seen.reason, seen.doubtful) == ("ok", "", ())
    (find,) = wordkiln.solve_ruzzle(
        board=seen.board, words=["LA", "la", "zoo"], language="en", bonus_after=False
    )
    assert (find.word, find.score, find.path) == ("la", 4, (1, 2))


@pytest.mark.parametrize(
    ("function", "arguments", "remedy"),
    [
        ("solve_ruzzle", ("a" * 16, "words.txt"), "load_words"),
        ("solve_ruzzle", (None, ["cat"]), "was not read"),
        ("embed_words", (pd.DataFrame({"word": ["cat"]}),), "its column"),
        ("shortest_tour", ("arcade",), "read_maze"),
    ],
)
def test_a_likely_mix_up_is_a_user_error(function, arguments, remedy):
    with pytest.raises(wordkiln.UserError, match=remedy):
        getattr(wordkiln, function)(*arguments)


def test_what_the_snakefile_imports_is_light():
    code = (
        "import importlib, pkgutil, sys, wordkiln.pipeline as package\n"
        "for each in pkgutil.iter_modules(package.__path__, 'wordkiln.pipeline.'):\n"
        "    importlib.import_module(each.name)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "wordkiln.pipeline.settings" in loaded
    assert not {"numpy", "pyarrow", "numba", "cv2", "matplotlib"} & set(loaded)
