"""`series bench`: times the programs in benchmarks/, beside a peer's MLIR."""

import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from string import Template
from typing import Optional

from .large_programs import convolution
from .places import REPOSITORY
from .process import Argument, SeriesError
from .scaling import FORWARDING, scaling

REPEATS = 5
LOWERING = """-convert-linalg-to-loops -convert-scf-to-cf -convert-vector-to-llvm
    -finalize-memref-to-llvm -convert-arith-to-llvm -convert-func-to-llvm
    -convert-cf-to-llvm -reconcile-unrealized-casts""".split()

# The side of the bias, the length of the dot products, and the number of calls.
BIAS_SHAPES = [(4, 4, 2_000_000), (64, 64, 5_000), (2048, 4, 50), (2048, 256, 2)]
CALL_SHAPES = [(1, 1, 20_000_000), (4, 4, 2_000_000), (256, 256, 100)]
POINTERS = ["-ptr-calling-convention", "-convert-ptr-to-llvm"]
PASSES = [
    ("-normalize-memrefs", "normalize"),
    ("-buffer-deallocation-pipeline", "views"),
    ("-expand-strided-metadata", "views"),
    ("-canonicalize", "views"),
]
FUNCTION_COUNTS = [10, 3_000]
MEMORY_OPS = [1_000, 8_000]

Timer = Callable[[], float]
Row = tuple[str, Timer, Optional[Timer]]


def program(name: str, **values: int) -> str:
    text = (REPOSITORY / "benchmarks" / f"{name}.mlir").read_text()
    return Template(text).substitute(values)


def pipe(command: Sequence[Argument], text: str) -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode:
        raise SeriesError(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def time_call(
    tools: Path, variant: str, n: int, k: int, calls: int, flags: Sequence[str] = ()
) -> float:
    text = program("matmul-driver", n=n, k=k, calls=calls) + program(variant)
    runner = next(tools.glob("mlir-*runner"), None)
    library = next(tools.parent.glob("lib/libmlir_c_runner_utils.*"), None)
    if not runner or not library:
        raise SeriesError(f"{tools} has no runner, or no libmlir_c_runner_utils.")
    jit: list[Argument] = [runner, "-O3", "-entry-point-result=void"]
    lowered = pipe([tools / "mlir-opt", *flags, *LOWERING], text)
    value, seconds = map(
        float, pipe([*jit, f"-shared-libs={library}"], lowered).split()
    )
    if value != k:
        raise SeriesError(f"{variant} gave {value} instead of {k}, with {tools}")
    return seconds / calls


def time_pass(tools: Path, flag: str, text: str) -> float:
    start = time.perf_counter()
    pipe([tools / "mlir-opt", flag], text)
    return time.perf_counter() - start


def null_rows(ours: Path, peer: Optional[Path]) -> Iterator[Row]:
    for n, k, calls in BIAS_SHAPES:
        null = partial(time_call, ours, "bias-null", n, k, calls)
        for whose, tools in (("our", ours), ("the peer's", peer)):
            if tools:
                yield (
                    f"No bias, {n}x{k} by {k}x{n}, against {whose} zeroed bias",
                    null,
                    partial(time_call, tools, "bias-workaround", n, k, calls),
                )


def call_rows(ours: Path, peer: Optional[Path]) -> Iterator[Row]:
    for n, k, calls in CALL_SHAPES:
        for whose, tools in (("our", ours), ("the peer's", peer)):
            if tools:
                yield (
                    f"Pointers, {n}x{k} by {k}x{n}, against {whose} descriptors",
                    partial(time_call, ours, "call", n, k, calls, POINTERS),
                    partial(time_call, tools, "call", n, k, calls),
                )


def forwarding_rows(ours: Path, peer: Optional[Path]) -> Iterator[Row]:
    for ops in MEMORY_OPS:
        text = "\n".join(convolution(ops))
        # The peer takes so long that it runs once.
        other = (
            cache(partial(time_pass, peer, "-affine-scalrep", text)) if peer else None
        )
        for flag in FORWARDING:
            yield (
                f"`{flag}`, {ops} memory ops, against `-affine-scalrep`",
                partial(time_pass, ours, flag, text),
                other,
            )


def pass_rows(ours: Path, peer: Optional[Path]) -> Iterator[Row]:
    for flag, name in PASSES:
        for count in FUNCTION_COUNTS:
            text = "".join(
                program(name, this=i, previous=max(i - 1, 0)) for i in range(count)
            )
            yield (
                f"`{flag}`, {count} functions",
                partial(time_pass, ours, flag, text),
                partial(time_pass, peer, flag, text) if peer else None,
            )


ROWS = {
    "null": null_rows,
    "calls": call_rows,
    "forwarding": forwarding_rows,
    "passes": pass_rows,
}
TOPICS = [*ROWS, "scaling"]


def duration(seconds: float) -> str:
    units = [(1e-6, 1e9, "ns"), (1e-3, 1e6, "us"), (1, 1e3, "ms")]
    scale, unit = next(((s, u) for top, s, u in units if seconds < top), (1, "s"))
    return f"{seconds * scale:.3g} {unit}"


def compare(rows: Iterator[Row]) -> None:
    """Prints the best of several runs, in which the two sides take turns."""
    print("| Benchmark | Series | Other | Speed-up |\n|---|---|---|---|")
    for name, our_timer, other_timer in rows:
        timers = [our_timer, other_timer] if other_timer else [our_timer]
        runs = [[timer() for timer in timers] for _ in range(REPEATS)]
        best = [min(column) for column in zip(*runs)]
        other = f"{duration(best[1])} | {best[1] / best[0]:.2f}x" if best[1:] else " | "
        print(f"| {name} | {duration(best[0])} | {other} |", flush=True)


def bench(ours: Path, peer: Optional[Path], topics: Sequence[str]) -> None:
    for topic in topics:
        print(f"\n{topic}:\n")
        if topic == "scaling":
            scaling(ours)
        else:
            compare(ROWS[topic](ours, peer))
