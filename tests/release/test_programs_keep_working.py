"""The first promise: a program that follows a release's user docs keeps working.

A failure lists what was lost. Restore it; do not edit the release's facts.
"""

import pytest

from tests.release.probes.results import sample_results
from tests.release.releases import FILE_PROBES, PROBES, RELEASES, facts_file, releases_with

QUICK_PROBES = {"signatures", "flags", "settings", "languages", "games"}
# Defaults that differ from a release's on purpose: how a fact ended then, and how it ends today.
INTENDED_CHANGES = {
    # The default game is for children.
    "dictionaries.conundrum.blocklist = true": 'dictionaries.conundrum.blocklist = "children"',
    # SCOWL spells cafe and cliche with accents. Users' own lists are read as they were.
    'dictionaries.standard.accents = "drop"': 'dictionaries.standard.accents = "fold_scowl"',
    'dictionaries.conundrum.accents = "drop"': 'dictionaries.conundrum.accents = "fold_scowl"',
}


def as_intended(fact):
    place, colon, statement = fact.partition(": ")
    return place + colon + INTENDED_CHANGES.get(statement, statement)


def check_nothing_is_lost(release, probe, facts):
    promised = set(facts_file(release, probe).read_text(encoding="utf-8").splitlines())
    assert promised
    facts = set(facts)
    lost = sorted(fact for fact in promised - facts if as_intended(fact) not in facts)
    assert not lost, "\n".join([f"No longer true, as it was in {release.name}:", *lost])


def test_no_probe_or_record_goes_unchecked():
    """A renamed probe would otherwise pass for a new one, with nothing to meet."""
    probes = {probe.__name__ for probe in (*PROBES, *FILE_PROBES, sample_results)}
    recorded = [{file.stem for file in (each / "facts").iterdir()} for each in RELEASES]
    assert all(names <= probes for names in recorded)
    assert recorded[-1] == probes


def case(probe, *arguments):
    marks = () if probe.__name__ in QUICK_PROBES else pytest.mark.slow
    name = "-".join([probe.__name__, *(each.name for each in arguments)])
    return pytest.param(probe, *arguments, marks=marks, id=name)


@pytest.mark.parametrize("probe", [case(probe) for probe in PROBES])
def test_what_held_in_a_release_still_holds(probe, project):
    facts = set(probe(project))
    for release in releases_with(probe):
        check_nothing_is_lost(release, probe, facts)


@pytest.mark.parametrize(
    ("probe", "folder"),
    [case(probe, folder) for probe in FILE_PROBES for folder in releases_with(probe)],
)
def test_a_releases_files_mean_what_they_did(probe, folder, project):
    check_nothing_is_lost(folder, probe, probe(project, folder))


@pytest.mark.slow
def test_every_result_is_where_it_was_with_its_columns_and_keys(release, built_sample):
    check_nothing_is_lost(release, sample_results, sample_results(built_sample))
