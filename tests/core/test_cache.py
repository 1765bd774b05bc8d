import hashlib
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.staging import staged
from wordkiln.core.tools import debian
from wordkiln.core.tools.download import download

CONTENT = b"cat\ndog\n" * 1000
SHA256 = hashlib.sha256(CONTENT).hexdigest()


def test_a_download_is_fetched_once(server):
    server.files["/w.txt"] = CONTENT
    for _ in range(2):
        assert download(f"{server.url}/w.txt", SHA256).read_bytes() == CONTENT
    assert server.requests == 1


def test_a_download_cut_short_is_not_kept(server):
    server.files["/w.txt"] = CONTENT
    server.cut_after = 100
    with pytest.raises(UserError, match="stopped after 100 of 8,000 bytes"):
        download(f"{server.url}/w.txt", SHA256)
    server.cut_after = None
    assert download(f"{server.url}/w.txt", SHA256).read_bytes() == CONTENT


def test_other_bytes_are_refused(server):
    server.files["/w.txt"] = b"something else"
    with pytest.raises(UserError, match=f"not {SHA256}"):
        download(f"{server.url}/w.txt", SHA256)


def test_users_of_one_cache_share_one_build(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDKILN_CACHE", str(tmp_path))
    (tmp_path / ".tool.partial").mkdir()
    (tmp_path / ".tool.partial/left by a killed run").touch()
    builds = []

    def build(folder):
        builds.append(folder)
        time.sleep(0.05)
        (folder / "whole").touch()

    with ThreadPoolExecutor(4) as pool:
        seen = pool.map(lambda _: [f.name for f in cached("tool", build).iterdir()], range(4))
        assert list(seen) == [["whole"]] * 4
    assert len(builds) == 1


def test_a_failed_write_leaves_the_old_file_alone(tmp_path):
    target = tmp_path / "result.txt"
    target.write_text("old")

    def write_half():
        with staged(target) as draft:
            draft.write_text("ne")
            raise OSError("no space")

    with pytest.raises(OSError, match="no space"):
        write_half()
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("result.txt", "old")]


def test_a_package_that_apt_cannot_find_is_blamed_on_the_failed_update(project, monkeypatch):
    script = """#!/bin/sh
    case "$*" in *update) echo 'E: The list has expired.';; *) echo 'E: No kiln.';; esac >&2
    exit 100"""
    for name in ("apt-get", "dpkg-deb"):
        project.write(f"bin/{name}", script).chmod(0o755)
    monkeypatch.setenv("PATH", str(project.folder / "bin"))
    monkeypatch.setenv("WORDKILN_CACHE", str(project.folder / "cache"))
    with pytest.raises(UserError, match=r"apt says: E: The list has expired\. E: No kiln"):
        debian.unpack("kiln")
