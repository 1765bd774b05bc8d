"""How much memory the searches take.

The workflow asks this while it plans its jobs, so nothing slow to import belongs here.
"""

STEPS_PER_SLOT = 128  # a search fills a slot of its memo about every 250 steps
SLOT_BYTES = 32
MAX_MEMO_BYTES = 1_500_000_000  # for all threads together


def memo_bytes(budget: int) -> int:
    """The size of the memo for one search of `budget` steps."""
    return min(budget // STEPS_PER_SLOT * SLOT_BYTES, MAX_MEMO_BYTES)


def searches_at_once(threads: int, budget: int) -> int:
    return min(threads, MAX_MEMO_BYTES // max(memo_bytes(budget), 1))


def play_megabytes(dictionary_megabytes: float, threads: int, budget: int) -> int:
    memos = searches_at_once(threads, budget) * memo_bytes(budget)
    return 500 + int(150 * dictionary_megabytes) + memos // 10**6
