"""play.html in Debian's Firefox, in real time. Playwright drives only its own build of that."""

import shutil

import pytest

from tests.stages.firmware.page.conftest import WORDS
from tests.stages.firmware.player import Player
from tests.stages.firmware.visitor import IDS

pytestmark = pytest.mark.slow

# Marionette turns off updates and telemetry, and with no names resolved nothing else calls out.
PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
# The page's import map serves only the page's own scripts.
EXPOSE = """const textContent = 'window.play = import("#handheld/play.js")';
    document.body.append(Object.assign(document.createElement("script"), { textContent }));
"""
WAIT = """const [seconds, done] = arguments;
    const { machine } = await window.play;
    const end = machine.seconds + seconds;
    while (machine.seconds < end || !machine.atRest) await new Promise(requestAnimationFrame);
    const rows = document.getElementById("lcd-text").textContent.split("\\n");
    done([rows, Number(lcd.dataset.cursor)]);
"""


class FirefoxVisitor(Player):
    def __init__(self, firefox, path):
        self.firefox = firefox
        firefox.navigate(path.as_uri())
        firefox.execute_script(EXPOSE, sandbox=None)
        self.wait(0.3)

    def press(self, button):
        self.firefox.find_element("css selector", IDS[button]).click()
        self.wait(0.1)

    def wait(self, seconds):
        script = f"(async () => {{ {WAIT} }})()"
        self.rows, self.cursor = self.firefox.execute_async_script(script, [seconds], sandbox=None)


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr")):
        pytest.skip("firefox-esr is not on PATH")
    from marionette_driver.marionette import Marionette

    firefox = Marionette(
        app="fxdesktop",
        bin=program,
        port=0,
        headless=True,
        prefs=PREFERENCES,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "gecko.log"),
    )
    try:
        firefox.start_session()
        yield firefox
    finally:
        firefox.cleanup()


def test_a_round_is_won_and_the_record_is_kept(firefox, write_page):
    assert FirefoxVisitor(firefox, write_page()).win(WORDS)[1:] == ("yes", 100, 1)
    assert firefox.find_element("id", "state").get_property("textContent").startswith("Correct!")
    assert FirefoxVisitor(firefox, write_page()).bottom == "wordkiln best  1"
