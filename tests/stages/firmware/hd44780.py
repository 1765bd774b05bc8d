"""A 16x2 HD44780 that fails on any breach of the datasheet's timings, on a character that its two
ROMs disagree on, and on a glyph that is wrong for even a moment. Times are in nanoseconds.
"""

from wordkiln.stages.firmware.display.font import capitals_by_glyph

PICTURE = "▒"
GLYPH_CODES = range(0x10)  # bit 3 has no effect
IN_BOTH_ROMS = set(range(0x20, 0x7E)) - {0x5C}
ROW_ADDRESSES = (0x00, 0x40)
NEVER_WRITTEN = 0xF5

# The stricter of the datasheet's two supply ranges, and its slowest clock.
ENABLE_HIGH = 450
ENABLE_CYCLE = 1_000
ADDRESS_SET_UP = 60
DATA_SET_UP = 195
HOLD = 20
POWER_ON = 40_000_000
RESET_WAITS = (4_100_000, 100_000)
SLOW_OSCILLATOR = 270 / 125
ADDRESS_UPDATE = 1.5e9 / 125_000
INSTRUCTION = 37_000 * SLOW_OSCILLATOR + ADDRESS_UPDATE
CLEAR = 1_520_000 * SLOW_OSCILLATOR


class TimingError(AssertionError):
    pass


def require(condition, what):
    if not condition:
        raise TimingError(what)


def read_glyph(glyph):
    return capitals_by_glyph().get(bytes(glyph), PICTURE)


class Display:
    """It starts as after a failed power-on reset, so it must be initialised by instruction."""

    def __init__(self, *, all_high=False):
        self.select = self.read = self.enable = all_high
        self.data = 0xF if all_high else 0
        self.select_at = self.data_at = self.rose_at = self.fell_at = -ENABLE_CYCLE
        self.busy_until = POWER_ON
        self.resets = 0
        self.four_bits = self.two_lines = self.increments = self.on = self.cursor_on = False
        self.high_nibble = None
        self.text = bytearray(b"?" * 0x80)
        self.glyphs = bytearray([NEVER_WRITTEN] * 0x40)
        self.glyph_rows_written = 0
        self.memory, self.address = self.text, 0

    def set_pins(self, now, *, select, enable, data, read=False):
        writing = self.enable and not self.read
        if (select, read) != (self.select, self.read):
            require(not self.enable and now - self.fell_at >= HOLD, "RS or R/W hold time")
            self.select, self.read, self.select_at = select, read, now
        if data != self.data:
            require(now - self.fell_at >= HOLD, "data hold time")
            self.data, self.data_at = data, now
        if enable and not self.enable:
            require(now - self.select_at >= ADDRESS_SET_UP, "address set-up time")
            require(now - self.rose_at >= ENABLE_CYCLE, "enable cycle time")
            require(now >= self.busy_until, "written while busy")
            require(not read, "the display is write-only")
            self.rose_at = now
        elif writing and not enable:
            require(now - self.rose_at >= ENABLE_HIGH, "enable pulse width")
            require(now - self.data_at >= DATA_SET_UP, "data set-up time")
            self.fell_at = now
            self.busy_until = now + self._take_nibble()
        self.enable = enable

    def warm_reset(self):
        """The chip has restarted, and its clock with it, while the display kept its power."""
        self.select_at = self.data_at = self.rose_at = self.fell_at = -ENABLE_CYCLE
        self.select = self.enable = False
        self.busy_until = 0

    def _take_nibble(self):
        if not self.four_bits:
            return self._execute(self.data << 4)
        if self.high_nibble is None:
            self.high_nibble = self.data
            return 0
        byte, self.high_nibble = self.high_nibble << 4 | self.data, None
        return self._execute(byte)

    def _execute(self, byte):
        """Returns how long it is then busy."""
        if self.resets < 3:
            require(byte == 0x30 and not self.select, "not initialised by instruction")
            self.resets += 1
            return (*RESET_WAITS, INSTRUCTION)[self.resets - 1]
        if self.select:
            self._check_write(byte)
            self.memory[self.address % len(self.memory)] = byte
            self.address += 1 if self.increments else -1
        elif byte & 0x80:
            self.memory, self.address = self.text, byte & 0x7F
        elif byte & 0x40:
            self.memory, self.address = self.glyphs, byte & 0x3F
        elif byte & 0x20:
            self.four_bits, self.two_lines = not byte & 0x10, bool(byte & 0x08)
        elif byte & 0x18 == 0x08:
            self.on, self.cursor_on = bool(byte & 0x04), bool(byte & 0x03)
        elif byte & 0x1C == 0x04:
            self.increments = byte == 0x06
        elif byte in (0x01, 0x02, 0x03):
            if byte == 0x01:
                self.text[:] = b" " * 0x80
            self.memory, self.address = self.text, 0
            return CLEAR
        return INSTRUCTION

    def _check_write(self, byte):
        if self.memory is self.glyphs:
            self.glyph_rows_written += 1
            shown = {code % 8 for row in self.codes for code in row if code in GLYPH_CODES}
            assert not (self.on and self.address // 8 % 8 in shown), "a glyph changed while shown"
            assert not (self.on and self.cursor_on), "the cursor strayed while a glyph was loaded"
        elif byte in GLYPH_CODES:
            assert NEVER_WRITTEN not in self._glyph(byte), "a glyph was shown before it was loaded"
        else:
            assert byte in IN_BOTH_ROMS, f"the ROMs differ at {byte:#x}"

    def _glyph(self, code):
        return self.glyphs[code % 8 * 8 :][:8]

    @property
    def codes(self):
        return [self.text[start : start + 16] for start in ROW_ADDRESSES]

    @property
    def rows(self):
        """As a reader sees them, accents too, with PICTURE for a glyph that is no letter."""
        assert self.on
        assert self.two_lines
        return ["".join(map(self._read, row)) for row in self.codes]

    def _read(self, code):
        return read_glyph(self._glyph(code)) if code in GLYPH_CODES else chr(code)

    def pixels(self, row, column):
        """A cell's eight rows of `#` and `.`, with the cursor. None if it comes from the ROM."""
        code = self.codes[row][column]
        if code not in GLYPH_CODES:
            return None
        glyph = self._glyph(code)
        if self.cursor == ROW_ADDRESSES[row] + column:
            glyph[-1] |= 0x1F
        return [f"{bits & 0x1F:05b}".replace("1", "#").replace("0", ".") for bits in glyph]

    @property
    def cursor(self):
        return self.address if self.cursor_on and self.memory is self.text else None

    def bar_pixels(self):
        """How many columns of the bottom row are lit, which must be unbroken from the left."""
        pictures = [code if self._read(code) == PICTURE else None for code in self.codes[1]]
        cells = [0 if code is None else self._glyph(code)[3] for code in pictures]
        columns = "".join(f"{cell & 0x1F:05b}" for cell in cells)
        assert "01" not in columns
        return columns.count("1")
