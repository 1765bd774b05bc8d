"""What a user may say about a word file, where the file alone leaves doubt."""

from typing import NamedTuple


class ReadOptions(NamedTuple):
    encoding: str | None = None
    column: str | int | None = None  # a header, a number from 1, a spreadsheet's letter, or "all"
    usage: str = "--{key} {value}"  # how this user sets an option, for messages

    def example(self, key: str, value: str) -> str:
        return self.usage.format(key=key, value=value)
