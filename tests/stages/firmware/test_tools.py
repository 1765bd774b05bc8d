"""Finding the compiler, the simulator and avr8js on machines that lack them."""

import pytest

from wordkiln.core.errors import UserError
from wordkiln.library.targets.avr import rig, toolchain
from wordkiln.stages.firmware import avr8js


@pytest.fixture
def bare_machine(monkeypatch, tmp_path):
    """Nothing on PATH but what a test puts there, so no apt, and an empty cache."""
    for name in ("PATH", "PLATFORMIO_CORE_DIR", "WORDKILN_CACHE"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


def install(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def test_a_missing_compiler_is_named_with_the_line_that_installs_it(bare_machine):
    with pytest.raises(UserError, match="apt install gcc-avr avr-libc"):
        toolchain.avr_toolchain.__wrapped__()


def test_platformios_compiler_stands_in_for_a_broken_one_on_path(bare_machine):
    install(bare_machine / "avr-gcc", "exit 1")
    for tool in ("avr-gcc", "avr-size"):
        install(bare_machine / "packages/toolchain-atmelavr/bin" / tool, "echo from PlatformIO")
    assert toolchain.avr_toolchain.__wrapped__().version() == "from PlatformIO"


def test_a_missing_simulator_is_named(bare_machine, monkeypatch):
    monkeypatch.setattr(rig, "PREFIXES", ())
    with pytest.raises(UserError, match="install libsimavr2 libsimavr-dev"):
        rig.load_glue.__wrapped__()


def test_a_simulator_that_the_glue_does_not_suit_is_explained(monkeypatch, tmp_path):
    install(tmp_path / "cc", "echo 'no member named vcc' >&2; exit 1")
    monkeypatch.setenv("CC", str(tmp_path / "cc"))
    monkeypatch.setattr(
        "wordkiln.library.targets.bench.glue.cached", lambda _, build: build(tmp_path)
    )
    with pytest.raises(UserError, match="no member named vcc"):
        rig.load_glue.__wrapped__()


@pytest.mark.parametrize(
    ("npm", "message"),
    [
        (None, "install npm"),
        ("echo 'npm error code ENOTFOUND' >&2; exit 1", "cannot fetch.*ENOTFOUND"),
        ("echo something else > avr8js.tgz", "does not have sha256"),
    ],
)
def test_a_failed_fetch_of_avr8js_is_explained_and_not_kept(bare_machine, npm, message):
    if npm:
        install(bare_machine / "npm", npm)
    with pytest.raises(UserError, match=message):
        avr8js.avr8js_script()
    assert not list(bare_machine.rglob("*.tgz"))
