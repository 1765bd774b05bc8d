"""What a user may say about a word file, where the file alone leaves doubt."""

from typing import NamedTuple


class ReadOptions(NamedTuple):
    encoding: str | None = None
    column: str | int | None = None  # a header, a number from 1, a spreadsheet's letter, or "all"
    usage: str = "--{key} {value}"  # how this user sets an option, for messages
    exact: bool = False  # whether to leave accents as they are written, composed or not

    @property
    def wanted(self) -> str:
        """The column in the form that names are compared in, or "" if none is asked for."""
        return "" if self.column is None else str(self.column).strip().casefold()

    def example(self, key: str, value: str) -> str:
        """A value is quoted where a shell needs it, unless `usage` quotes it already."""
        is_bare = value.isalnum() or '"' in self.usage
        return self.usage.format(key=key, value=value if is_bare else f'"{value}"')

    def ask_for_column(self, name: str) -> str:
        return f"Name the one you want, or all: {self.example('column', name)}"
