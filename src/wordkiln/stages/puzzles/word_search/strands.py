"""Share words among grids so that each can be there once, though one may be part of another."""

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass
class Group:
    """A grid's words, in played letters. A strand is a row of letters that is laid as one piece.

    Whoever lays SEAL lays SEA too, so SEA has no strand of its own. RAIN would be there twice with
    TRAIN and RAINBOW, unless those are joined as TRAINBOW.
    """

    words: list[str] = field(default_factory=list)
    strands: list[str] = field(default_factory=list)

    def hosts(self, word: str) -> list[str]:
        """The strand of each place where the word is."""
        return [strand for strand in self.strands for _ in starts(word, strand)]

    def add(self, word: str, longest_strand: int) -> bool:
        """Whether it could be added. Longer words must come first."""
        hosts = self.hosts(word)
        if len(hosts) > 1:
            strand = _joined(word, hosts)
            if not strand or len(strand) > longest_strand:
                return False
            joined = Group(strands=[strand, *(x for x in self.strands if x not in hosts)])
            if any(len(joined.hosts(each)) != 1 for each in [*self.words, word]):
                return False
            self.strands = joined.strands
        elif not hosts:
            self.strands.append(word)
        self.words.append(word)
        return True


def starts(word: str, strand: str) -> Iterator[tuple[int, int]]:
    """The place of its first letter and its step, 1 or -1, each time that it is in the strand."""
    backward = word[::-1]
    if word in strand or backward in strand:
        for at in range(len(strand)):
            if strand.startswith(word, at):
                yield at, 1
            elif strand.startswith(backward, at):
                yield at + len(word) - 1, -1


def shared_out(words: list[str], fewest_groups: int, longest_strand: int) -> list[Group]:
    """In groups of about one size, and as few as will keep apart the words that clash."""
    for count in range(fewest_groups, len(words)):
        groups = [Group() for _ in range(count)]
        for word in sorted(words, key=len, reverse=True):
            groups.sort(key=lambda group: len(group.words))
            if not any(group.add(word, longest_strand) for group in groups):
                break
        else:
            return groups
    return [Group([word], [word]) for word in words]


def clashes(words: list[str], longest_strand: int) -> dict[str, list[str]]:
    """Each word that cannot be in one grid with the rest, and the words that hold it."""
    group = Group()
    return {
        word: [other for other in group.words if any(starts(word, other))]
        for word in sorted(words, key=len, reverse=True)
        if not group.add(word, longest_strand)
    }


def _joined(word: str, hosts: list[str]) -> str | None:
    """One strand in which all the hosts share the word's letters, if they agree around it."""
    letters: dict[int, str] = {}
    for host in hosts:
        if word not in host:
            return None
        for at, letter in enumerate(host, -host.index(word)):
            if letters.setdefault(at, letter) != letter:
                return None
    return "".join(letters[at] for at in sorted(letters))
