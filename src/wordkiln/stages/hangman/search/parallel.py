"""How the searches share the machine: their threads, and the memory that they take.

The workflow asks this while it plans its jobs, so nothing slow to import belongs here.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from wordkiln.core.progress import Progress

Task = TypeVar("Task")
Result = TypeVar("Result")

STEPS_PER_SLOT = 128  # a search fills a slot of its memo about every 250 steps
SLOT_BYTES = 32
MAX_MEMO_BYTES = 1_500_000_000  # for all threads together


def in_parallel(
    work: Callable[[Task], Result], tasks: Sequence[Task], threads: int, label: str
) -> Iterator[tuple[Task, Result]]:
    """Each task with its result, in the tasks' order however many threads there are."""
    progress = Progress(label, len(tasks))

    def work_and_report(task: Task) -> Result:
        result = work(task)
        progress.advance()
        return result

    with ThreadPoolExecutor(threads) as pool:
        yield from zip(tasks, pool.map(work_and_report, tasks), strict=True)


def memo_bytes(budget: int) -> int:
    """The size of the memo for one search of `budget` steps."""
    return min(budget // STEPS_PER_SLOT * SLOT_BYTES, MAX_MEMO_BYTES)


def searches_at_once(threads: int, budget: int) -> int:
    return min(threads, MAX_MEMO_BYTES // max(memo_bytes(budget), 1))


def play_megabytes(dictionary_megabytes: float, threads: int, budget: int) -> int:
    memos = searches_at_once(threads, budget) * memo_bytes(budget)
    return 500 + int(150 * dictionary_megabytes) + memos // 10**6
