"""The record of a chip's tools, as tools come and go."""

import pytest

from wordkiln.core.errors import UserError
from wordkiln.library.targets.gameboy.rig import GameBoyRig
from wordkiln.pipeline.tools import fetch_tools, have_tools_changed


@pytest.fixture
def rig(monkeypatch, tmp_path):
    """On a machine with no compiler, no simulator and no way to fetch either."""
    for name in ("PATH", "WORDKILN_CACHE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(GameBoyRig, "simulator", "no_such_simulator")
    return GameBoyRig()


def install_compiler(folder, version):
    (folder / "sdcc").write_text(f"#!/bin/sh\necho {version}\n")
    (folder / "sdcc").chmod(0o755)


def test_each_new_tool_outdates_the_record_once(rig, tmp_path, monkeypatch):
    record = tmp_path / "tools.json"
    fetch_tools(rig, record, needs_compiler=False)
    assert not have_tools_changed(rig, record)
    for install in (
        lambda: install_compiler(tmp_path, "4.2"),
        lambda: monkeypatch.setattr(GameBoyRig, "simulator", "json"),
        lambda: install_compiler(tmp_path, "4.3"),
    ):
        install()
        assert have_tools_changed(rig, record)
        fetch_tools(rig, record, needs_compiler=False)
        assert not have_tools_changed(rig, record)
    (tmp_path / "sdcc").unlink()
    assert not have_tools_changed(rig, record)


def test_a_missing_compiler_stops_only_a_run_that_needs_it(rig, tmp_path, caplog):
    fetch_tools(rig, tmp_path / "tools.json", needs_compiler=False)
    assert "predicted, not measured. The simulator" in caplog.text
    with pytest.raises(UserError, match="apt-get install sdcc"):
        fetch_tools(rig, tmp_path / "tools.json", needs_compiler=True)


def test_a_record_from_an_older_release_is_no_fault(rig, tmp_path):
    (tmp_path / "tools.json").write_text('{"avr_gcc": "5.4.0", "simavr": true}')
    assert not have_tools_changed(rig, tmp_path / "tools.json")
