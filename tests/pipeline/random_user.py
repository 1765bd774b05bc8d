"""A user who does things to a project at random, and checks after each run that nothing is lost."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
from random import Random

from wordkiln.pipeline.receipts import read_receipt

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
FOLDER_OUTPUTS = ["firmware/project", "report/*/*/figures", "ruzzle/captures/*", "ruzzle/batches/*"]
MARK = b"the user's own"


class LostError(AssertionError):
    pass


class User:
    def __init__(self, project, seed, **environment):
        self.project, self.random, self.deeds = project, Random(seed), []
        self.environment, self.off = environment, set()
        self.planted, self.links, self.behind_links = {}, set(), {}
        self.without_receipt = set()
        self.settings = {
            "dictionaries": {"standard": None, "conundrum": None, "mine": {"exclude": "not.txt"}},
            "hangman": {"dictionaries": ["mine"], "search_steps": 10_000},
            **{stage: {"dictionary": "mine"} for stage in ("firmware", "ruzzle")},
            **{stage: {} for stage in ("compression", "pacman")},
        }
        self.settings["dictionaries"]["spare"] = {"files": "spare.txt", "on_demand": True}
        for keys, values in CHOICES.items():
            self._holder(keys)[keys[-1]] = values[0]

    def set_up(self):
        self.save_settings()
        for name in self.texts():
            self.write(name)

    def run(self, *arguments, check=True):
        finished = self.project.run(*arguments, check=False, **self.environment)
        self.check_that_nothing_is_lost()
        assert not check or finished.returncode == 0, "\n".join([*self.deeds, finished.stdout])
        return finished

    def check_that_nothing_is_lost(self):
        paths = list(self.project.folder.rglob("*"))
        links = {path.readlink() for path in paths if path.is_symlink()}
        contents = {path.read_bytes() for path in paths if is_plain_file(path)}
        lost = [path for content, path in self.planted.items() if content not in contents]
        lost += self.links - links
        for path, content in self.behind_links.items():
            if not path.exists() or path.read_bytes() != content:
                lost.append(path)
        if lost:
            raise LostError("\n".join([f"Lost: {lost}", *self.deeds]))

    def results(self):
        """The files that wordkiln wrote, and that still stand."""
        files = sorted(filter(is_plain_file, self.project.results.rglob("*")))
        edited = self.project.results / "edited"
        return [f for f in files if not f.is_relative_to(edited) and MARK not in f.read_bytes()]

    def a_result(self):
        return self.random.choice(outside_drafts(self.results()))

    def a_result_to_harm(self):
        self.note_lost_receipts([path := self.a_result()])
        return path

    def note_lost_receipts(self, paths):
        """No run may remove those results after that, even if the settings no longer make them."""
        for path in paths:
            name = str(path.relative_to(self.project.results))
            if name.startswith("receipts/") and (
                receipt := read_receipt(path, self.project.results)
            ):
                self.without_receipt |= {name, *receipt["files"]}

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
        (path := self.a_result_to_harm()).unlink()
        return path

    def a_part(self):
        return f"results/{PARTS[self.random.choice(sorted(PARTS.keys() - self.off))]}"

    def build_a_part(self):
        self.run(part := self.a_part())
        return part

    def outdate_a_result_that_nobody_asks_for(self):
        self.run("results/dictionaries/spare.txt")
        return self.write("spare.txt")

    def lose_snakemakes_records(self):
        shutil.rmtree(self.project.folder / ".snakemake", ignore_errors=True)

    def restore_the_results_with_new_dates(self):
        now = time.time()
        for path in self.project.results.rglob("*"):
            os.utime(path, (now, now), follow_symlinks=False)

    def plant(self, path, start=b""):
        content = b"%s\n%s, number %d\n" % (start, MARK, len(self.planted))
        self.planted[content] = self.project.write(path, content)
        return path

    def plant_in_place_of_a_result(self):
        return self.plant(self.a_result_to_harm())

    def add_to_a_result(self):
        path = self.a_result_to_harm()
        return self.plant(path, path.read_bytes())

    def plant_beside_a_result(self):
        return self.plant(self.a_result().with_name(f"{len(self.planted)}.txt"))

    def plant_hidden_files(self):
        folders = [each for name in FOLDER_OUTPUTS for each in self.project.results.glob(name)]
        folders = outside_drafts(folders)
        for folder in self.random.sample(folders, min(3, len(folders))):
            self.plant(folder / self.random.choice(["", ".git"]) / f".{len(self.planted)}")

    def edit_a_result_twice(self):
        self.run(part := "results/dictionaries/mine.txt")
        for _ in range(2):
            self.plant(part)
            self.run(part)

    def link_a_result_to_a_file(self):
        path, target = self.a_result_to_harm(), self.plant(self.elsewhere())
        path.unlink()
        return self.link(path, target)

    def move_a_folder_and_link_it(self):
        folders = {path.parent for path in self.results()} - {self.project.results}
        path, target = self.random.choice(outside_drafts(folders)), self.elsewhere()
        if not any(map(os.path.islink, path.rglob("*"))):
            self.note_lost_receipts(path.rglob("*.json"))
            return self.link(path, path.rename(target))
        return None

    def elsewhere(self):
        (self.project.folder / "elsewhere").mkdir(exist_ok=True)
        return self.project.folder / "elsewhere" / str(len(self.links))

    def link(self, path, target):
        path.symlink_to(target)
        self.links.add(target)
        files = filter(is_plain_file, [target, *target.rglob("*")])
        self.behind_links |= {file: file.read_bytes() for file in files}
        return path

    def have_words_refused(self):
        self.project.write("words.txt", "año\nniño\n")
        more = (self.project.folder / "more.txt").read_bytes()
        self.project.write("more.txt", "año\n")
        target = "results/dictionaries/mine.txt" if "firmware" in self.off else "firmware"
        assert self.run(target, check=False).returncode
        assert "firmware" in self.off or not (self.project.results / "firmware.hex").exists()
        self.project.write("more.txt", more)
        self.write("words.txt")

    def force_a_run(self):
        flag = self.random.choice(["--force", "--forceall"])
        self.run(part := self.a_part(), flag)
        return part, flag

    def kill_a_run(self):
        """As the chosen job ends, which is when its outputs move."""
        run = subprocess.Popen(
            [sys.executable, "-m", "wordkiln", "run", "--verbose", "--forcerun", "dictionary"],
            cwd=self.project.folder,
            env=os.environ | self.environment,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        jobs, delay = self.random.randint(1, 4), self.random.uniform(0, 1.5)
        with run.stderr, contextlib.suppress(ProcessLookupError):
            starts = (line for line in run.stderr if line.startswith(b"Execute "))
            list(zip(range(jobs), starts, strict=False))
            time.sleep(delay)
            os.killpg(run.pid, signal.SIGKILL)
        run.wait()
        self.check_that_nothing_is_lost()
        return jobs, delay

    def run_without_the_captures(self):
        if "ruzzle" not in self.off:
            self.run(table := "results/ruzzle/boards.parquet")
            before = (self.project.folder / table).read_bytes()
            away = (self.project.folder / "captures").rename(self.project.folder / "unmounted")
            self.run(table, "--force")
            away.rename(self.project.folder / "captures")
            assert (self.project.folder / table).read_bytes() == before

    def work(self):
        """A few edits, and then files of their own, runs of every kind and more edits, mixed."""
        edits = [self.change_a_setting, self.move_an_older_file_in, self.edit_a_file]
        others = [self.switch_a_stage, self.remove_a_capture, self.remove_a_result]
        others += [self.restore_the_results_with_new_dates, self.run_without_the_captures, *edits]
        later = [self.build_a_part, self.lose_snakemakes_records, *self.random.sample(others, 4)]
        later += [self.outdate_a_result_that_nobody_asks_for, self.edit_a_result_twice]
        later += [self.have_words_refused, self.force_a_run, self.kill_a_run]
        plants = [self.plant_in_place_of_a_result, self.add_to_a_result, self.plant_beside_a_result]
        plants += [self.plant_hidden_files, self.link_a_result_to_a_file]
        later += [*plants, *plants, self.move_a_folder_and_link_it]
        for deed in [*edits[:2], *plants, *self.random.sample(later, len(later))]:
            self.deeds.append(deed.__name__)
            self.deeds[-1] += f" {deed() or ''}"


def outside_drafts(paths):
    """A killed job may leave one, and the manual says that what it holds is wordkiln's."""
    return sorted(path for path in paths if ".partial/" not in f"{path}/")


def is_plain_file(path):
    return path.is_file() and not path.is_symlink()
