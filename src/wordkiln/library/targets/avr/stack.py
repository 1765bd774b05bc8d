"""The most stack that a program can use, read from its disassembly, with no simulator.

A routine is all that can be reached from its entry without following a call. It is charged for
every push and frame in it, as if none were released, and then for its deepest call.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

INSTRUCTION = re.compile(r"^ *([0-9a-f]+):\t(\w+)([^;\n]*)(?:; (0x[0-9a-f]+))?", re.MULTILINE)
ENTRY = re.compile(r"^([0-9a-f]+) <(main|__vector_\d+)>:", re.MULTILINE)

RETURN_ADDRESS_BYTES = 2
STACK_POINTER_LOW = "0x3d"
CALLS = {"call", "rcall"}
JUMPS = {"jmp", "rjmp"}
SKIPS = {"cpse", "sbrc", "sbrs", "sbic", "sbis"}
RETURNS = {"ret", "reti"}
INDIRECT = {"icall", "ijmp"}
SUBTRACTED = {"sbiw": 1, "subi": 1, "sbci": 1, "dec": 1, "adiw": -1, "inc": -1}


class UnboundedStackError(Exception):
    """The program does something whose use of the stack cannot be read from its code."""


class Instruction(NamedTuple):
    address: int
    name: str
    operands: list[str]
    target: int | None


def peak_stack_bytes(disassembly: str) -> int:
    """For `main`, interrupted at its deepest. Takes `avr-objdump -d --no-show-raw-insn`."""
    program = _Disassembly(disassembly)
    depths = {name: program.depth(int(at, 16)) for at, name in ENTRY.findall(disassembly)}
    main = depths.pop("main")
    # Handlers run with interrupts off, so they never pile up.
    return main + RETURN_ADDRESS_BYTES + max(depths.values(), default=0)


class _Disassembly:
    def __init__(self, disassembly: str) -> None:
        self.code = [
            Instruction(int(at, 16), name, operands.replace(",", " ").split(), _number(target))
            for at, name, operands, target in INSTRUCTION.findall(disassembly)
        ]
        self.places = {each.address: place for place, each in enumerate(self.code)}
        self.depths: dict[int, int] = {}

    def depth(self, entry: int, callers: tuple[int, ...] = ()) -> int:
        if entry in callers:
            raise UnboundedStackError(f"the routine at {entry:#x} is recursive")
        if entry not in self.depths:
            own, calls = 0, [0]
            for place in self._routine(entry):
                own += self._growth(place)
                if (callee := self._callee(place)) is not None:
                    calls.append(RETURN_ADDRESS_BYTES + self.depth(callee, (*callers, entry)))
            self.depths[entry] = own + max(calls)
        return self.depths[entry]

    def _routine(self, entry: int) -> set[int]:
        reached: set[int] = set()
        pending = [self.places[entry]]
        while pending:
            if (place := pending.pop()) not in reached and place < len(self.code):
                reached.add(place)
                pending.extend(self._successors(place))
        return reached

    def _successors(self, place: int) -> Iterator[int]:
        address, name, _, target = self.code[place]
        if name in INDIRECT:
            raise UnboundedStackError(f"there is an indirect jump or call at {address:#x}")
        if target is not None and (name in JUMPS or name.startswith("br")):
            yield self.places[target]
        if name not in JUMPS | RETURNS:
            yield place + 1
        if name in SKIPS:
            yield place + 2

    def _callee(self, place: int) -> int | None:
        _, name, operands, target = self.code[place]
        return target if name in CALLS and operands != [".+0"] else None

    def _growth(self, place: int) -> int:
        _, name, operands, _ = self.code[place]
        if name == "push":
            return 1
        if name == "rcall" and operands == [".+0"]:  # gcc's shortest way to two bytes of frame
            return RETURN_ADDRESS_BYTES
        if name == "out" and operands[0] == STACK_POINTER_LOW:
            return self._frame_bytes(place)
        return 0

    def _frame_bytes(self, place: int) -> int:
        """What was taken from the copy of the stack pointer that `place` writes back."""
        low = self.code[place].operands[1]
        high = f"r{int(low[1:]) + 1}"
        weights = {low: 1, high: 256}
        # Interrupts are held off around the write, and a borrow may go to the high byte.
        between = [[], ["r0", "0x3f"], ["0x3f", "r0"], ["0x3e", high], [high, "r1"]]
        taken = 0
        for _, name, operands, _ in reversed(self.code[:place]):
            if name in SUBTRACTED and operands[0] in weights:
                constant = int(operands[1], 16) if len(operands) > 1 else 1
                taken += SUBTRACTED[name] * constant * weights[operands[0]]
            elif operands not in between:
                break
        if not taken:
            address = self.code[place].address
            raise UnboundedStackError(f"the frame at {address:#x} has no fixed size")
        return max(0, (taken + 0x8000) % 0x10000 - 0x8000)


def _number(text: str) -> int | None:
    return int(text, 16) if text else None
