"""Whatever a user does between runs, a whole run ends with the bytes of a build from nothing."""

import os
import re
import shutil
import time
from random import Random

import pytest

from tests.system.sample import digests

WORDS = "cat act dog god rat tar art sea seat east tea eat ate salt last slat star rats"
MAZES = ["#####\n#P..#\n#.#.#\n#...#\n#####\n", "P..\n.#.\n", ".P .\n", "#P...#\n#.##.#\n"]
BOARDS = ["CATS EAST SALT GODR", "2WSEAT RATS DOGA LAST", "not a board"]
CHOICES = {
    ("dictionaries", "mine", "min_length"): [3, 4],
    ("dictionaries", "mine", "files"): [["words.txt"], ["words.txt", "more.txt"]],
    ("dictionaries", "other"): [None, {"files": ["more.txt"]}],
    ("compression", "max_lookup_ms"): [100, 5],
    ("compression", "dictionaries"): [["mine"], []],
    ("firmware", "board"): ["uno", "nano"],
    ("firmware", "codec"): ["raw", "auto"],
    ("hangman", "lives"): [2, 3],
    ("hangman", "games"): [3, 2],
    ("pacman", "mazes"): [["a.txt"], ["b.txt"], [{"file": "a.txt", "tunnels": False}]],
    ("ruzzle", "top"): [1, 2, 3],
    ("ruzzle", "bonus_after"): [False, True],
}
PARTS = {
    "dictionaries": "dictionaries/mine.txt",
    "compression": "compression/mine/words.c",
    "firmware": "firmware.hex",
    "hangman": "hangman/mine/difficulty.parquet",
    "ruzzle": "ruzzle/boards.parquet",
}


class User:
    def __init__(self, project, seed):
        self.project, self.random, self.deeds = project, Random(seed), []
        self.off = set()
        self.settings = {
            "dictionaries": {"standard": None, "conundrum": None, "mine": {"exclude": "not.txt"}},
            "hangman": {"dictionaries": ["mine"], "search_steps": 10_000},
            **{stage: {"dictionary": "mine"} for stage in ("firmware", "ruzzle")},
            **{stage: {} for stage in ("compression", "pacman")},
        }
        self.settings["dictionaries"]["spare"] = {"files": "spare.txt", "on_demand": True}
        for keys, values in CHOICES.items():
            self._holder(keys)[keys[-1]] = values[0]
        self.save_settings()
        for name in self.texts():
            self.write(name)

    def texts(self):
        def words(count):
            return "\n".join(self.random.sample(WORDS.split(), count))

        return {
            "words.txt": words(12),
            "more.txt": words(4),
            "not.txt": words(2),
            "spare.txt": words(5),
            **{name: self.random.choice(MAZES) for name in ("a.txt", "b.txt")},
            **{f"captures/{name}.txt": self.random.choice(BOARDS) for name in ("one", "two")},
        }

    def write(self, name):
        return self.project.write(name, self.texts()[name])

    def save_settings(self):
        self.project.configure(**self.settings | dict.fromkeys(self.off))

    def _holder(self, keys):
        return self.settings[keys[0]] if len(keys) == 2 else self.settings[keys[0]][keys[1]]

    def change_a_setting(self):
        keys = self.random.choice(list(CHOICES))
        holder = self._holder(keys)
        holder[keys[-1]] = self.random.choice([v for v in CHOICES[keys] if v != holder[keys[-1]]])
        self.save_settings()
        return keys

    def switch_a_stage(self):
        self.off ^= {self.random.choice(sorted(self.settings.keys() - {"dictionaries"}))}
        self.save_settings()
        return sorted(self.off)

    def edit_a_file(self):
        return self.write(self.random.choice(list(self.texts())))

    def move_an_older_file_in(self):
        os.utime(path := self.edit_a_file(), (0, 0))
        return path

    def remove_a_capture(self):
        name = self.random.choice(["one.txt", "two.txt"])
        (self.project.folder / "captures" / name).unlink(missing_ok=True)
        return name

    def remove_a_result(self):
        path = self.project.results / self.random.choice(sorted(digests(self.project.results)))
        path.unlink()
        return path

    def build_a_part(self):
        part = PARTS[self.random.choice(sorted(PARTS.keys() - self.off))]
        self.project.run(f"results/{part}")
        return part

    def outdate_a_result_that_nobody_asks_for(self):
        self.project.run("results/dictionaries/spare.txt")
        return self.write("spare.txt")

    def lose_snakemakes_records(self):
        shutil.rmtree(self.project.folder / ".snakemake", ignore_errors=True)

    def restore_the_results_with_new_dates(self):
        now = time.time()
        for path in self.project.results.rglob("*"):
            os.utime(path, (now, now))

    def work(self):
        """A few edits, then a partial run, lost records and more of the same in any order."""
        edits = [self.change_a_setting, self.move_an_older_file_in, self.edit_a_file]
        others = [self.switch_a_stage, self.remove_a_capture, self.remove_a_result]
        others += [self.restore_the_results_with_new_dates, *edits]
        later = [self.build_a_part, self.lose_snakemakes_records, *self.random.sample(others, 4)]
        later.append(self.outdate_a_result_that_nobody_asks_for)
        for deed in [*edits[:2], *self.random.sample(later, len(later))]:
            self.deeds.append(f"{deed.__name__} {deed() or ''}")


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(0, marks=pytest.mark.slow),
        *(pytest.param(seed, marks=pytest.mark.system) for seed in range(1, 6)),
    ],
)
def test_random_edits(project, make_project, seed):
    user = User(project, seed)
    project.run()
    for _ in range(1 if seed == 0 else 4):  # CI has time for one round
        user.work()
        project.run()
        found = digests(project.results)

        fresh = make_project()
        made = shutil.ignore_patterns("results", "logs", ".snakemake")
        shutil.copytree(project.folder, fresh.folder, ignore=made, dirs_exist_ok=True)
        fresh.run()
        # A result that the settings no longer ask for may stay, if asking for it gives the same.
        extra = found.keys() - digests(fresh.results).keys()
        if asked := [f"results/{name}" for name in extra if not name.startswith("receipts/")]:
            fresh.run(*(name for name in asked if not re.search("/(figures|captures)/", name)))
        assert found == digests(fresh.results), "\n".join(user.deeds)
        assert not project.planned(), "\n".join(user.deeds)
