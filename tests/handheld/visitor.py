"""Plays play.html in a real browser."""

from tests.handheld.player import GREEN, RED, Player

IDS = {RED: "#red", GREEN: "#green"}
KEYS = {RED: "r", GREEN: "g"}


class Visitor(Player):
    def __init__(self, browser, path, device="mouse"):
        self.device, self.address = device, path.as_uri()
        self.page = browser.new_page(has_touch=device == "touch")
        self.faults = []
        self.page.on("console", lambda message: self.faults.append(message.text))
        self.page.on("pageerror", lambda error: self.faults.append(error))
        own = (self.address, "data:")
        self.page.on("request", lambda r: r.url.startswith(own) or self.faults.append(r.url))
        self.open()

    def open(self):
        self.page.goto(self.address)
        self.page.evaluate("async () => { window.play = await import('#handheld/play.js'); }")
        self.wait(0.3)

    def press(self, button):
        if self.device == "keyboard":
            self.page.keyboard.press(KEYS[button])
        else:
            (self.page.tap if self.device == "touch" else self.page.click)(IDS[button])
        self.wait(0.2)

    def wait(self, seconds):
        """In the chip's time, which falls behind on a loaded machine."""
        end = self.page.evaluate("play.machine.cpu.cycles") + seconds * 16e6
        self.page.wait_for_function(f"play.machine.cpu.cycles >= {end}")

    @property
    def rows(self):
        return self.page.text_content("#lcd-text").split("\n")

    @property
    def cursor(self):
        return int(self.page.get_attribute("#lcd", "data-cursor"))

    def dark_pixels(self):
        return self.page.evaluate("""() => {
            const copy = new OffscreenCanvas(lcd.width, lcd.height).getContext("2d");
            copy.drawImage(lcd, 0, 0);
            const { data } = copy.getImageData(0, 0, lcd.width, lcd.height);
            return data.filter((level, at) => at % 4 === 1 && level < 60).length;
        }""")
