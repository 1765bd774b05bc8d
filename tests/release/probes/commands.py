"""The commands, their flags and what they print, and the targets of a run."""

import json
import re
import shlex
import subprocess
import sys

COMMANDS = ("init", "embed", "hangman", "tour", "ruzzle", "words", "boards")
STAGES = (
    "dictionaries",
    "compression",
    "firmware",
    "play",
    "hangman",
    "pacman",
    "ruzzle",
    "report",
)
CALLS = (
    "hangman cat dog --words words.txt --opening ae --frequencies english --json",
    "hangman c_t --words words.txt --misses z --strategy minimax --json",
    "tour maze.txt --closed --no-tunnels --budget 1 --picture a.svg --animation b.svg --json",
    "ruzzle 'cats xxxx xxxx xxxx' --words words.txt --language en --bonus-after --top 1 "
    "--page a.html --json",
    "embed words.txt -o library --codec raw --max-lookup-ms 5 --prefix pets",
    "embed words.txt -o module --target js --subset few=words.txt --exact",
    "words --from 'ca?t' --words words.txt --language en --json",
    "words --why cat --json",
    "tour --ghosts crossroads --json",
    "boards --game boggle --with cat --words words.txt --json",
    "init",
)


def flags(project):
    """From the list of options alone, since a description may mention a flag that has gone."""
    for command in COMMANDS:
        text = project.wordkiln(command, "--help", NO_COLOR="1").stdout
        for entry in re.findall(r"^  (-.*?)(?:  |$)", text, re.MULTILINE):
            choices = re.search(r"\{(.*?)\}", entry)
            for flag in re.findall(r"(?:^|, )(-[\w-]+)", entry):
                yield f"{command} takes {flag}"
                for choice in choices[1].split(",") if choices else ():
                    yield f"{command} takes {flag} {choice}"


def outputs(project):
    project.write("words.txt", "cat\ncot\ncut\ndog\n")
    project.write("maze.txt", "#####\n#P..#\n#####\n")
    (project.folder / "config.yaml").unlink()
    for call in CALLS:
        before = set(project.folder.rglob("*"))
        text = printed(project, call)
        label = " ".join(shlex.split(call)[:2])
        for path in set(project.folder.rglob("*")) - before:
            yield f"{label} writes {path.relative_to(project.folder)}"
        if "--json" in call:
            yield from json_types(f"{label} prints $", json.loads(text))


def rules(project):
    (project.folder / "config.yaml").unlink()
    # The manual names these rules alone, for a workflow that takes wordkiln as a module.
    listed = printed(project, "run --list-rules").split()
    yield from (f"rule {name}" for name in ("everything", *STAGES) if name in listed)
    # Training takes too long to run, but a dry run fails if no rule would make a target.
    model = [f"results/ruzzle/model/{name}" for name in ("weights.npz", "scores.json", "samples")]
    project.run(*model, "--dry-run")
    yield from (f"target {path}" for path in model)
    project.run(*STAGES, "--dry-run")
    yield from (f"stage {name}" for name in STAGES)


def printed(project, call):
    """What a command that must succeed writes to its standard output."""
    command = [sys.executable, "-m", "wordkiln", *shlex.split(call)]
    result = subprocess.run(command, cwd=project.folder, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


def json_types(path, value):
    yield f"{path} as {type(value).__name__}"
    if isinstance(value, dict):
        for key, item in value.items():
            yield from json_types(f"{path}.{key}", item)
    elif isinstance(value, list):
        for item in value:
            yield from json_types(f"{path}[]", item)
