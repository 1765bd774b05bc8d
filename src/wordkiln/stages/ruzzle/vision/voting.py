"""Agree on a board over the frames of a video, and notice when it gives way to another."""

from collections import Counter, deque
from dataclasses import replace

from wordkiln.stages.ruzzle.vision.reading import Reading, Status

WINDOW = 12  # frames with a board in them
FEWEST_VOTES = 3
VOTES_FOR_EACH_DISSENT = 4
LETTERS_OF_A_NEW_BOARD = 4  # that must differ, for the count to start again at once


class Ballot:
    """Each frame votes for the tiles that it is sure of, so a moving finger hides nothing."""

    def __init__(self) -> None:
        self.round = 0
        self.answer: Reading | None = None  # for this round
        self._frames: deque[Reading] = deque(maxlen=WINDOW)

    def add(self, frame: Reading) -> Reading | None:
        """Count a frame, and return the answer if it has changed.

        An `unsure` answer comes when a window of frames has settled nothing. An `ok` one may
        follow it in the same round.
        """
        if frame.board is None:
            return None
        if any(_letters_changed(seen, frame) >= LETTERS_OF_A_NEW_BOARD for seen in self._frames):
            self._frames.clear()
        self._frames.append(frame)
        return self._announce(self._tally(), patient=len(self._frames) < WINDOW)

    def close(self) -> Reading | None:
        """At the end of a video, the best guess at a board that never settled."""
        brief = self.answer and len(self._frames) < FEWEST_VOTES
        return self._announce(self._tally(), patient=False) if self._frames and not brief else None

    def agrees(self, frame: Reading) -> bool:
        """Whether the answer is `ok`, and this frame is sure of nothing against it."""
        if not self.answer or self.answer.status is not Status.OK:
            return False
        return frame.sure_tiles.items() <= self.answer.sure_tiles.items()

    def _announce(self, tally: Reading, patient: bool) -> Reading | None:
        known = self.answer
        same_game = known and _letters_changed(known, tally) < LETTERS_OF_A_NEW_BOARD
        if tally.status is not Status.OK and (patient or same_game):
            return None
        was_ok = known and known.status is Status.OK
        if known and was_ok and known.board == tally.board:
            return None
        if was_ok or not same_game:
            self.round += 1
        self.answer = tally
        return tally

    def _tally(self) -> Reading:
        latest = self._frames[-1]
        assert latest.board
        shape = latest.board.shape
        sure = [frame.sure_tiles for frame in self._frames if frame.shape == shape]
        winners, doubtful = [], []
        for tile in range(shape.tiles):
            votes = Counter(each[tile] for each in sure if tile in each)
            winner, count = votes.most_common(1)[0] if votes else (latest.tiles[tile], 0)
            winners.append(winner)
            enough = count >= max(FEWEST_VOTES, len(sure) / 3)
            if not enough or count < VOTES_FOR_EACH_DISSENT * (votes.total() - count):
                doubtful.append(tile)
        letters, bonuses = zip(*winners, strict=True)
        board = replace(latest.board, letters=letters, bonuses=bonuses)
        if not doubtful:
            return Reading(Status.OK, board, corners=latest.corners)
        names = map(shape.tile_name, doubtful)
        places = "; ".join(names) if len(doubtful) < shape.tiles else "any tile"
        reason = f"Too few frames agree on {places}. {latest.reason}".strip()
        return replace(
            latest, status=Status.UNSURE, board=board, reason=reason, doubtful=tuple(doubtful)
        )


def _letters_changed(before: Reading, after: Reading) -> int:
    old, new = before.sure_tiles, after.sure_tiles
    if before.shape != after.shape:
        return min(len(old), len(new))
    return sum(old[tile][0] != new[tile][0] for tile in old.keys() & new.keys())
