"""Whole runs that meet a user's files."""

import shutil

import pytest

from tests.system.sample import digests

ONLY = {"standard": None, "conundrum": None}


@pytest.fixture
def small(project):
    project.write("w.txt", "cat\ndog\nact\n")
    project.configure(dictionaries=ONLY | {"mine": {"files": "w.txt", "language": "en"}})
    return project


@pytest.mark.parametrize(
    ("results", "named"),
    [
        ("results", "results/dictionaries/mine.txt"),
        ("out", "{folder}/out/dictionaries/mine.txt"),
        pytest.param("out", "<results>/dictionaries/mine.txt", marks=pytest.mark.slow),
        pytest.param("out", "link.txt", marks=pytest.mark.slow),
        pytest.param(".", "./dictionaries/mine.txt", marks=pytest.mark.slow),
    ],
)
def test_an_input_that_is_also_an_output_is_refused(project, results, named):
    mine = project.write(f"{results}/dictionaries/mine.txt", "My only list\n")
    (project.folder / "link.txt").symlink_to(mine)
    project.configure(
        pathvars={"results": results},
        dictionaries=ONLY | {"mine": {"files": named.format(folder=project.folder)}},
    )
    refused = project.run(check=False)
    assert refused.returncode == 1
    (line,) = refused.stdout.splitlines()
    assert "is an input, and" in line
    assert mine.read_text() == "My only list\n"
    assert not (project.folder / "logs").exists()


def test_a_list_of_ones_own_in_another_dictionarys_place_is_refused(small):
    theirs = small.write(path := "results/dictionaries/mine.txt", "emu\n")
    small.configure(dictionaries=small.settings["dictionaries"] | {"other": {"files": path}})
    assert "If you mean the result, delete it." in small.run(check=False).stdout
    theirs.unlink()
    assert small.planned()["dictionary"] == 2


@pytest.mark.slow
@pytest.mark.parametrize("results", ["results", "."])
def test_a_page_of_ones_own_is_moved_and_the_run_says_so(small, results):
    small.configure(pathvars={"results": results})
    small.write(f"{results}/index.html", "my page")
    assert "edited/index.html." in small.run().stdout
    assert (small.folder / results / "edited/index.html").read_text() == "my page"
    assert "Nothing to be done" in small.run(f"{results}/index.html").stdout

    small.write(f"{results}/summary.md", "my summary")
    small.run("--delete-all-output")
    assert (small.folder / results / "summary.md").read_text() == "my summary"
    assert not (small.folder / results / "index.html").exists()


@pytest.mark.slow
def test_a_makers_project_outlasts_refused_words_and_the_old_hex_does_not(small):
    small.configure(firmware={"dictionary": "mine", "codec": "raw"})
    small.run("results/firmware.hex")
    head = small.write("results/firmware/project/.git/HEAD", "ref: refs/heads/main\n")
    small.write("results/firmware/project/platformio.ini", "; mine\n")

    small.write("w.txt", "año\nniño\n")
    refused = small.run("results/dictionaries/mine.txt", check=False)
    assert refused.returncode == 1
    assert "Removing results/firmware.hex" in refused.stdout
    assert not (small.results / "firmware.hex").exists()

    small.write("w.txt", "cat\nrat\n")
    assert "upload" in small.run("firmware").stdout
    assert head.read_text() == "ref: refs/heads/main\n"
    assert (small.results / "edited/firmware/project/platformio.ini").read_text() == "; mine\n"
    assert small.planned("firmware", "--force")["firmware_build"] == 1

    small.write("maze.txt", "no maze")
    small.configure(pacman={"mazes": ["maze.txt"]})
    assert "The job pacman" in small.run("firmware", "pacman", check=False).stdout
    assert (small.results / "firmware.hex").exists()


@pytest.mark.slow
def test_results_stay_while_their_captures_folder_is_missing(small):
    small.configure(ruzzle={"dictionary": "mine", "captures": "drive/captures"})
    small.write("drive/captures/b.txt", "CATS EFGH IJKL MNOP")
    small.write("drive/captures/A.txt", "DOGS EFGH IJKL MNOP")
    small.run()
    before = digests(small.results)

    shutil.rmtree(small.folder / "drive")
    for flags in ((), ("--forceall",)):
        assert "drive/captures is missing" in small.run(*flags).stdout
        assert digests(small.results) == before

    (small.folder / "drive/captures").mkdir(parents=True)
    small.run()
    assert not list(small.results.glob("ruzzle/*/*"))
    assert not list(small.folder.glob(".snakemake/captures/*/*"))
