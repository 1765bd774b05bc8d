"""The Python API, the C API and the exports of a JavaScript module."""

import inspect
from contextlib import suppress
from inspect import Parameter
from pathlib import Path

import wordkiln
from tests.system.sample import shell
from wordkiln.core.bundle import bundled
from wordkiln.core.tools.compiler import host_compiler

CODECS = ("auto", "raw", "delta_reversed", "front_coded", "fast", "neural")
LIBRARY_ATTRIBUTES = (
    "source header write words codec prefix flash_bytes data_bytes ram_bytes slowest_call_ms "
    "size_measured time_measured checked compiles_on_avr target subsets find_flash_bytes "
    "prefix_flash_bytes query_ram_bytes slowest_prefix_ms"
)
WORDS = ("kiln", "été", "a")


def signatures(project):
    for name in wordkiln.__all__:
        if inspect.isclass(public := getattr(wordkiln, name)):
            yield from (f"{name} is a kind of {base.__name__}" for base in public.__mro__[1:])
        else:
            yield from signature_facts(name, public)
    yield from signature_facts("RuzzleSolver", wordkiln.RuzzleSolver)
    yield from signature_facts("RuzzleSolver.solve", wordkiln.RuzzleSolver.solve)


def signature_facts(name, function):
    signature = inspect.signature(function)
    for count in range(len(signature.parameters) + 1):
        with suppress(TypeError):
            signature.bind(*range(count))
            yield f"{name} can be called with {count} positional arguments and no others"
    for place, each in enumerate(signature.parameters.values()):
        if each.kind in (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD):
            yield f"{name} takes {each.name} in place {place}"
        if each.kind in (Parameter.KEYWORD_ONLY, Parameter.POSITIONAL_OR_KEYWORD):
            yield f"{name} takes {each.name} by name"
        if each.default is not Parameter.empty:
            yield f"{name} has {each.name}={each.default!r} by default"


def returned_values(project):
    file = str(project.write("words.txt", "Yo-yo\ncat\nCat\n"))
    yield f"load_words gives {wordkiln.load_words(file)}"
    yield f"load_words with punctuation gives {wordkiln.load_words(file, punctuation=True)}"
    yield f"workflow_snakefile names a file: {Path(wordkiln.workflow_snakefile()).is_file()}"

    (match,) = wordkiln.find_words(["cat", "dog"], anagram="act", language="en")
    yield from _fields("a match", match)
    yield from _fields("a reason", wordkiln.why_word("cat"))

    maze = wordkiln.read_maze(project.write("maze.txt", "#####\n#P..#\n#####\n"), tunnels=False)
    arcade = wordkiln.shortest_tour(wordkiln.read_maze("arcade"))
    yield from _values("a tour of the arcade maze", arcade, "length")
    for problem in ("pellets", "pellet_corridors", "all_corridors"):
        tour = wordkiln.shortest_tour(maze, problem, closed=True, budget=1)
        yield from _values(f"a tour of {problem}", tour, "moves length lower_bound optimal")

    seen = wordkiln.read_ruzzle(bundled("captures/rendered-photo.jpg"))
    yield from _values("a capture", seen, "status board reason doubtful")
    (find,) = wordkiln.solve_ruzzle(seen.board, ["LA", "la", "zoo"])
    yield from _values("a find", find, "word score path")
    (find,) = wordkiln.RuzzleSolver(["cats"], game="boggle").solve("cats xxxx xxxx xxxx")
    yield from _values("a solver's find", find, "word score path")

    library = wordkiln.embed_words(["cat"], codec="raw", max_lookup_ms=5, prefix="pets")
    yield from _values("a library", library, "words codec prefix checked compiles_on_avr")
    for name in LIBRARY_ATTRIBUTES.split():
        yield f"a library's {name} is of type {type(getattr(library, name)).__name__}"
    yield from signature_facts("a library's write", library.write)


def c_api(project, release):
    """The release's client, built as C and as C++ over two libraries at once."""
    folder = project.folder
    wordkiln.embed_words(["cat"], codec="raw", prefix="pets", subsets={"tame": ["cat"]}).write(
        folder
    )
    for codec in CODECS:
        wordkiln.embed_words(WORDS, codec=codec).write(folder)
        for language in ("c", "c++"):
            client = ["-x", language, release / "client.c", "-x", "c", "words.c", "pets.c"]
            shell(host_compiler(), "-Wall", "-Werror", "-I.", *client, "-o", "client", cwd=folder)
            for line in shell(folder / "client", encoding="utf-8").splitlines():
                yield f"{codec}, from {language}: {line}"


def js_api(project, release):
    for codec in CODECS:
        library = wordkiln.embed_words(WORDS, codec=codec, target="js", subsets={"short": ["a"]})
        library.write(project.folder)
        module = (project.folder / "words.mjs").as_uri()
        for line in shell("node", release / "client.mjs", module, encoding="utf-8").splitlines():
            yield f"{codec}: {line}"


def _fields(label, value):
    for place, (name, item) in enumerate(value._asdict().items()):
        yield f"{label} has {name} in place {place}, of type {type(item).__name__}"


def _values(label, value, attributes):
    return (f"{label} has {name}={getattr(value, name)!r}" for name in attributes.split())
