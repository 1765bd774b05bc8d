"""Level 21 in plain Python, written from docs/internals/ghosts.md, with its own figures.

Each rule has a name, and `without` plays the game as if that rule had been forgotten.
"""

from dataclasses import dataclass

STEP = {"U": (0, -1), "L": (-1, 0), "D": (0, 1), "R": (1, 0)}
BACK = dict(zip("ULDR", "DRUL", strict=True))
MODE_CHANGES = [300, 1500, 1800, 3000, 3300, 65_520, 65_521]
RULES = [
    "cornering",
    "pellet pause",
    "energizer pause",
    "modes",
    "reversal at a change of mode",
    "reversal at an energizer",
    "no way back",
    "looking a tile ahead",
    "order of ties",
    "no-turn tiles",
    "slow tunnel",
    "Pinky aims ahead",
    "Inky aims by Blinky",
    "Clyde is shy",
    "eight tiles is far",
    "up is up and left",
    "Blinky hurries",
    "Blinky hurries more",
    "Blinky stops scattering",
    "one leaves the house at a time",
    "no swapping tiles",
]


@dataclass
class Actor:
    name: str
    x: int
    y: int
    heading: str
    credit: int = 0
    setup: object = None
    outside: bool = False
    turn: str = ""
    plan: str = ""
    must_reverse: bool = False

    @property
    def tile(self):
        return self.x // 8, self.y // 8

    def pixels(self, speed):
        pixels, self.credit = divmod(self.credit + speed, 80)
        return range(pixels)


def centre(tile):
    return 8 * tile[0] + 4, 8 * tile[1] + 4


def toward(here, there):
    return (here < there) - (here > there)


