"""`series verify`: proves the patches one at a time, or a stack by itself."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Optional

from .apply import apply
from .build import DEFAULT_TARGETS, Build
from .check import LIT_OUTCOMES
from .commits import replay
from .git import GitError, scratch
from .patches import Patch, select
from .process import SeriesError, say
from .toolchain import stock_opt
from .worktree import BRANCH_REF, WorkTree

FIRST_FEATURE = "1000"
# Without the fix of a hang, its test never ends.
HANG_SECONDS = 45
TIMED_OUT = 124  # The exit status of `timeout`.
# What a tool says about an op, a type, a pass or an option that it does not have.
NOT_UNDERSTOOD = re.compile(
    r"custom op '.*' is unknown|unregistered operation|unknown (type|attribute)"
    r"|expected non-function type|Unknown command line argument|no such option"
    r"|does not refer to a registered pass|Cannot find option named"
)
TEST_FILE = re.compile(r"mlir/test/((?!lib/|.*/Inputs/).*\.(?:mlir|test|c|py|td|ll))")
# The folder below mlir/test that has the tests of a source file.
SOURCE_FILE = re.compile(
    r"mlir/(?:lib|include/mlir)/((?:Dialect|Conversion|Target)/\w+|\w+)/.*"
)
TOOL_FILE = re.compile(r"mlir/tools/([\w-]+)/.*")
UNIT_TEST_FILE = re.compile(r"mlir/unittests/(.+)/[^/]+\.cpp")


def own_tests(patch: Patch) -> list[str]:
    """Returns the lit tests that `patch` adds or changes, below mlir/test."""
    return [
        match[1]
        for path, (_, after) in patch.blobs.items()
        if after.strip("0") and (match := TEST_FILE.fullmatch(path))
        if not Path(path).name.startswith("lit.")
    ]


def tool_tests(paths: Sequence[str], source: Path) -> list[str]:
    """Returns the tests of the tools that have `paths`, but for the usual tools."""
    tools = {m[1] for path in paths if (m := TOOL_FILE.fullmatch(path))}
    return [
        match[1]
        for tool in sorted(tools.difference(DEFAULT_TARGETS))
        for file in sorted(filter(Path.is_file, (source / "mlir/test").rglob("*")))
        if (match := TEST_FILE.fullmatch(file.relative_to(source).as_posix()))
        if re.search(f"RUN:.*{tool}", file.read_text(errors="replace"))
    ]


def related_tests(patches: Sequence[Patch], source: Path) -> list[str]:
    """Returns both, and the folders of tests for the code that `patches` change."""
    paths = [path for patch in patches for path in patch.blobs]
    own = {test for patch in patches for test in own_tests(patch)}
    folders = {m[1] for path in paths if (m := SOURCE_FILE.fullmatch(path))}
    units = {m[1] for path in paths if (m := UNIT_TEST_FILE.fullmatch(path))}
    present = {name for name in folders if (source / "mlir/test" / name).is_dir()}
    files = [
        test
        for test in sorted(own.union(tool_tests(paths, source)))
        if (source / "mlir/test" / test).exists()
        if present.isdisjoint(map(str, Path(test).parents))
    ]
    return [*sorted(present), *files, *(f"Unit/{name}" for name in sorted(units))]


def is_fix(patch: Patch) -> bool:
    """Returns whether `patch` is among the fixes, and changes what a tool does."""
    return (
        patch.id < FIRST_FEATURE
        and not patch.is_nfc
        and any(path.startswith("mlir/lib/") for path in patch.blobs)
    )


def tools_named_in(text: str, source: Path) -> set[str]:
    """Returns the usual tools and those in `text`. Linking all takes minutes."""
    words = set(re.findall(r"mlir-[\w-]+", text))
    tools = {word for word in words if (source / "mlir/tools" / word).is_dir()}
    # The other runners need a GPU, and are not built.
    others = {tool for tool in tools if not tool.endswith("-runner")}
    return {*DEFAULT_TARGETS, *others, *re.findall(r"mlir-capi-[\w-]+-test", text)}


def needed_targets(tests: Sequence[str], source: Path) -> list[str]:
    targets = set(DEFAULT_TARGETS)
    for test in tests:
        if test.startswith("Unit/"):
            folder = source / "mlir/unittests" / test.removeprefix("Unit/")
            for file in folder.rglob("CMakeLists.txt"):
                text = file.read_text()
                targets.update(re.findall(r"add_mlir_unittest\((\w+)", text))
        path = source / "mlir/test" / test
        for file in filter(Path.is_file, [path, *path.rglob("*")]):
            targets |= tools_named_in(file.read_text(errors="replace"), source)
    return sorted(targets)


def failures(
    build: Build, suite: Path, tests: Sequence[str], seconds: int = 0
) -> dict[str, str]:
    """Runs `tests` of the lit suite in `suite`. Returns the output of each failure.

    Unless `seconds` is 0, they fail if they take longer.
    """
    limit = ["timeout", str(seconds)] if seconds else []
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "lit.json"
        # Several runs at once would damage lit's one record of times.
        options = f"--output='{report}' --skip-test-time-recording"
        done = subprocess.run(
            [*limit, *build.lit(), *(suite / test for test in tests)],
            env={**os.environ, "LIT_OPTS": options},
            stdout=subprocess.DEVNULL,
        )
        if done.returncode == TIMED_OUT:
            return dict.fromkeys(tests, f"no result after {seconds} s")
        if not report.exists():
            raise SeriesError(f"lit could not run {' '.join(tests)}")
        results = json.loads(report.read_text())["tests"]
    return {
        test["name"]: test.get("output", "")
        for test in results
        if test["code"] not in LIT_OUTCOMES
    }


def require_failures(
    build: Build, suite: Path, fixes: Sequence[Patch], without: str
) -> list[dict[str, str]]:
    """Returns the failures of each fix, of which there must be one."""

    def fails(fix: Patch) -> dict[str, str]:
        tests = own_tests(fix)
        return failures(build, suite, tests, HANG_SECONDS) if tests else {}

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(fails, fixes))
    idle = [fix.id for fix, failed in zip(fixes, results) if not failed]
    if idle:
        names = ", ".join(idle)
        raise SeriesError(f"no test of {names} fails with {without}. Add one.")
    return results


def require_passes(build: Build, patches: Sequence[Patch], context: str) -> None:
    """Builds the tree as it is, and runs the tests that are related to `patches`."""
    tests = related_tests(patches, build.source)
    build.run(needed_targets(tests, build.source), {})
    if tests and (failed := failures(build, build.folder / "test", tests)):
        print(*failed.values(), sep="\n", file=sys.stderr)
        raise SeriesError(f"{context}, these fail:\n  " + "\n  ".join(failed))


def require_exported(tree: WorkTree) -> None:
    tree.require_no_operation()
    branch = tree.git.resolve(BRANCH_REF)
    if tree.edited_files or (branch and not tree.is_replaceable(branch)):
        raise SeriesError(f"{tree.path} has changes that are not exported.")


def verify_stack(tree: WorkTree, build: Build, stack: list[Patch]) -> None:
    """Proves `stack` with no other patch, and leaves it applied."""
    require_exported(tree)
    apply(tree, stack)
    require_passes(build, stack, f"with only these {len(stack)} patches")
    print(f"the stack of {len(stack)} patches passed")


def verify_patch(
    tree: WorkTree, build: Build, prefix: list[Patch], commit: str
) -> None:
    """Proves the last of `prefix`, which replays to `commit`."""
    patch, suite = prefix[-1], build.folder / "test"
    if is_fix(patch):
        # The tests of the fix meet the tools as they were before it.
        apply(tree, prefix[:-1], tree.git("rev-parse", f"{commit}^"))
        tools = tools_named_in(patch.text.decode(errors="replace"), tree.path)
        build.run(sorted(tools), {})
        apply(tree, prefix, commit)
        require_failures(build, suite, [patch], "the patches before it")
    else:
        apply(tree, prefix, commit)
    require_passes(build, [patch], f"with {patch.id} as the last patch")


def parse_range(series: Sequence[Patch], text: str) -> range:
    """Returns the positions of FIRST..LAST, of which either may be left out."""
    first, dots, last = text.partition("..")

    def position(name: str, default: int) -> int:
        return series.index(select(series, [name])[-1]) if name else default

    start = position(first, 0)
    end = position(last if dots else first, len(series) - 1)
    if start > end:
        raise SeriesError(f"{first} comes after {last}.")
    return range(start, end + 1)


def verify(tree: WorkTree, build: Build, series: list[Patch], span: str) -> None:
    positions = parse_range(series, span)
    require_exported(tree)

    # A prefix is known by its source, so a new commit message costs nothing. The
    # series is not checked out for this, as a resumed run would then rebuild it all.
    with scratch(tree.git) as git:
        tip = replay(git, tree.find_base(), series)
        log = git("log", "--reverse", "--format=%H %T", f"-{len(series)}", tip).split()
    commits, sources = log[::2], log[1::2]
    record = build.folder / "series-verified"
    done = record.read_text().split() if record.exists() else []
    failed = []
    for count, position in enumerate(positions, 1):
        label = f"[{count}/{len(positions)}] {series[position].id}"
        if sources[position] in done:
            print(f"{label}: passed before", flush=True)
            continue
        start = time.monotonic()
        try:
            verify_patch(tree, build, series[: position + 1], commits[position])
        except SeriesError as error:
            # Go on: to come back to this point would cost another build.
            say(f"error: {error}")
            print(f"{label}: FAILED", flush=True)
            failed.append(series[position].id)
            continue
        with record.open("a") as file:
            print(sources[position], file=file)
        print(f"{label}: passed in {time.monotonic() - start:.0f} s", flush=True)
    apply(tree, series, tip)
    if failed:
        raise SeriesError(f"these patches failed: {', '.join(failed)}")


def make_stock_suite(build: Build, opt: Path, folder: Path) -> Path:
    """Sets up the lit tests of `build` in `folder`, with `opt` as mlir-opt."""
    stock = {"mlir-opt": opt, "mlir-translate": opt.with_name("mlir-translate")}
    (folder / "bin").mkdir()
    for tool in build.tools().iterdir():
        (folder / "bin" / tool.name).symlink_to(stock.get(tool.name, tool))
    config = (build.folder / "test/lit.site.cfg.py").read_text()
    setting = f"config.mlir_tools_dir = {str(folder / 'bin')!r}\n"
    (folder / "lit.site.cfg.py").write_text(
        config.replace("lit_config.load_config(", setting + "lit_config.load_config(")
    )
    return folder


def verify_quickly(
    tree: WorkTree, build: Build, series: list[Patch], span: str, opt: Optional[Path]
) -> None:
    """Checks what needs no build but that of the whole series."""
    patches = [series[position] for position in parse_range(series, span)]
    say("applying each patch with only those that it depends on")
    with scratch(tree.git) as git:
        for patch in patches:
            git("read-tree", tree.find_base())
            text = b"".join(needed.text for needed in select(series, [patch.id]))
            try:
                git("apply", "--cached", "--whitespace=nowarn", stdin=text)
            except GitError as error:
                raise SeriesError(
                    f"{patch.file} does not apply with only what it depends on:\n"
                    f"{error.stderr}\nAdd a Depends-on trailer."
                ) from None

    say("running the tests of each fix with a stock mlir-opt")
    # A packaged mlir-opt has no assertions.
    fixes = [
        patch
        for patch in filter(is_fix, patches)
        if b"\n+// REQUIRES: asserts\n" not in patch.text
    ]
    with tempfile.TemporaryDirectory() as folder:
        suite = make_stock_suite(build, opt or stock_opt(), Path(folder))
        results = require_failures(build, suite, fixes, "a stock mlir-opt")
    unproved = [
        fix.id
        for fix, outputs in zip(fixes, results)
        if all(map(NOT_UNDERSTOOD.search, outputs.values()))
    ]
    proved = len(fixes) - len(unproved)
    print(f"{len(patches)} patches apply alone, and {proved} fixes fail on stock")
    if unproved:
        print(f"Stock cannot read the tests of {len(unproved)} more. Run `verify` on:")
        print(*unproved, sep="\n")
