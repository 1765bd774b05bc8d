import re
import shutil
import threading
from collections import Counter
from functools import partialmethod
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import yaml
from hypothesis import settings

from tests.commands import run_module
from tests.system.sample import set_up_sample
from wordkiln.core.bundle import ROOT
from wordkiln.core.process import collect_garbage_seldom
from wordkiln.stages.catalog import STAGES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
collect_garbage_seldom()

REFERENCE = Path(__file__).resolve().parents[2] / "shared" / "reference"


def pytest_collection_modifyitems(items):
    """One worker takes all of a file, or all that use the sample, so that a build is made once."""
    items.sort(key=lambda item: item.path.name != "test_how_to.py")  # too long to leave until last
    for item in items:
        group = "sample" if "built_sample" in item.fixturenames else item.location[0]
        item.add_marker(pytest.mark.xdist_group(group))


class Project:
    """A user's folder, with every stage off until it is configured."""

    def __init__(self, folder):
        self.folder = folder
        self.results = folder / "results"
        self.settings = dict.fromkeys(STAGES.keys() - {"dictionaries"})
        folder.mkdir(exist_ok=True)
        self.configure()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def configure(self, **sections):
        self.settings |= sections
        self.write("config.yaml", yaml.safe_dump(self.settings))

    def _command(self, *command, check=True, **environment):
        result = run_module(list(map(str, command)), self.folder, environment)
        assert not check or result.returncode == 0, result.stdout
        return result

    wordkiln = partialmethod(_command, "wordkiln")
    snakemake = partialmethod(_command, "snakemake")
    run = partialmethod(_command, "wordkiln", "run")

    def planned(self, *targets, **environment):
        """How many jobs of each rule a run would start."""
        output = self.run("--dry-run", *targets, **environment).stdout
        return Counter(
            {rule: int(n) for rule, n in re.findall(r"^(?!total)(\w+) +(\d+)$", output, re.M)}
        )


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "my project")


@pytest.fixture
def checkout(tmp_path):
    """A copy of wordkiln to edit. Put its `src` on PYTHONPATH to run it."""
    copy = tmp_path / "checkout"
    for part in ("src", "web", "workflow", "profiles", "resources", "envs", "firmware"):
        shutil.copytree(ROOT / part, copy / part)
    shutil.copy(ROOT / "Snakefile", copy)
    return copy


@pytest.fixture(scope="session")
def make_project(tmp_path_factory):
    """For a fixture of wider scope, so that several tests can share one run."""
    return lambda: Project(tmp_path_factory.mktemp("shared") / "my project")


@pytest.fixture(scope="session")
def reference():
    if not REFERENCE.is_dir():
        pytest.skip("the reference data is not beside this checkout, in ../shared/reference")
    return REFERENCE


@pytest.fixture(scope="session")
def browser():
    """Playwright's handle on a headless Chromium."""
    from playwright.sync_api import sync_playwright

    # The shell, which is Playwright's own choice, opens a page in half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    if not (chromium := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A web server on the loopback address, and an empty cache to download into."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            web.requests += 1
            if (content := web.files.get(self.path)) is None:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            return self.wfile.write(content[: web.cut_after])

    monkeypatch.setenv("WORDKILN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as web:
        web.url = f"http://127.0.0.1:{web.server_port}"
        web.files, web.requests, web.cut_after = {}, 0, None
        threading.Thread(target=web.serve_forever, args=(0.01,), daemon=True).start()
        yield web
        web.shutdown()


@pytest.fixture(scope="session")
def built_sample(make_project):
    """A small project with every stage on, after an undisturbed run."""
    project = set_up_sample(make_project())
    project.run()
    return project