def square_distance(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


class Twin:
    def __init__(self, arena, without=None):
        self.arena, self.rules = arena, set(RULES) - {without}
        self.food = {*arena.pellets, *arena.energizers}
        self.frame = self.pause = 0
        self.pacman = Actor("pacman", *centre(arena.start), "L")
        self.ghosts = [Actor(g.name, *centre(g.start), "U", setup=g) for g in arena.ghosts]
        self.outcome = "playing" if self.food else "cleared"
        for ghost in self.ghosts:
            if ghost.setup.start == ghost.setup.entrance:
                self.set_out(ghost)

    def play(self, inputs):
        frames = [self.poses()]
        for pressed in inputs:
            if self.outcome == "playing":
                self.advance(pressed)
                frames.append(self.poses())
        return frames, self.outcome

    def poses(self):
        states = [None, *(self.mode if ghost.outside else "house" for ghost in self.ghosts)]
        actors = zip([self.pacman, *self.ghosts], states, strict=True)
        return tuple((a.name, a.x, a.y, a.heading, state) for a, state in actors)

    @property
    def mode(self):
        return "chase" if sum(self.frame >= change for change in MODE_CHANGES) % 2 else "scatter"

    def ways(self, tile):
        return [
            way for bit, way in enumerate(STEP) if self.arena.exits[tile[1]][tile[0]] >> bit & 1
        ]

    def beside(self, tile, way):
        right, down = STEP[way]
        return (tile[0] + right) % self.arena.width, (tile[1] + down) % self.arena.height

    def shift(self, actor, right, down):
        actor.x = (actor.x + right) % (8 * self.arena.width)
        actor.y = (actor.y + down) % (8 * self.arena.height)

    def advance(self, pressed):
        self.frame += 1
        if self.frame in MODE_CHANGES:
            self.order_reversal("reversal at a change of mode")
        self.move_pacman(pressed)
        self.eat()
        deadly = {ghost.tile for ghost in self.ghosts if "no swapping tiles" in self.rules}
        indoors = [ghost for ghost in self.ghosts if not ghost.outside]
        waiting = indoors[1:] if "one leaves the house at a time" in self.rules else []
        for ghost in self.ghosts:
            if ghost not in waiting:
                for _ in ghost.pixels(self.speed(ghost)):
                    (self.roam if ghost.outside else self.leave_house)(ghost)
        if self.pacman.tile in deadly | {ghost.tile for ghost in self.ghosts}:
            self.outcome = "caught"
        elif not self.food:
            self.outcome = "cleared"

    def order_reversal(self, rule):
        for ghost in self.ghosts:
            ghost.must_reverse |= ghost.outside and rule in self.rules

    def move_pacman(self, pressed):
        pacman = self.pacman
        if pressed in (BACK[pacman.heading], *self.ways(pacman.tile)):
            pacman.heading = pressed
        if self.pause:
            self.pause -= 1
            return
        for _ in pacman.pixels(90):
            (right, down), (x, y) = STEP[pacman.heading], centre(pacman.tile)
            level_with_centre = pacman.x == x if right else pacman.y == y
            aside = (0, toward(pacman.y, y)) if right else (toward(pacman.x, x), 0)
            blocked = level_with_centre and pacman.heading not in self.ways(pacman.tile)
            self.shift(pacman, *aside)
            if not blocked and ("cornering" in self.rules or aside == (0, 0)):
                self.shift(pacman, right, down)

    def eat(self):
        if (tile := self.pacman.tile) in self.food:
            self.food.remove(tile)
            self.pause = 1 if "pellet pause" in self.rules else 0
            if tile in self.arena.energizers:
                self.pause = 3 if "energizer pause" in self.rules else 1
                self.order_reversal("reversal at an energizer")

    def speed(self, ghost):
        if ghost.outside and ghost.tile in self.arena.tunnel and "slow tunnel" in self.rules:
            return 50
        gains = {"Blinky hurries": 120, "Blinky hurries more": 60}
        earned = [rule for rule in gains.keys() & self.rules if len(self.food) <= gains[rule]]
        return 95 + 5 * len(earned) * (ghost.name == "blinky")

    def leave_house(self, ghost):
        x, y = centre(ghost.setup.entrance)
        moves = [(toward(ghost.x, x), 0), (0, toward(ghost.y, y))]
        if self.arena.door[1] == ghost.setup.entrance[1]:
            moves.reverse()
        move = next(filter(any, moves))
        ghost.heading = next(way for way in STEP if STEP[way] == move)
        self.shift(ghost, *move)
        if (ghost.x, ghost.y) == (x, y):
            self.set_out(ghost)

    def set_out(self, ghost):
        ghost.outside, ghost.heading, ghost.turn = True, ghost.setup.heading, ghost.setup.heading
        ghost.plan = self.choose(ghost, self.beside(ghost.tile, ghost.turn), ghost.turn)

    def roam(self, ghost):
        before = ghost.tile
        self.shift(ghost, *STEP[ghost.heading])
        if ghost.tile != before:
            if "looking a tile ahead" not in self.rules:
                ghost.plan = self.choose(ghost, ghost.tile, ghost.heading)
            ghost.turn = BACK[ghost.heading] if ghost.must_reverse else ghost.plan
            ghost.must_reverse = False
            ghost.plan = self.choose(ghost, self.beside(ghost.tile, ghost.turn), ghost.turn)
        if (ghost.x, ghost.y) == centre(ghost.tile):
            ghost.heading = ghost.turn

    def choose(self, ghost, tile, heading):
        ways = self.ways(tile)[:: 1 if "order of ties" in self.rules else -1]
        if "no way back" in self.rules:
            ways.remove(BACK[heading])
        if tile in self.arena.no_up and "no-turn tiles" in self.rules:
            ways = [way for way in ways if way != "U"]
        target = self.target(ghost)
        return min(
            ways,
            key=lambda way: square_distance(self.beside(tile, way), target),
            default=BACK[heading],
        )

    def ahead(self, tiles):
        right, down = STEP[self.pacman.heading]
        if self.pacman.heading == "U" and "up is up and left" in self.rules:
            right = -1
        return self.pacman.tile[0] + tiles * right, self.pacman.tile[1] + tiles * down

    def target(self, ghost):
        rules, pacman = self.rules, self.pacman.tile
        if ghost.name == "blinky" and len(self.food) <= 120 and "Blinky stops scattering" in rules:
            return pacman
        if self.mode == "scatter" and "modes" in rules:
            return ghost.setup.corner
        if ghost.name == "pinky" and "Pinky aims ahead" in rules:
            return self.ahead(4)
        if ghost.name == "inky" and "Inky aims by Blinky" in rules:
            return tuple(2 * a - b for a, b in zip(self.ahead(2), self.ghosts[0].tile, strict=True))
        if ghost.name == "clyde" and "Clyde is shy" in rules:
            far = 64 if "eight tiles is far" in rules else 65
            return pacman if square_distance(ghost.tile, pacman) >= far else ghost.setup.corner
        return pacman
