"""A recursive decoder from docs/internals/formats.md, which shares no code with the product."""

from itertools import islice

CHANCES = [round(512 / (1 + 2 ** ((certainty + 0.5) / 3))) for certainty in range(128)]


def signed(byte):
    return (byte + 128) % 256 - 128


def read_endings(table, end_code):
    endings, changes = [], {}
    while table:
        after, (stripped, added) = table[0], divmod(table[1], 16)
        changes[None if after == end_code else after] = stripped, bytes(table[2 : 2 + added])
        if after == end_code:
            endings, changes = [*endings, changes], {}
        table = table[2 + added :]
    return endings


class Coder:
    def __init__(self, data):
        self.bits = (byte >> place & 1 for byte in data for place in range(7, -1, -1))
        self.range, self.value = 1, 0

    def decide(self, logit):
        while self.range < 0x8000:
            self.range, self.value = 2 * self.range, 2 * self.value + next(self.bits)
        split = self.range // 256 * CHANCES[max(logit, -1 - logit)] // 2 + 12
        if self.value < split:
            self.range = split
            return logit < 0
        self.range, self.value = self.range - split, self.value - split
        return logit >= 0


class PlainDecoder:
    def __init__(self, encoding):
        self.tables = {table.name: list(table.values) for table in encoding.tables}
        self.codes = self.tables["CODES"][1:]
        self.units = encoding.constants["UNITS"]
        self.length = encoding.constants["FIXED_LENGTH"]
        self.depths = encoding.constants["DEPTH_ROWS"]
        self.mixed = int(not self.length)
        self.endings = read_endings(self.tables.get("ENDINGS"), self.tables["CODES"][0])
        self.letter_row = self.units + 1 + self.mixed + len(self.endings)
        self.alphabet = None if encoding.reads_text else encoding.words.alphabet

    def spell(self, codes):
        return "".join(self.alphabet[code] for code in codes) if self.alphabet else codes.decode()

    def words(self):
        data, found = self.tables["BLOCKS"], []
        while data:
            count, size = data[:2]
            self.coder, self.restarting = Coder(data[2:]), True
            found += map(self.spell, islice(self.visit(b"", {}), count))
            data = data[size:]
        return found

    def value(self, table, rows, column, levels):
        total = 0
        for row, level in levels.items():
            byte = self.tables[table][2 * (column // 4 * rows + row) + column // 2 % 2]
            total += level * signed(byte * 16 + byte // 16 if column % 2 else byte)
        return signed(total >> 8)

    def ask(self, column, levels, ceiling=127):
        logit = self.value("OUTPUT_WEIGHTS", self.letter_row, column, levels)
        return self.coder.decide(min(logit, ceiling))

    def child_levels(self, levels, letter, depth):
        depth_row = self.letter_row + len(self.codes)
        inputs = levels | {self.letter_row + letter: 63}
        if self.depths:
            inputs[depth_row + depth] = 63
        rows = depth_row + self.depths
        units = (self.value("HIDDEN_WEIGHTS", rows, unit, inputs) for unit in range(self.units))
        return {unit: level for unit, level in enumerate(units) if level > 0}

    def visit(self, prefix, levels):
        last_letter = len(self.codes) - 1
        self.restarting = self.restarting and self.coder.decide(3)
        if self.restarting:
            levels[self.units] = 63
        elif self.ask(0, levels) if self.mixed else len(prefix) == self.length:
            yield prefix
            made = []
            for number, changes in enumerate(self.endings):
                if self.ask(last_letter + 2 + number, levels):
                    levels[self.units + 2 + number] = 63
                    stripped, added = changes.get(prefix[-1], changes[None])
                    made.append((prefix + prefix[-1:])[: len(prefix) + 1 - stripped] + added)
            yield from reversed(made)
            if not self.mixed or not self.ask(last_letter + 2 + len(self.endings), levels):
                return
            levels[self.units + 1] = 63
        letter = 0
        while True:
            ceiling = -9 if self.restarting else 127
            while letter < last_letter and not self.ask(self.mixed + letter, levels, ceiling):
                letter += 1
            child = self.child_levels(levels, letter, len(prefix))
            yield from self.visit(prefix + bytes([self.codes[letter]]), child)
            if not self.ask(self.mixed + last_letter, child):
                return
            levels[self.units] = 63
            letter += 1


def assert_round_trip(encoding, words):
    decoded = PlainDecoder(encoding).words()
    assert decoded == list(encoding.order)
    assert sorted(decoded) == list(words.words)
