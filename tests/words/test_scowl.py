import hashlib
import tarfile

import pytest

from wordkiln.core.errors import UserError
from wordkiln.core.tools import debian
from wordkiln.stages.dictionaries.remedies import checked_scowl
from wordkiln.words import scowl as scowl_source
from wordkiln.words.dictionary import build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.scowl import find_scowl, scowl_sources

LISTS = {
    "english-words.10": "cat\ncat's\ncafé\nOK\n",
    "english-words.50": "cat\nyak\n",
    "english-upper.10": "Paris\n",
    "english-abbreviations.10": "etc\n",
    "special-roman-numerals.35": "xiv\n",
    "american-words.10": "color\n",
    "british-words.10": "colour\n",
    "variant_1-words.10": "grey\n",
    "british_variant_2-words.10": "gaol\n",
}


@pytest.fixture
def release(tmp_path):
    """A small SCOWL, laid out and encoded as the release is."""
    final = tmp_path / "scowl" / "final"
    final.mkdir(parents=True)
    for name, text in LISTS.items():
        (final / name).write_text(text, encoding="latin-1")
    with tarfile.open(tmp_path / "scowl.tar.gz", "w:gz") as archive:
        archive.add(final.parent, "scowl-2020.12.07")
    return tmp_path


@pytest.fixture(scope="module")
def real_entries(tmp_path_factory):
    scowl = find_scowl()
    if not scowl.source.startswith("Debian"):
        pytest.skip("the figures are those of Debian's lists, which differ in three words")
    scowl.write(path := tmp_path_factory.mktemp("scowl") / "entries.parquet")
    return path


def build(entries, size, spelling, variants=0, **rules):
    sources = scowl_sources(entries, size, [spelling], variants)
    return build_dictionary("test", sources, Filter(blocklist=False, **rules))


def test_the_published_counts(real_entries):
    assert len(build(real_entries, 70, "american").words) == 111_567
    assert len(build(real_entries, 50, "british", min_length=9, max_length=9).words) == 8_995


def test_size_50_is_the_reference_list(real_entries, reference):
    expected = (reference / "words/scowl50.txt").read_text().split()
    assert build(real_entries, 50, "american").words == expected


def test_only_the_chosen_lists_are_taken(release):
    find_scowl(release / "scowl").write(entries := release / "entries.parquet")
    dictionary = build(entries, 50, "american")
    sizes = {word: origin.scowl_size for word, origin in dictionary.origins.items()}
    assert sizes == {"cat": 10, "color": 10, "yak": 50}
    assert [(entry.entry, entry.reason) for entry in dictionary.dropped] == [
        ("cat's", "apostrophe"),
        ("café", "outside_alphabet"),
        ("OK", "capital"),
        ("cat", "duplicate"),
    ]
    assert build(entries, 35, "british", variants=2).words == ["cat", "colour", "gaol"]
    assert build(entries, 35, "american", variants=1).words == ["cat", "color", "grey"]


def test_the_hash_follows_the_words_and_not_their_packing(release):
    def hash_of(name):
        return find_scowl(release / name).record()["sha256"]

    original = hash_of("scowl.tar.gz")
    changed = release / "scowl/final/english-words.10"
    changed.write_text(LISTS[changed.name], encoding="utf-8")
    assert hash_of("scowl") == hash_of("scowl/final") == original
    changed.write_text("dog\n")
    assert hash_of("scowl") != original


def test_off_debian_the_release_is_downloaded(release, server, monkeypatch):
    tarball = (release / "scowl.tar.gz").read_bytes()
    monkeypatch.setattr(debian, "has_apt", lambda: False)
    monkeypatch.setattr(scowl_source, "SYSTEM_ROOT", release)
    monkeypatch.setattr(scowl_source, "TARBALL_SHA256", hashlib.sha256(tarball).hexdigest())
    monkeypatch.setattr(scowl_source, "TARBALL_URL", f"{server.url}/scowl.tar.gz")
    with pytest.raises(UserError, match=r"404.*apt-get install scowl.*scowl_path"):
        checked_scowl(None)
    server.files["/scowl.tar.gz"] = tarball
    assert "café" in find_scowl().lists["english-words.10"]


def test_a_wrong_path_says_what_was_expected(release):
    with pytest.raises(UserError, match="not a folder or a whole tarball"):
        find_scowl(release / "scowl/final/english-words.10")
    (release / "empty").mkdir()
    with pytest.raises(UserError, match=r"english-words\.10"):
        find_scowl(release / "empty")
