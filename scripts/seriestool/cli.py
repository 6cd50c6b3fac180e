"""The command line of scripts/series."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import source
from .apply import apply
from .bench import TOPICS, bench
from .build import DEFAULT_TARGETS, PROFILES, Build
from .check import check, require_plain_paths
from .export import export, status
from .install import install
from .migrate import migrate
from .patches import Patch, read_series, select
from .places import CACHE, OWN_TREE, PIN
from .process import SeriesError, locked, say
from .rebase import apply_onto
from .review import review
from .stock_cost import build_unpatched
from .verify import verify, verify_quickly, verify_stack
from .worktree import WorkTree

TREE_LOCK = CACHE / "tree.lock"


def absolute(text: str) -> Path:
    return Path(text).expanduser().resolve()


def variable(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)  # argparse reports the ValueError.
    return name, value


def regex(text: str) -> str:
    try:
        return re.compile(text).pattern
    except re.error as error:
        raise argparse.ArgumentTypeError(f"not a regular expression: {error}") from None


def make_parser() -> argparse.ArgumentParser:
    tree, applying, built, profile, cmake = (
        argparse.ArgumentParser(add_help=False) for _ in range(5)
    )
    tree.add_argument(
        "--llvm-project",
        type=absolute,
        default=OWN_TREE,
        metavar="DIR",
        help=f"use this checkout of {PIN.tag} instead of a copy in the cache",
    )
    applying.add_argument(
        "--only",
        nargs="+",
        action="extend",
        metavar="NAME",
        help="apply just these patches and those that they depend on",
    )
    origin = applying.add_mutually_exclusive_group()
    origin.add_argument(
        "--git-url", metavar="URL", help="fill an empty cache from this repository"
    )
    origin.add_argument(
        "--tarball",
        type=absolute,
        metavar="FILE",
        help=f"fill an empty cache from this copy of {PIN.tarball}",
    )
    built.add_argument(
        "--llvm-build",
        type=absolute,
        metavar="DIR",
        help="use the LLVM 22 in this prefix or build folder instead of Debian's",
    )
    profile.add_argument(
        "--profile",
        choices=PROFILES,
        default="dev",
        help="dev (the default) has assertions and tests; release is for real use",
    )
    cmake.add_argument(
        "-D",
        action="append",
        dest="options",
        default=[],
        type=variable,
        metavar="VAR=VALUE",
        help="set a CMake variable, for this build and later ones",
    )

    parser = argparse.ArgumentParser(
        prog="scripts/series",
        description="Applies, builds, tests and exports the patch series.",
        epilog=f"The source and the builds are in {CACHE}. Set SERIES_CACHE to move "
        "them.",
    )
    parser.set_defaults(only=None, tarball=None, git_url=None)
    commands = parser.add_subparsers(dest="command", required=True)

    def add(
        name: str, text: str, *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=text, description=text, parents=[tree, *parents]
        )

    add(
        "apply", "get the source, commit the patches, print its folder", applying
    ).add_argument(
        "--onto",
        metavar="REVISION",
        help="instead, merge the patches onto this commit, as a new branch",
    )
    add("build", "apply, and build", applying, built, profile, cmake).add_argument(
        "targets",
        nargs="*",
        metavar="TARGET",
        help=f"what to build (default: {' '.join(DEFAULT_TARGETS)})",
    )
    add(
        "check", "apply, build, and run the tests", applying, built, cmake
    ).add_argument(
        "filter",
        nargs="?",
        default="",
        type=regex,
        help="run only the tests whose names match this regular expression; the "
        "path of one test below mlir/test is quickest",
    )
    timing = add("bench", "build the release profile and time it", applying, built)
    timing.add_argument(
        "--topic",
        action="append",
        choices=TOPICS,
        help="run only these benchmarks; may be repeated",
    )
    timing.add_argument(
        "--peer",
        type=absolute,
        metavar="BIN_DIR",
        help="also time the tools of another MLIR, in this folder",
    )
    timing.add_argument(
        "--network",
        action="append",
        default=[],
        type=absolute,
        metavar="FILE",
        help="also time this function on tensors in the topic `networks`; "
        "may be repeated",
    )
    proving = add("verify", "build and test each prefix of the series", built)
    proving.add_argument(
        "range",
        nargs="?",
        default="",
        metavar="FIRST..LAST",
        help="the patches to prove, by name or number (default: all)",
    )
    proving.add_argument(
        "--stack",
        nargs="+",
        action="extend",
        metavar="NAME",
        help="instead, build and test just these patches and those that they depend on",
    )
    proving.add_argument(
        "--quick",
        action="store_true",
        help="only see that each patch applies alone, and that each fix has a test "
        "that fails with a stock mlir-opt; run `check` first",
    )
    proving.add_argument(
        "--stock-opt",
        type=absolute,
        metavar="FILE",
        help="the stock mlir-opt for --quick, with its mlir-translate beside it, "
        "instead of Debian's",
    )
    reviewing = add("review", "make a branch, a description and a diff for each patch")
    reviewing.add_argument(
        "folder", type=absolute, help="where to write the descriptions and diffs"
    )
    reviewing.add_argument(
        "--since",
        metavar="REVISION",
        help="also print a range-diff from the patches at this commit of this "
        "repository",
    )
    installing = add("install", "install the release profile", applying, built, cmake)
    installing.add_argument("--prefix", type=absolute, required=True, metavar="DIR")
    installing.add_argument(
        "--pack", type=absolute, metavar="FILE", help="also pack it, as a .tar.gz"
    )
    add("bin", "print the folder of the patched tools", built, profile)
    migrating = add(
        "migrate", "turn stored IR of LLVM 19 into IR of LLVM 22", built, profile
    )
    migrating.add_argument("input", type=Path, metavar="INPUT", help="text or bytecode")
    migrating.add_argument(
        "-o",
        dest="output",
        type=Path,
        required=True,
        metavar="OUTPUT",
        help="the file to write; it is bytecode if INPUT is",
    )
    migrating.add_argument(
        "--from",
        dest="old_opt",
        required=True,
        metavar="OLD_MLIR_OPT",
        help="an mlir-opt 19 that reads INPUT, stock or with the series",
    )
    migrating.add_argument(
        "--to",
        dest="new_opt",
        metavar="NEW_MLIR_OPT",
        help="use this mlir-opt 22 instead of the one in the folder that `bin` prints",
    )
    add("export", "write patches/ and mlir/ from the commits in the LLVM tree")
    add("status", "fail unless patches/, mlir/ and the LLVM tree agree")
    return parser


@contextmanager
def opened(args: argparse.Namespace) -> Iterator[tuple[WorkTree, list[Patch]]]:
    """Gives the tree, which no other run changes meanwhile, and the patches."""
    series = read_series()
    if args.only:
        series = select(series, args.only)
    with locked(TREE_LOCK):
        if args.llvm_project == OWN_TREE and not OWN_TREE.exists():
            source.fetch(args.tarball, args.git_url)
        yield WorkTree(args.llvm_project), series


def bring_up_to_date(args: argparse.Namespace) -> None:
    with opened(args) as (tree, series):
        if args.command != "apply" and (state := tree.manual_state):
            say(f"{state}, so the tree is used as it is")
        else:
            apply(tree, series)


def dispatch(args: argparse.Namespace) -> bool:
    path = args.llvm_project
    if args.command == "status":
        return status(
            None if path == OWN_TREE and not path.exists() else WorkTree(path)
        )
    if args.command == "check":
        build = Build(path, "dev", args.llvm_build)
        require_plain_paths(build)
        bring_up_to_date(args)
        return check(build, args.filter, dict(args.options))
    if args.command == "apply" and args.onto:
        with opened(args) as (tree, series):
            return apply_onto(tree, series, args.onto)
    if args.command == "apply":
        bring_up_to_date(args)
        print(path)
    elif args.command == "build":
        bring_up_to_date(args)
        build = Build(path, args.profile, args.llvm_build)
        build.run(args.targets or DEFAULT_TARGETS, dict(args.options))
    elif args.command == "bench":
        bring_up_to_date(args)
        build = Build(path, "release", args.llvm_build)
        build.run(DEFAULT_TARGETS, {})
        topics = args.topic or TOPICS
        stock = build_unpatched(build) if "stock" in topics else None
        bench(build.tools(), args.peer, topics, stock, args.network)
    elif args.command == "verify":
        build = Build(path, "dev", args.llvm_build)
        require_plain_paths(build)
        if args.stack and (args.quick or args.range):
            raise SeriesError("--stack takes neither a range nor --quick.")
        with opened(args) as (tree, series):
            if args.stack:
                verify_stack(tree, build, select(series, args.stack))
            elif args.quick:
                verify_quickly(tree, build, series, args.range, args.stock_opt)
            else:
                verify(tree, build, series, args.range)
    elif args.command == "review":
        with opened(args) as (tree, series):
            review(tree, series, args.folder, args.since)
    elif args.command == "install":
        bring_up_to_date(args)
        build = Build(path, "release", args.llvm_build)
        install(build, dict(args.options), args.prefix, args.pack)
    elif args.command == "bin":
        print(Build(path, args.profile, args.llvm_build).tools())
    elif args.command == "migrate":
        build = Build(path, args.profile, args.llvm_build)
        new_opt = args.new_opt or str(build.tools() / "mlir-opt")
        migrate(args.old_opt, new_opt, args.input, args.output)
    else:
        with locked(TREE_LOCK):
            export(WorkTree(path))
    return True


def main() -> int:
    try:
        return 0 if dispatch(make_parser().parse_args()) else 1
    except (SeriesError, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        say("interrupted; it is safe to run the command again")
        return 130
