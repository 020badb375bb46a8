#!/usr/bin/env python3
"""Compares the CPU time of `nimlab table` with that of ogsolve's best method.

    RUSTFLAGS='-C target-cpu=native' cargo install ogsolve --version 0.0.7
    cargo build --release && python3 tests/bench/peer.py [CODE:N ...]

The two run in turn, so that a machine whose speed drifts treats them alike.
"""

import math
import resource
import statistics
import subprocess
import sys
from pathlib import Path

NIMLAB: Path = Path(__file__).parents[2] / "target/release/nimlab"
GAMES: list[str] = ["0.16:500000", "0.56:650000", "0.376:200000", "0.106:2000000", "0.6:200000", "0.007:40000"]
METHODS: list[str] = ["rc2s", "rc2", "rcs", "rc", "naive"]
ROUNDS: int = 7


def cpu_seconds(command: list[str], timeout: float | None = None) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    try:
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True, timeout=timeout)
    except subprocess.TimeoutExpired:
        return math.inf
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(code: str, last: str) -> float:
    ours = [str(NIMLAB), "table", code, "--to", last, "--summary"]
    theirs = {method: ["ogsolve", code, "-m", method, "-n", last] for method in METHODS}
    first: dict[str, float] = {}
    for method, command in theirs.items():
        first[method] = cpu_seconds(command, timeout=2 * min(first.values(), default=60.0))
    # One run is too noisy to tell close methods apart, so all of those stay in.
    close = [method for method in METHODS if first[method] < 1.5 * min(first.values())]
    rounds = [[cpu_seconds(command) for command in [ours, *map(theirs.__getitem__, close)]] for _ in range(ROUNDS)]
    own, *others = map(statistics.median, zip(*rounds))
    best, method = min(zip(others, close))
    print(f"| {code} | {int(last):,} | {best:.3f} ({method}) | {own:.3f} | {best / own:.1f} |", flush=True)
    return best / own


def main() -> None:
    print("| Code | N | ogsolve | Nimlab | Ratio |\n| --- | --- | --- | --- | --- |")
    ratios = [compare(*game.split(":")) for game in sys.argv[1:] or GAMES]
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f}")


if __name__ == "__main__":
    main()
