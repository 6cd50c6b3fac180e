"""`series check`: runs check-mlir and the tests of these scripts."""

import json
import os
import re
import shlex
import tempfile
import unittest
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from .build import DEFAULT_TARGETS, Build
from .places import SCRIPTS
from .process import SeriesError, run, say

LIT_OUTCOMES = {
    "PASS": "passed",
    "XFAIL": "passed",
    "UNSUPPORTED": "skipped",
    "SKIPPED": "skipped",
}
UNIT_SUITE = "MLIR-Unit :: "


def require_plain_paths(build: Build) -> None:
    for path in (build.source, build.folder):
        if re.search(r"[\s'\"]", str(path)):
            raise SeriesError(
                f"MLIR's tests do not quote their paths, and {path} has a space or a "
                "quote. Use a SERIES_CACHE and an --llvm-project without one."
            )


def needs_only_default_targets(test: Path) -> bool:
    """Returns whether `test` is a lit test that runs no other tool of MLIR's."""
    if test.suffix != ".mlir" or not os.path.isfile(test):
        return False
    text = test.read_text(errors="replace")
    tools = re.findall(r"(?<![\w-])(?:mlir|tblgen)-[\w-]+", text)
    return set(tools) <= set(DEFAULT_TARGETS)


def run_lit(
    build: Build, pattern: str, options: Mapping[str, str], env: dict[str, str]
) -> None:
    if not needs_only_default_targets(build.source / "mlir/test" / pattern):
        build.run(["check-mlir"], options, env)
        return
    # Linking all of check-mlir's tools would take most of the time.
    build.run(DEFAULT_TARGETS, options)
    run([*build.lit(), "-sv", build.folder / "test" / pattern], env=env)


def check_mlir(build: Build, pattern: str, options: Mapping[str, str]) -> Counter[str]:
    with tempfile.TemporaryDirectory(dir=build.folder.parent) as folder:
        report = Path(folder) / "lit.json"
        lit = [f"--output={report}", f"--filter={pattern}", "--allow-empty-runs"]
        lit_options = f"{os.environ.get('LIT_OPTS', '')} {shlex.join(lit)}"
        try:
            run_lit(build, pattern, options, {**os.environ, "LIT_OPTS": lit_options})
        except SeriesError:
            if not report.exists():  # It did not get as far as the tests.
                raise
        tests = json.loads(report.read_text())["tests"]
    if not pattern and not any(
        test["name"].startswith(UNIT_SUITE) and test["code"] in ("PASS", "FAIL")
        for test in tests
    ):
        raise SeriesError(
            "check-mlir ran none of the GoogleTest unit tests. A standalone build "
            "leaves them out if it has no llvm_gtest target: see scripts/cmake/gtest."
        )
    return Counter(
        LIT_OUTCOMES.get(test["code"], "failed")
        for test in tests
        if test["code"] != "EXCLUDED"
    )


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from flatten(test)
        else:
            yield test


def check_scripts(pattern: str) -> Counter[str]:
    tests = [
        test
        for test in flatten(unittest.TestLoader().discover(str(SCRIPTS / "tests")))
        if re.search(pattern, f"scripts :: {test.id()}", re.IGNORECASE)
    ]
    if not tests:
        return Counter()
    say("testing the scripts")
    result = unittest.TextTestRunner().run(unittest.TestSuite(tests))
    failed, skipped = len(result.failures) + len(result.errors), len(result.skipped)
    passed = max(result.testsRun - failed - skipped, 0)
    return Counter(passed=passed, failed=failed, skipped=skipped)


def summary(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[key]} {key}" for key in ("passed", "failed", "skipped"))


def check(build: Build, pattern: str, options: Mapping[str, str]) -> bool:
    """Runs the tests whose names match `pattern`. Returns whether all passed."""
    build.folder.mkdir(parents=True, exist_ok=True)
    mlir, scripts = check_mlir(build, pattern, options), check_scripts(pattern)
    total = mlir + scripts
    print(f"check-mlir: {summary(mlir)}\nscripts: {summary(scripts)}")
    print(f"total: {summary(total)}", flush=True)
    if not total["passed"] and not total["failed"]:
        raise SeriesError(f"no test that can run here matches '{pattern}'.")
    return not total["failed"]
