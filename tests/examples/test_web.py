"""The web page, served from a folder as its README says, in Chromium."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.accessibility import serious_faults
from tests.library.codecs.lists import wordlike
from wordkiln.cli.main import main
from wordkiln.core.bundle import ROOT


@pytest.mark.slow
def test_it_judges_and_completes_what_is_typed(browser, tmp_path):
    words = wordlike(3000, vowels="aeiouü")
    (tmp_path / "list.txt").write_text("\n".join(words), "utf-8")
    options = ["--target", "js", "--codec", "neural", "-o", str(tmp_path)]
    assert main(["embed", str(tmp_path / "list.txt"), *options]) == 0
    shutil.copy(ROOT / "examples/web/index.html", tmp_path)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    page = browser.new_page()
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()

    def shown(text):
        page.get_by_role("textbox").fill(text)
        return page.get_by_role("status").inner_text(), page.locator("li").all_inner_texts()

    def starting(text):
        return [word for word in words if word.startswith(text)][:10]

    word = starting("stü")[0]
    assert shown("") == ("Type any of 3,000 words.", words[:10])
    assert shown("s") == ("Not yet.", starting("s"))
    assert shown(word.upper()) == (f"Yes: it is word number {words.index(word)}.", starting(word))
    assert serious_faults(page) == []
    assert shown("<b>") == ("No word starts so.", [])
    page.close()
