"""Whatever a user does between runs, none of their bytes is lost, and a whole run ends with the
results of a build from nothing."""

import re
import shutil

import pytest

from tests.pipeline.random_user import LostError, User
from tests.system.sample import digests

# Snakemake's empty stamps, and the receipts that hold a digest of a folder with the user's files.
NOT_COMPARED = re.compile(r".*_timestamp$|receipts/(ruzzle/boards|report/ruzzle|settings)")
WAYS_TO_TURN_THE_GUARD_OFF = {
    "Snakemake clears outputs": (
        "run.py",
        "workflow.replace_removal(guard.clear, guard.clear_log)",
    ),
    "nothing is set aside": ("guard.py", "shutil.move(path, kept)"),
}


@pytest.fixture(scope="module")
def built(make_project):
    User(project := make_project(), seed=0).set_up()
    project.run()
    return project


@pytest.fixture
def copy(built, project):
    shutil.copytree(built.folder, project.folder, dirs_exist_ok=True)
    return project


def comparable(user, left_out=()):
    names = [str(path.relative_to(user.project.results)) for path in user.results()]
    found = digests(user.project.results)
    return {
        name: found[name] for name in names if name not in left_out and not NOT_COMPARED.match(name)
    }


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(0, marks=pytest.mark.slow),
        *(pytest.param(seed, marks=pytest.mark.system) for seed in range(1, 21)),
    ],
)
def test_random_edits(copy, make_project, seed):
    user = User(copy, seed)
    user.work()
    user.run()
    found = comparable(user)

    fresh = User(make_project(), seed)
    made = shutil.ignore_patterns("results", "logs", ".snakemake", "elsewhere")
    shutil.copytree(copy.folder, fresh.project.folder, ignore=made, dirs_exist_ok=True)
    fresh.run()
    # A result that the settings no longer ask for may stay, if asking for it gives the same.
    extra = found.keys() - comparable(fresh).keys()
    spared = extra & user.without_receipt
    extra -= spared
    if asked := [name for name in extra if not re.search("^receipts/|/(figures|captures)/", name)]:
        fresh.run(*(f"results/{name}" for name in asked))
    assert comparable(user, spared) == comparable(fresh, spared), "\n".join(user.deeds)
    assert not copy.planned(), "\n".join(user.deeds)


@pytest.mark.system
@pytest.mark.parametrize("way", WAYS_TO_TURN_THE_GUARD_OFF)
def test_without_the_guard_a_file_is_lost(copy, checkout, way):
    name, line = WAYS_TO_TURN_THE_GUARD_OFF[way]
    module = checkout / "src/wordkiln/pipeline" / name
    module.write_text(module.read_text().replace(line, "pass"))
    with pytest.raises(LostError):
        User(copy, seed=0, PYTHONPATH=str(checkout / "src")).work()
