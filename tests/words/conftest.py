import pytest


@pytest.fixture
def save(tmp_path):
    def saved(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return saved
