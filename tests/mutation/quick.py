"""The worked cases and all of tests/rules as plain calls, and a quick way to try a mutant on them.

Starting pytest anew for each of thousands of mutants would take most of the time.
"""

import gc
import os
import pkgutil
import signal
import sys
from collections import defaultdict
from functools import partial
from importlib import import_module
from itertools import product

import pyuno
from pyuno._card_rules import card_rules, menus
from pyuno._engine import machine
from tests import rules
from tests.worked_cases import CASES, check, run

MEMORY_LIMIT = 2**30
CPU_SECONDS_PER_CHECK = 2


def _worked_case(case):
    check(run(case).state, case["expect"])


def every_check():
    for name, case in CASES.items():
        yield name, partial(_worked_case, case)
    for module in pkgutil.iter_modules(rules.__path__):
        if module.name != "test_cases":
            for name, test in vars(import_module(f"{rules.__name__}.{module.name}")).items():
                if name.startswith("test_"):
                    for place, arguments in enumerate(_parameters(test)):
                        yield f"{module.name}.{name}.{place}", partial(test, **arguments)


def _parameters(test):
    choices = []
    for parametrize in getattr(test, "pytestmark", ()):
        names, values = parametrize.args
        if isinstance(names, str):
            names, values = [names], [[value] for value in values]
        choices.append([[*zip(names, row, strict=True)] for row in values])
    return [dict(pair for row in rows for pair in row) for rows in product(*choices)]


class Checks:
    """Every check, and which lines of these files each one runs."""

    def __init__(self, files):
        self._calls = dict(every_check())
        for call in self._calls.values():  # What is loaded on first use is then loaded for all.
            call()
        gc.collect()
        self._rules = [each for each in gc.get_objects() if isinstance(each, pyuno.Rules)]
        self._reached_by = defaultdict(set)
        files = {*map(str, files)}
        for name in self._calls:
            self._trace(name, files)
        self._forget_lookups()

    def __iter__(self):
        return iter(self._calls)

    def reaching(self, file, lines):
        """Return the checks that run any of these lines. No other can notice a change in them."""
        names = set().union(*[self._reached_by[file, line] for line in lines])
        return [name for name in self._calls if name in names]

    def _trace(self, name, files):
        seen = set()

        def on_line(frame, event, argument):
            seen.add((frame.f_code.co_filename, frame.f_lineno))
            return on_line

        self._forget_lookups()
        sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in files else None)
        self._calls[name]()
        sys.settrace(None)
        for line in seen:
            self._reached_by[line].add(name)

    def _forget_lookups(self):
        """A table built earlier would hide the code that builds it."""
        for cached in card_rules._shared_by_equal_rules, machine._empty_table, menus._in_each_color:
            cached.cache_clear()
        for each in self._rules:
            if hasattr(each, "_cards"):
                object.__delattr__(each, "_cards")

    def first_to_fail(self, names, install):
        """Call ``install`` in a child process, and return the first check to fail there, and how.

        Only a check that raises counts. If the child ends in any other way, so does the run.
        """
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                install()
                os.write(writing, self._run(names).encode())
                os._exit(0)
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading, encoding="utf-8") as pipe:
            failure = pipe.read()
        if status := os.waitpid(child, 0)[1]:
            raise ChildProcessError(f"{install} ended with status {status}")
        return failure.split()

    def _run(self, names):
        import resource  # The ordinary suite imports this module on Windows too.

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
        # A limit on the clock would count survivors as caught whenever the machine is busy.
        signal.signal(signal.SIGPROF, _give_up)
        for name in names:
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_PER_CHECK)
            try:
                self._calls[name]()
            except BaseException as error:
                return f"{name} {type(error).__name__}"
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
        return ""


def _give_up(*_):
    raise TimeoutError("this check loops for ever")
