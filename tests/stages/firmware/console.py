"""The real hex in simavr, wired up as one of the kits."""

from tests.library.targets.avr.peripherals import Signal, State
from tests.library.targets.avr.peripherals import WiredChip as Chip
from tests.stages.firmware.hd44780 import Display
from tests.stages.firmware.player import GREEN, RED, Player
from wordkiln.library.targets.avr.boards import CLOCK_HZ

KITS = ["breadboard", "keypad_shield", "i2c_backpack"]
DDRB, DDRC, SMCR, ADCSRA, TWBR, TWCR = 0x24, 0x27, 0x53, 0x7A, 0xB8, 0xBC
POWER_DOWN = 0x05


class Console(Player):
    def __init__(self, hex_text, kit="breadboard", *, eeprom=None, i2c_address=0x27, display=None):
        self.kit = kit
        self.chip = Chip(hex_text, record_pins=kit != "i2c_backpack")
        self.display = display or Display(all_high=kit == "i2c_backpack")
        self.ports = dict.fromkeys(Signal, 0)
        self.green_millivolts = 3620  # SELECT on DFRobot's first shield
        if eeprom:
            self.chip.eeprom = eeprom
        if kit == "i2c_backpack":
            self.chip.attach_i2c(i2c_address)
        self.set_buttons(0)
        self.wait(0.25)

    def set_buttons(self, down):
        if self.kit == "keypad_shield":
            self.chip.set_analog(0, 0 if down & RED else self.green_millivolts if down else 5000)
        else:
            self.chip.set_pin("D2", False if down & RED else None)
            self.chip.set_pin("D3", False if down & GREEN else None)

    def wait(self, seconds):
        assert self.chip.run(round(seconds * CLOCK_HZ)) in (State.RUNNING, State.ASLEEP)
        for cycle, signal, value in self.chip.take_events():
            self.ports[signal] = value
            now = cycle * 1e9 / CLOCK_HZ
            if signal == Signal.I2C_DATA:
                select, read, enable = (bool(value & bit) for bit in (1, 2, 4))
                self.display.set_pins(now, select=select, read=read, enable=enable, data=value >> 4)
            elif signal in (Signal.PORT_B, Signal.PORT_D):
                control, data = self.ports[Signal.PORT_B], self.ports[Signal.PORT_D] >> 4
                assert not control & 4, "D10 driven high burns out many keypad shields"
                select, enable = bool(control & 1), bool(control & 2)
                self.display.set_pins(now, select=select, enable=enable, data=data)

    @property
    def rows(self):
        return self.display.rows

    @property
    def cursor(self):
        return self.display.cursor

    @property
    def seconds(self):
        return self.chip.cycles / CLOCK_HZ

    def wait_for(self, condition, limit):
        """How many seconds pass until the condition holds."""
        start = self.seconds
        while not condition():
            assert self.seconds - start < limit, self.rows
            self.wait(0.01)
        return self.seconds - start

    def register(self, address):
        return self.chip.read(address)[0]

    @property
    def powered_down(self):
        return self.register(SMCR) == POWER_DOWN

    @property
    def backlight(self):
        if self.kit == "i2c_backpack":
            return bool(self.ports[Signal.I2C_DATA] & 8)
        return not self.register(DDRB) & 4
