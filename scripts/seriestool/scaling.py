"""`series bench`: how a pass grows, against parsing and printing."""

import math
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, Optional

from . import large_programs as programs
from . import shaped_programs as shaped
from .process import SeriesError

OPS = (10_000, 100_000, 1_000_000)
BUFFERS = (1_000, 10_000, 100_000)
FORWARDING = ["-forward-memref-stores", "-affine-scalrep"]
CASES = [
    (programs.convolution, OPS, FORWARDING),
    (programs.small_buffers, OPS, FORWARDING),
    (programs.view_chain, OPS, FORWARDING),
    (programs.calls_and_loops, OPS, FORWARDING),
    (programs.slots, OPS, ["-mem2reg"]),
    (programs.layers, BUFFERS, ["-plan-buffer-arena"]),
    (programs.all_live, BUFFERS, ["-plan-buffer-arena"]),
    (programs.call_chain, (1_000, 10_000, 100_000), ["-ptr-calling-convention"]),
]
OUT_PARAMS = "-buffer-results-to-out-params=hoist-static-allocs"
# A program, its size, a pass, and whether stock MLIR has that pass.
SHAPES = [
    (shaped.callees_first, 9_000, "-affine-loop-fusion", True),
    (shaped.many_arguments, 6_000, "-affine-loop-fusion", True),
    (shaped.loops_on_one_buffer, 10_000, "-affine-parallelize", True),
    (shaped.buffers_in_one_loop, 10_000, "-affine-loop-invariant-code-motion", True),
    (shaped.nested_cfg_loops, 15_000, "-mem2reg", True),
    (shaped.slots_in_one_switch, 5_000, "-mem2reg", True),
    (shaped.many_returns, 3_000, OUT_PARAMS, True),
    (shaped.deep_loop_nest, 500, "-convert-memref-to-ptr", False),
    (shaped.tied_rank, 60, "-convert-memref-to-ptr", False),
]
SHAPE_RUNS = 3

# Seconds, and peak memory.
Cost = tuple[float, float]


def measure(tools: Path, source: Path, flags: list[str]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen([tools / "mlir-opt", source, "-o", os.devnull, *flags])
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SeriesError(f"mlir-opt {' '.join(flags)} failed on {source.name}")
    return time.perf_counter() - start, usage.ru_maxrss


def write(folder: str, program: Callable[[int], programs.Lines], size: int) -> Path:
    source = Path(folder) / f"{program.__name__}-{size}.mlir"
    # A child's peak memory starts at this process's, so keep that low.
    with source.open("w") as file:
        file.writelines(f"{line}\n" for line in program(size))
    return source


def scaling_of_shapes(tools: Path, peer: Optional[Path]) -> None:
    print("| Program | Pass | Size | Seconds | Against a tenth | Against stock |")
    print("|---|---|---|---|---|---|")
    for program, size, flag, in_stock in SHAPES:

        def best(bin_dir: Path, source: Path) -> float:
            return min(measure(bin_dir, source, [flag])[0] for _ in range(SHAPE_RUNS))

        with tempfile.TemporaryDirectory() as folder:
            source = write(folder, program, size)
            seconds = best(tools, source)
            cells = [
                program.__name__,
                f"`{flag}`",
                f"{size:,}",
                f"{seconds:.3g}",
                f"{seconds / best(tools, write(folder, program, size // 10)):.1f}x",
                f"{seconds / best(peer, source):.2f}x" if peer and in_stock else "",
            ]
        print(f"| {' | '.join(cells)} |", flush=True)


def scaling(tools: Path) -> None:
    print("| Program | Pass | Sizes | Seconds | Exponent | Time | Memory |")
    print("|---|---|---|---|---|---|---|")
    for program, sizes, flags in CASES:
        costs = []
        with tempfile.TemporaryDirectory() as folder:
            for size in sizes:
                source = write(folder, program, size)
                plain = measure(tools, source, [])
                costs.append([plain, *(measure(tools, source, [f]) for f in flags)])
        for column, flag in enumerate(flags, 1):
            seconds = [cost[column][0] for cost in costs]
            exponent = math.log(seconds[-1] / seconds[0], sizes[-1] / sizes[0])
            worst = [max(c[column][i] / c[0][i] for c in costs) for i in (0, 1)]
            cells = [
                program.__name__,
                f"`{flag}`",
                f"{sizes[0]:,} to {sizes[-1]:,}",
                ", ".join(f"{s:.3g}" for s in seconds),
                f"{exponent:.2f}",
                *(f"{ratio:.2f}x" for ratio in worst),
            ]
            print(f"| {' | '.join(cells)} |", flush=True)
