import pytest

from wordkiln.words.language import built_in_languages, load_language
from wordkiln.words.licences import Licence, joined, notices, package_licence, stated_in


@pytest.mark.parametrize(
    ("terms", "is_gpl"),
    [
        ("GPL-2.0-or-later", True),
        ("GPL 2 or later", True),
        ("GPL-2.0 or AGPL-3.0", True),
        ("LGPL-3.0", False),
        ("GPL-2.0 or MPL-1.1", False),
    ],
)
def test_a_list_is_under_the_gpl_if_there_is_no_other_choice(terms, is_gpl):
    assert Licence("a list", terms).is_gpl == is_gpl


def test_every_built_in_licence_can_be_read_back(tmp_path):
    for language in built_in_languages().values():
        for part in language.lexicon_parts:
            (file := tmp_path / "notices.txt").write_text(f"{package_licence(part)}\n")
            assert f"{part['package']}, licence: {part['licence']}." in stated_in([file])


def test_joined_notices_hold_each_source_once(tmp_path):
    files = [tmp_path / "dictionary.txt", tmp_path / "lexicon.txt"]
    files[0].write_text(notices(load_language("de"), ["© Björn\n"]), "utf-8")
    files[1].write_text("© Björn\n", "utf-8")
    assert joined(files) == files[0].read_text("utf-8")
