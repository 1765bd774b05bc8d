import pytest


@pytest.fixture(scope="session")
def scowl50(reference):
    return (reference / "words/scowl50.txt").read_text().split()


@pytest.fixture(scope="session")
def enable(reference):
    return (reference / "words/enable1.txt").read_text().split()
