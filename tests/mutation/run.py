"""Mutation testing of the engine: ``python -m tests.mutation.run``. See docs/mutation.rst."""

import argparse
import gc
import json
import os
import sys
import tempfile
import tomllib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from hashlib import sha256
from multiprocessing import get_context
from pathlib import Path

from tests.mutation.mutants import change_between, engine_files, every_function
from tests.mutation.quick import Checks

EQUIVALENT = Path(__file__).with_name("equivalent.toml")
LEAST_SCORE = 0.95

_inherited = {}  # What the workers get by being forked, since it cannot be pickled.


def try_all(functions, folder, jobs):
    """Return how many mutants had each outcome, and how many of each change were not caught."""
    checks = Checks(engine_files())

    def install_unchanged():
        for first, *_ in functions:
            first.install(first.original)

    if failure := checks.first_to_fail(checks, install_unchanged):
        sys.exit(f"a check fails without any mutant: {' '.join(failure)}")
    _inherited.update(functions=functions, checks=checks, folder=folder)
    gc.freeze()  # Or a collection in a child would copy every page.
    outcomes, survivors = Counter(), Counter()
    with ProcessPoolExecutor(jobs, get_context("fork")) as pool:
        for results in pool.map(_try_function, range(len(functions))):
            outcomes.update("caught" if each["failure"] else "survived" for each in results)
            survivors.update(tuple(each["change"]) for each in results if not each["failure"])
            print(f"{outcomes.total()} of {sum(map(len, functions))} tried", flush=True)
    return outcomes, survivors


def _try_function(place):
    mutants, checks = _inherited["functions"][place], _inherited["checks"]
    record = _inherited["folder"] / f"{mutants[0].function}.json"
    earlier = json.loads(record.read_bytes()) if record.exists() else []
    caught = {each["digest"]: each["failure"] for each in earlier}
    results, catchers = [], {}
    for mutant in mutants:
        digest = sha256(mutant.source.encode()).hexdigest()
        if not (failure := caught.get(digest)):
            names = checks.reaching(mutant.module.__file__, mutant.lines)
            names.sort(key=lambda name: -catchers.get(name, -1))  # The latest catcher comes first.
            failure = checks.first_to_fail(names, mutant.install)
        if failure:
            catchers[failure[0]] = len(results)
        change = mutant.function, *change_between(mutant.original, mutant.source)
        results.append({"change": change, "failure": failure, "digest": digest})
    record.write_text(json.dumps(results, indent=1), encoding="utf-8")
    return results


def explained():
    entries = tomllib.loads(EQUIVALENT.read_text(encoding="utf-8"))["mutants"]
    return Counter(
        (entry["function"], entry["was"], now)
        for entry in entries
        if entry["because"]
        for now in entry["now"]
    )


def report(outcomes, survivors, known, *, complete):
    """Print the result, and return the exit code."""
    unexplained, stale = survivors - known, known - survivors if complete else Counter()
    for title, changes in ("unexplained", unexplained), ("listed, but did not survive", stale):
        for function, was, now in changes.elements():
            print(f"{title}: {function}\n  - {was}\n  + {now}")
    score = outcomes["caught"] / (outcomes.total() or 1)
    print(", ".join(f"{count} {status}" for status, count in outcomes.most_common()))
    print(f"{score:.1%} of {outcomes.total()} caught, {unexplained.total()} unexplained")
    return int(bool(unexplained) or not outcomes or (complete and score < LEAST_SCORE))


def main():
    parser = argparse.ArgumentParser(description="Try mutmut's changes to the engine, in memory.")
    parser.add_argument("patterns", nargs="*", help="only these functions, as in 'scoring.*'")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument(
        "--keep", type=Path, help="a folder for the results; what it lists as caught is not retried"
    )
    arguments = parser.parse_args()
    functions = [
        mutants
        for mutants in every_function()
        if any(fnmatch(mutants[0].function, pattern) for pattern in arguments.patterns or ["*"])
    ]
    if not functions:
        parser.error(f"no function of the engine matches {' or '.join(arguments.patterns)}")
    with tempfile.TemporaryDirectory() as temporary:
        folder = arguments.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        results = try_all(functions, folder, arguments.jobs)
    return report(*results, explained(), complete=not arguments.patterns)


if __name__ == "__main__":
    sys.exit(main())
