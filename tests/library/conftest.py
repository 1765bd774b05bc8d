import pytest

from wordkiln.cli.main import main
from wordkiln.library.targets.chip import ChipTarget

HAS_TOOLS = ChipTarget.has_tools


@pytest.fixture(autouse=True)
def no_chip_tools(monkeypatch):
    """`embed` measures with whatever is installed, so a test sees none unless it asks."""
    monkeypatch.setattr(ChipTarget, "has_tools", lambda _: False)


@pytest.fixture(autouse=True)
def quick_starts(monkeypatch):
    """A library has no heap to leak and no network, so its programs need prepare for neither."""
    monkeypatch.setenv("ASAN_OPTIONS", "detect_leaks=0:handle_sigill=1:handle_sigtrap=1")
    monkeypatch.delenv("NODE_EXTRA_CA_CERTS", raising=False)


@pytest.fixture
def with_avr_tools(no_chip_tools, monkeypatch):
    """Those that are installed, or else the cache's, where `embed` would not look."""
    monkeypatch.setattr(ChipTarget, "has_tools", lambda target: target.rig.family == "AVR")


@pytest.fixture
def with_tools_on_path(no_chip_tools, monkeypatch):
    """For a test that sets PATH itself."""
    monkeypatch.setattr(ChipTarget, "has_tools", HAS_TOOLS)


@pytest.fixture
def embed(tmp_path, monkeypatch, capsys):
    """Runs the command on some text, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(text, *arguments, folder="my lib"):
        (tmp_path / "list.txt").write_bytes(text.encode() if isinstance(text, str) else text)
        status = main(["embed", "list.txt", "-o", folder, *arguments])
        return status, "".join(capsys.readouterr())

    return run
