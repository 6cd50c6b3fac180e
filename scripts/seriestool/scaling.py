"""`series bench`: how a pass grows, against parsing and printing."""

import math
import os
import subprocess
import tempfile
import time
from pathlib import Path

from . import large_programs as programs
from .process import SeriesError

OPS = (10_000, 100_000, 1_000_000)
FORWARDING = ["-forward-memref-stores", "-affine-scalrep"]
CASES = [
    (programs.convolution, OPS, FORWARDING),
    (programs.small_buffers, OPS, FORWARDING),
    (programs.view_chain, OPS, FORWARDING),
    (programs.calls_and_loops, OPS, FORWARDING),
    (programs.slots, OPS, ["-mem2reg"]),
    (programs.call_chain, (1_000, 10_000, 100_000), ["-ptr-calling-convention"]),
]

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


def scaling(tools: Path) -> None:
    print("| Program | Pass | Sizes | Seconds | Exponent | Time | Memory |")
    print("|---|---|---|---|---|---|---|")
    for program, sizes, flags in CASES:
        costs = []
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder) / f"{program.__name__}.mlir"
            for size in sizes:
                # A child's peak memory starts at this process's, so keep that low.
                with source.open("w") as file:
                    file.writelines(f"{line}\n" for line in program(size))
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
