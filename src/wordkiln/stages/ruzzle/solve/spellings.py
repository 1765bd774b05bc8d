"""Words as tiles spell them, and the way back: STRASSE on a board is the word straße."""

from collections.abc import Iterable

from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.words.language import Language


class Spellings:
    def __init__(self, words: Iterable[str], language: Language) -> None:
        self.on_tiles = sorted(words)
        self._words: dict[str, list[str]] = {}
        text = " ".join(self.on_tiles)
        if language.on_board(text) != text:
            for word in dict.fromkeys(self.on_tiles):
                self._words.setdefault(language.on_board(word), []).append(word)
            self.on_tiles = sorted(self._words)

    def words(self, on_tiles: str) -> list[str]:
        return self._words.get(on_tiles, [on_tiles])

    def respelled(self, finds: list[Find]) -> list[Find]:
        """Words that share their tiles, such as masse and maße, each count."""
        if not self._words:
            return finds
        words = (Find(word, *find[1:]) for find in finds for word in self._words[find.word])
        return ranked(words)


def ranked(finds: Iterable[Find]) -> list[Find]:
    return sorted(finds, key=lambda find: (-find.score, find.word))
