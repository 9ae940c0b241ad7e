from collections.abc import Callable, Mapping
from statistics import median
from time import process_time


def race(jobs: Mapping[str, Callable[[], object]], rounds: int = 41) -> dict[str, float]:
    """The median milliseconds of each job. They take turns, so a busy moment falls on all alike."""
    samples: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            start = process_time()
            job()
            samples[name].append((process_time() - start) * 1000)
    return {name: median(times) for name, times in samples.items()}
