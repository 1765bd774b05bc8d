"""The recorded releases: a folder each, which `record.py` fills once and nobody edits after."""

from pathlib import Path

from tests.release.probes import api, commands, results, settings

FOLDER = Path(__file__).parent
RELEASES = sorted(FOLDER.glob("[0-9]*"))
# Each takes an empty project and a release's folder.
QUICK_PROBES = (api.signatures, commands.flags, settings.settings, settings.languages)
SLOW_PROBES = (
    api.returned_values,
    api.c_api,
    commands.outputs,
    commands.rules,
    results.results_on_demand,
)
# The best streak in the recorded EEPROM, and in the browser's recorded copy.
STREAK = 3


def facts_file(release, probe):
    return release / "facts" / f"{probe.__name__}.txt"
