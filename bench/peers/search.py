"""Usage: search.py pyagrum|pgmpy FILE RUNS. Times hill climbing under BDeu with ess 1.

Prints each run's milliseconds as JSON. Reading the file is not timed.
"""

import json
import os
import sys
import time


def milliseconds(task):
    start = time.perf_counter()
    task()
    return 1000 * (time.perf_counter() - start)


def time_pyagrum(path, runs):
    """The runs with one thread or with all, whichever are faster."""
    import pyagrum

    def run(threads):
        learner = pyagrum.BNLearner(path)
        learner.useGreedyHillClimbing()
        # The score brings its own prior, with ess 1.
        learner.useScoreBDeu()
        learner.useNoPrior()
        learner.setNumberOfThreads(threads)
        return milliseconds(learner.learnDAG)

    return min(
        ([run(threads) for _ in range(runs)] for threads in {1, os.cpu_count()}),
        key=sum,
    )


def time_pgmpy(path, runs):
    import pandas
    from pgmpy.causal_discovery import HillClimbSearch
    from pgmpy.structure_score import BDeu

    # pgmpy takes only categories that convert to numbers.
    labels = pandas.read_csv(path, dtype="category", keep_default_na=False)
    cases = labels.apply(lambda column: column.cat.codes).astype("category")

    def climb():
        score = BDeu(cases, equivalent_sample_size=1)
        HillClimbSearch(
            score, tabu_length=0, return_type="dag", show_progress=False
        ).fit(cases)

    return [milliseconds(climb) for _ in range(runs)]


if __name__ == "__main__":
    tool, path, runs = sys.argv[1:]
    print(
        json.dumps(
            {
                "times": {"pyagrum": time_pyagrum, "pgmpy": time_pgmpy}[tool](
                    path, int(runs)
                )
            }
        )
    )
