"""`series bench`: times the programs in benchmarks/, beside a peer's MLIR."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from string import Template
from typing import Optional

from . import generated_code
from .arena_sizes import arena_sizes
from .large_programs import convolution
from .places import BENCHMARKS
from .process import Argument, SeriesError, duration, pipe
from .scaling import FORWARDING, scaling, scaling_of_shapes
from .stock_cost import stock_cost

REPEATS = 5
LOWERING = """-convert-linalg-to-loops -expand-strided-metadata -lower-affine
    -convert-scf-to-cf -convert-vector-to-llvm -finalize-memref-to-llvm
    -convert-arith-to-llvm -convert-func-to-llvm -convert-cf-to-llvm -convert-ub-to-llvm
    -reconcile-unrealized-casts""".split()

# The side of the bias, the length of the dot products, and the number of calls.
BIAS_SHAPES = [(4, 4, 2_000_000), (64, 64, 5_000), (2048, 4, 50), (2048, 256, 2)]
CALL_SHAPES = [(1, 1, 20_000_000), (4, 4, 2_000_000), (256, 256, 100)]
POINTERS = ["-ptr-calling-convention", "-convert-ptr-to-llvm"]
# Rows, columns and the number of calls.
LAYOUT_SHAPES = [(1024, 4, 100_000), (64, 64, 200_000), (2048, 2048, 50)]
STRIDED = "strided<[?, 1], offset: ?>"
TIED = "tied<(i, j)[n, m, start] -> (start + i * m + j)>"
FLATTEN = [
    f"-transform-preload-library=transform-library-paths={{{BENCHMARKS}/flatten.mlir}}",
    "-transform-interpreter",
]
PASSES = [
    ("-normalize-memrefs", "normalize"),
    ("-buffer-deallocation-pipeline", "views"),
    ("-expand-strided-metadata", "views"),
    ("-canonicalize", "views"),
]
FUNCTION_COUNTS = [10, 3_000]
STOCK_FUNCTIONS = 1_000
MEMORY_OPS = [1_000, 8_000]

Shape = tuple[int, int, int]
Timer = Callable[[], float]
Row = tuple[str, Timer, Optional[Timer]]


def program(name: str, **values: object) -> str:
    text = (BENCHMARKS / f"{name}.mlir").read_text()
    return Template(text).substitute(values)


def copies(name: str, count: int) -> str:
    """Returns `count` copies of a function, of which each may call the last."""
    return "".join(program(name, this=i, previous=max(i - 1, 0)) for i in range(count))


def time_program(
    tools: Path, text: str, flags: Sequence[str], expected: float, calls: int
) -> float:
    """Runs a program that prints a value and its seconds. Returns those per call."""
    runner = next(tools.glob("mlir-*runner"), None)
    library = next(tools.parent.glob("lib/libmlir_c_runner_utils.*"), None)
    if not runner or not library:
        raise SeriesError(f"{tools} has no runner, or no libmlir_c_runner_utils.")
    jit: list[Argument] = [runner, "-O3", "-entry-point-result=void"]
    lowered = pipe([tools / "mlir-opt", *flags, *LOWERING], text)
    value, seconds = map(
        float, pipe([*jit, f"-shared-libs={library}"], lowered).split()
    )
    if value != expected:
        raise SeriesError(f"a program gave {value} instead of {expected}, with {tools}")
    return seconds / calls


def time_call(
    tools: Path, variant: str, n: int, k: int, calls: int, flags: Sequence[str] = ()
) -> float:
    text = program("matmul-driver", n=n, k=k, calls=calls) + program(variant)
    return time_program(tools, text, flags, k, calls)


def time_kernel(tools: Path, layout: str, shape: Shape, flags: Sequence[str]) -> float:
    rows, columns, calls = shape
    text = program(
        "kernel-driver", layout=layout, rows=rows, columns=columns, calls=calls
    )
    return time_program(tools, text + program("elementwise"), flags, 2, calls)


def time_pass(tools: Path, flag: str, text: str) -> float:
    start = time.perf_counter()
    pipe([tools / "mlir-opt", flag], text)
    return time.perf_counter() - start


def baseline(ours: Path, peer: Optional[Path]) -> tuple[str, Path]:
    """Returns whose tools compile the side that uses nothing new, and those tools."""
    return ("the peer's", peer) if peer else ("our", ours)


def null_rows(ours: Path, peer: Optional[Path]) -> Iterator[Row]:
    whose, tools = baseline(ours, peer)
    for n, k, calls in BIAS_SHAPES:
        yield (
            f"No bias, {n}x{k} by {k}x{n}, against {whose} zeroed bias",
            partial(time_call, ours, "bias-null", n, k, calls),
            partial(time_call, tools, "bias-workaround", n, k, calls),
        )


def call_rows(ours: Path, peer: Optional[Path]) -> Iterator[Row]:
    whose, tools = baseline(ours, peer)
    for n, k, calls in CALL_SHAPES:
        yield (
            f"Pointers, {n}x{k} by {k}x{n}, against {whose} descriptors",
            partial(time_call, ours, "call", n, k, calls, POINTERS),
            partial(time_call, tools, "call", n, k, calls),
        )


def layout_rows(ours: Path, peer: Optional[Path]) -> Iterator[Row]:
    whose, tools = baseline(ours, peer)
    for shape in LAYOUT_SHAPES:
        yield (
            f"Tied, {shape[0]}x{shape[1]}, against {whose} strided layout",
            partial(time_kernel, ours, TIED, shape, FLATTEN),
            partial(time_kernel, tools, STRIDED, shape, []),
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
            text = copies(name, count)
            yield (
                f"`{flag}`, {count} functions",
                partial(time_pass, ours, flag, text),
                partial(time_pass, peer, flag, text) if peer else None,
            )


ROWS = {
    "null": null_rows,
    "calls": call_rows,
    "layouts": layout_rows,
    "forwarding": forwarding_rows,
    "passes": pass_rows,
}
TABLES = {
    "lowering": generated_code.lowering,
    "copies": generated_code.copies,
    "layers": generated_code.layers,
}
TOPICS = [*ROWS, "stock", *TABLES, "networks", "arenas", "scaling"]


def compare(rows: Iterator[Row]) -> None:
    """Prints the best of several runs, in which the two sides take turns."""
    for name, our_timer, other_timer in rows:
        timers = [our_timer, other_timer] if other_timer else [our_timer]
        runs = [[timer() for timer in timers] for _ in range(REPEATS)]
        best = [min(column) for column in zip(*runs)]
        other = f"{duration(best[1])} | {best[1] / best[0]:.2f}x" if best[1:] else " | "
        print(f"| {name} | {duration(best[0])} | {other} |", flush=True)


def bench(
    ours: Path,
    peer: Optional[Path],
    topics: Sequence[str],
    stock: Optional[Path] = None,
    networks: Sequence[Path] = (),
) -> None:
    """Prints tables of ratios. `stock` has the unpatched tools."""
    if not set(topics).isdisjoint([*ROWS, "stock"]):
        print("| Benchmark | Series | Other | Speed-up |\n|---|---|---|---|")
    for topic in topics:
        if topic in ROWS:
            compare(ROWS[topic](ours, peer))
    if stock:
        stock_cost(ours, stock, copies("views", STOCK_FUNCTIONS))
    for topic in topics:
        if topic in TABLES:
            TABLES[topic](ours, peer or ours)
    if "networks" in topics:
        generated_code.networks(ours, peer or ours, networks)
    if "arenas" in topics:
        arena_sizes(ours)
    if "scaling" in topics:
        print()
        scaling(ours)
        print()
        scaling_of_shapes(ours, peer)
