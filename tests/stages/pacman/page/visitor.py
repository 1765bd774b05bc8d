"""Plays a maze's play.html in a real browser, on a clock that only the test moves."""

from copy import copy

NAMES = ["Crown", "Bow", "Topper", "Horns"]
HEADINGS = "ULDR"
SWIPES = {"U": (0, -40), "L": (-40, 0), "D": (0, 40), "R": (40, 0)}
ARROWS = dict(zip(HEADINGS, ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"], strict=True))
SCREENS = {"keyboard": {"width": 1280, "height": 720}, "touch": {"width": 390, "height": 750}}
# The page gets a refresh of the screen only from `refreshFor`. The date is its random seed.
SCREEN = """
let now = 0, asked = null;
Date.now = () => 1;
window.requestAnimationFrame = (callback) => (asked = callback);
window.refreshFor = (seconds, hertz) => {
    asked(now);
    for (let count = 0; count < Math.round(seconds * hertz); count++) asked((now += 1000 / hertz));
};
"""


class Visitor:
    def __init__(self, browser, path, device="keyboard", *, real_time=False, **options):
        self.device, self.address, self.real_time = device, path.as_uri(), real_time
        is_touch = device == "touch"
        options = {
            "viewport": SCREENS[device],
            "has_touch": is_touch,
            "is_mobile": is_touch,
        } | options
        self.faults = []
        self._open_tab(browser.new_context(**options))

    def another_tab(self):
        other = copy(self)
        other._open_tab(self.page.context)
        return other

    def _open_tab(self, context):
        self.page = page = context.new_page()
        page.on("console", lambda message: self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(error))
        own = (self.address, "data:")
        page.on("request", lambda r: r.url.startswith(own) or self.faults.append(r.url))
        if not self.real_time:
            page.add_init_script(SCREEN)
        self.open()

    def open(self):
        self.page.goto("about:blank")
        self.page.goto(self.address)
        self.page.evaluate("async () => { window.play = await import('#pacman/play.js'); }")
        self.wait(0)

    def wait(self, seconds, hertz=5):
        if not self.real_time:
            self.page.evaluate(f"refreshFor({seconds}, {hertz})")

    def press(self, name, role="button"):
        control = self.page.get_by_role(role, name=name, exact=True).first
        control.tap() if self.device == "touch" else control.press("Enter")
        if role == "link":
            self.page.wait_for_selector(f"#to-{name.lower()}[aria-current]", state="attached")
        self.wait(0)

    def choose(self, *seats):
        self.press("Together", "link")
        for name, kind in zip(NAMES, seats, strict=True):
            self.page.get_by_label(name).select_option(kind)

    def seated(self, *seats):
        """Starts a game of Together, and waits out its countdown."""
        self.choose(*seats)
        self.press("Start")
        self.wait(3.2)
        return self

    @property
    def phase(self):
        self.wait(0)
        return self.page.get_attribute("body", "data-phase")

    def steer(self, heading):
        if self.device == "touch":
            self.swipe({(0.5, 0.5): heading})
        else:
            self.page.keyboard.press(ARROWS[heading])

    def swipe(self, fingers):
        """All at once. Each is a heading, by where it begins in shares of the stage."""
        box = self.page.locator("#stage").bounding_box()
        session = self.page.context.new_cdp_session(self.page)
        for kind, along in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
            points = [
                {
                    "x": box["x"] + across * box["width"] + along * SWIPES[heading][0],
                    "y": box["y"] + down * box["height"] + along * SWIPES[heading][1],
                    "id": number,
                }
                for number, ((across, down), heading) in enumerate(fingers.items())
            ]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def text(self, name):
        return self.page.text_content(f"#{name}")

    def game(self, expression):
        return self.page.evaluate(f"play.mode.game.{expression}")

    def headings(self):
        return "".join(HEADINGS[way] for way in self.game("players.map((p) => p.heading)"))

    def picture(self):
        return self.page.evaluate("board.toDataURL()")
