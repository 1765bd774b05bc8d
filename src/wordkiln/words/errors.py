"""Why a dictionary could not be built. Each error keeps the facts that its remedy depends on."""

from wordkiln.core.errors import UserError


class EmptyDictionaryError(UserError):
    """`reason` is why most entries were dropped, or None if there were no entries."""

    def __init__(self, name: str, cause: str, reason: str | None = None) -> None:
        super().__init__(f"The dictionary '{name}' has no words. {cause}")
        self.name, self.cause, self.reason = name, cause, reason


class ScowlMissingError(UserError):
    """SCOWL is not installed, and could not be fetched."""


class NotScowlError(UserError):
    """A path does not hold SCOWL's lists."""


class LexiconMissingError(UserError):
    """A language has no general word list, or it could not be fetched."""


class NoUsageError(UserError):
    """A dictionary filters by `data` that its language lacks."""

    def __init__(self, name: str, language: str, data: str) -> None:
        super().__init__(f"There are no {data} for {language}.")
        self.name, self.data = name, data
