"""Usage: read.py FILE RUNS. Prints the milliseconds of each of pyAgrum's readings of a CSV, as JSON."""

import json
import sys
import time

import pyagrum


def milliseconds(path):
    start = time.perf_counter()
    pyagrum.BNLearner(path)
    return 1000 * (time.perf_counter() - start)


if __name__ == "__main__":
    path, runs = sys.argv[1:]
    print(json.dumps([milliseconds(path) for _ in range(int(runs))]))
