"""Spread kernels over threads, with results that do not depend on how many there are."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from wordkiln.core.progress import Progress

Task = TypeVar("Task")
Result = TypeVar("Result")


def in_parallel(
    work: Callable[[Task], Result], tasks: Sequence[Task], threads: int, label: str
) -> Iterator[tuple[Task, Result]]:
    """Each task with its result, in the tasks' order."""
    progress = Progress(label, len(tasks))

    def work_and_report(task: Task) -> Result:
        result = work(task)
        progress.advance()
        return result

    with ThreadPoolExecutor(threads) as pool:
        yield from zip(tasks, pool.map(work_and_report, tasks), strict=True)
