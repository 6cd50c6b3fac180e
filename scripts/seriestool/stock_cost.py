"""`series bench`: what the series costs a program that uses none of it."""

import json
import re
import subprocess
import tarfile
import tempfile
from dataclasses import replace
from pathlib import Path

from .build import Build
from .places import CACHE
from .process import SeriesError
from .toolchain import install
from .worktree import WorkTree

STEPS: dict[str, list[str]] = {
    "Parsing": [],
    "Canonicalizing": ["-canonicalize"],
    "Lowering": """-expand-strided-metadata -lower-affine -convert-scf-to-cf
        -finalize-memref-to-llvm -convert-arith-to-llvm -convert-func-to-llvm
        -convert-cf-to-llvm -convert-ub-to-llvm -reconcile-unrealized-casts""".split(),
}


def build_unpatched(build: Build) -> Path:
    """Builds the source below the series as `build` is, and returns its tools."""
    tree = WorkTree(build.source)
    base = tree.find_base()
    source = CACHE / f"unpatched-{base[:12]}"
    if not source.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as name:
            archive = Path(name) / "source.tar"
            tree.git("archive", "-o", archive, base, "mlir", "cmake", "third-party")
            with tarfile.open(archive) as tar:
                tar.extractall(Path(name) / "source")
            (Path(name) / "source").rename(source)
    unpatched = replace(build, source=source)
    unpatched.run(["mlir-opt"], json.loads(build.stamp.read_text())["user"])
    return unpatched.tools()


def count_instructions(tools: Path, flags: list[str], text: str) -> int:
    valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no"]
    opt = [str(tools / "mlir-opt"), "-mlir-disable-threading", *flags]
    done = subprocess.run(
        [*valgrind, "--cachegrind-out-file=/dev/null", *opt],
        input=text,
        capture_output=True,
        text=True,
    )
    count = re.search(r"I\s+refs:\s+([\d,]+)", done.stderr)
    if done.returncode or not count:
        raise SeriesError(f"{opt[0]} failed:\n{done.stderr}")
    return int(count[1].replace(",", ""))


def stock_cost(ours: Path, stock: Path, text: str) -> None:
    install(["valgrind"])
    for name, flags in STEPS.items():
        new, old = (count_instructions(tools, flags, text) for tools in (ours, stock))
        print(
            f"| {name} stock IR, in instructions, against unpatched | "
            f"{new / 1e9:.3f} G | {old / 1e9:.3f} G | {old / new:.3f}x |",
            flush=True,
        )
