import pytest

from wordkiln.cli.main import main


@pytest.fixture
def embed(tmp_path, monkeypatch, capsys):
    """Runs the command on some text, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(text, *arguments, folder="my lib"):
        (tmp_path / "list.txt").write_bytes(text.encode() if isinstance(text, str) else text)
        status = main(["embed", "list.txt", "-o", folder, *arguments])
        return status, "".join(capsys.readouterr())

    return run
