"""Part captures into batches, since starting a job takes far longer than reading a picture."""

from collections.abc import Iterable

from wordkiln.stages.ruzzle.captures.folder import Capture, is_video

BATCH_SIZE = 100  # at most, on average


def in_batches(captures: Iterable[Capture]) -> dict[str, list[Capture]]:
    """By a name for each batch. A video is slow and needs more memory, so it is one alone.

    A capture's batch follows from its own key, so a new one disturbs no other batch, except when
    the number of batches doubles.
    """
    batches = {}
    stills = []
    for capture in captures:
        if is_video(capture.path):
            batches[capture.key] = [capture]
        else:
            stills.append(capture)
    count = 1 << ((len(stills) - 1) // BATCH_SIZE).bit_length()
    for capture in stills:
        batches.setdefault(str(int(capture.key[-8:], 16) % count + 1), []).append(capture)
    return dict(sorted(batches.items()))
