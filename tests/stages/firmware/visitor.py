"""Plays play.html in Chromium."""

from functools import cached_property

from tests.stages.firmware.player import GREEN, RED, Player

IDS = {RED: "#red", GREEN: "#green"}
KEYS = {RED: "ArrowRight", GREEN: "ArrowDown"}
# Frames come only when a test asks for them, so a loaded machine cannot make a press a long one.
STEPPED_FRAMES = """{
    let now = 0, waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.advance = (seconds) => {
        for (const end = now + 1000 * seconds; now < end; ) {
            now = Math.min(end, now + 40);
            waiting.splice(0).forEach((callback) => callback(now));
        }
    };
}"""


class Visitor(Player):
    def __init__(self, browser, path, device="mouse", script=""):
        """`browser` may be a context, whose pages share their storage. `script` runs first."""
        self.page = browser.new_page()
        self.page.add_init_script(STEPPED_FRAMES + script)
        self.faults = []
        self.page.on("console", lambda message: self.faults.append(message.text))
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("request", self._note_request)
        self.go_to(path, device)

    def _note_request(self, request):
        if not request.url.startswith((self.address, "data:")):
            self.faults.append(request.url)

    def go_to(self, path, device):
        self.device, self.address, self.down = device, path.as_uri(), 0
        self.open()

    def open(self):
        self.page.goto(self.address)
        self.page.evaluate("async () => { window.play = await import('#handheld/play.js'); }")
        self.wait(0.4)

    def set_buttons(self, down):
        for button in (RED, GREEN):
            if (down ^ self.down) & button:
                getattr(self, f"_use_{self.device}")(button, bool(down & button))
        self.down = down

    def press(self, button, seconds=0.06):
        super().press(button, seconds)
        self.wait(0.04)

    def wait(self, seconds):
        self.rows, self.cursor = self.page.evaluate(
            """(seconds) => {
                advance(seconds);
                const rows = document.getElementById("lcd-text").textContent.split("\\n");
                return [rows, lcd.dataset.cursor ? Number(lcd.dataset.cursor) : null];
            }""",
            seconds,
        )

    def tap(self, letters):
        """The first key of each that can be chosen, or else one that cannot. No time passes."""
        for letter in letters.upper():
            keys = self.page.locator("#letters button", has_text=letter)
            free = keys.and_(self.page.locator("[aria-disabled=false]"))
            (free if free.count() else keys).first.tap(force=True)
        self.wait(0)

    def type(self, text):
        self.page.keyboard.type(text)
        self.wait(0)

    @property
    def word(self):
        """As the page has it in ordinary type."""
        return self.page.text_content("#word")

    def centre(self, selector):
        box = self.page.locator(selector).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def _use_keyboard(self, button, is_down):
        (self.page.keyboard.down if is_down else self.page.keyboard.up)(KEYS[button])

    def _use_mouse(self, button, is_down):
        if is_down:
            self.page.mouse.move(**self.centre(IDS[button]))
        (self.page.mouse.down if is_down else self.page.mouse.up)()

    def _use_touch(self, button, is_down):
        """Each button has a finger of its own."""
        finger = {"id": button, **self.centre(IDS[button])}
        event = {"type": "touchStart" if is_down else "touchEnd", "touchPoints": [finger]}
        self.devtools.send("Input.dispatchTouchEvent", event)

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def cell_pixels(self, row, column):
        """The eight rows of a cell as they are on the canvas, five bits each."""
        return bytes(
            self.page.evaluate(
                """([row, column]) => {
                const copy = new OffscreenCanvas(lcd.width, lcd.height).getContext("2d");
                copy.drawImage(lcd, 0, 0);
                const { data } = copy.getImageData(0, 0, lcd.width, lcd.height);
                const at = (dots) => Math.floor((dots + 4.4) * lcd.height / 25);
                const isDark = (x, y) =>
                    data[4 * (at(9 * row + y) * lcd.width + at(6 * column + x)) + 1] < 60;
                return [0, 1, 2, 3, 4, 5, 6, 7].map((y) =>
                    [0, 1, 2, 3, 4].reduce((bits, x) => 2 * bits + isDark(x, y), 0));
            }""",
                [row, column],
            )
        )
