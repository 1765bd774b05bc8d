"""The first promise: a program written against a release works in every later one.

A failure lists what was lost. Restore it; do not edit the release's facts.
"""

import pytest

from tests.release.probes.results import sample_results
from tests.release.releases import QUICK_PROBES, SLOW_PROBES, facts_file


def check_nothing_is_lost(release, probe, facts):
    promised = set(facts_file(release, probe).read_text(encoding="utf-8").splitlines())
    assert promised
    lost = sorted(promised - set(facts))
    assert not lost, "\n".join([f"No longer true, as it was in {release.name}:", *lost])


@pytest.mark.parametrize(
    "probe", [*QUICK_PROBES, *(pytest.param(each, marks=pytest.mark.slow) for each in SLOW_PROBES)]
)
def test_what_held_in_a_release_still_holds(release, probe, project):
    check_nothing_is_lost(release, probe, probe(project, release))


@pytest.mark.slow
def test_every_result_is_where_it_was_with_its_columns_and_keys(release, built_sample):
    check_nothing_is_lost(release, sample_results, sample_results(built_sample))
