"""The recorded releases: a folder each, which `record.py` fills once and nobody edits after.

A program that follows a release's user docs keeps working; every other name is free to change, and
gets no shim. What users stored with a release opens whole in every later one:

- from 0.1.0, the settings, language files, results and the anagram game's EEPROM;
- from 0.2.0, also receipts, game files, hangman's EEPROM and the pages' browser storage.

So a record holds only what its release's manual and `--help` show, and what its users stored.
"""

from pathlib import Path

from tests.release.probes import api, commands, results, settings

FOLDER = Path(__file__).parent
RELEASES = sorted(FOLDER.glob("[0-9]*"))
# Each takes an empty project.
PROBES = (
    api.signatures,
    api.returned_values,
    commands.flags,
    commands.outputs,
    commands.rules,
    results.results_on_demand,
)
# Each takes a release's folder too, and tries the files that its users could have written.
FILE_PROBES = (settings.settings, settings.languages, settings.games, api.c_api, api.js_api)
# The best streak in each recorded EEPROM, and in the browser's recorded copy.
STREAK = 3


def facts_file(release, probe):
    return release / "facts" / f"{probe.__name__}.txt"


def releases_with(probe):
    """A probe of something new has no facts in the releases before it."""
    return [release for release in RELEASES if facts_file(release, probe).exists()]
