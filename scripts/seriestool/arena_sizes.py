"""`series bench`: how close the arenas of random networks are to their live bytes."""

import random
import re
from pathlib import Path
from statistics import mean

from .process import SeriesError, pipe

NETWORKS = 500
STRATEGIES = ["search", "largest-first"]
IDENTITY = "affine_map<(i) -> (i)>"


def network(seed: int) -> tuple[str, int]:
    """Returns a network of 15 to 60 buffers, and the most bytes live in it at once."""
    numbers = random.Random(seed)
    count = numbers.randint(15, 60)
    sizes = [256 * numbers.randint(1, 6) << numbers.randrange(6) for _ in range(count)]
    types = [f"memref<{size}xi8>" for size in sizes]
    last = list(range(count))
    lines = [f"func.func @network{seed}() {{"]
    for i in range(count):
        # A layer reads the one before it, and one in three also an earlier one.
        operands = {i, max(i - 1, 0)}
        if numbers.randrange(3) == 0:
            operands.add(max(i - numbers.randint(2, 8), 0))
        for operand in operands:
            last[operand] = i
        maps = ["affine_map<(i) -> (0)>"] * (len(operands) - 1)
        inputs = sorted(operands - {i})
        values = ", ".join(f"%b{j}" for j in inputs)
        ins = f"ins({values} : {', '.join(types[j] for j in inputs)})" * bool(inputs)
        lines += [
            f"%b{i} = memref.alloc() {{alignment = 64}} : {types[i]}",
            f"linalg.generic {{indexing_maps = [{', '.join([*maps, IDENTITY])}], "
            f'iterator_types = ["parallel"]}} {ins} outs(%b{i} : {types[i]}) {{',
            f"^bb0({', '.join(f'%x{j}: i8' for j in range(len(operands)))}):",
            # An operand whose value is not used would not be live.
            f"%sum = arith.addi %x0, %x{max(len(inputs) - 1, 0)} : i8",
            "linalg.yield %sum : i8 }",
        ]
    live = (sum(sizes[j] for j in range(i + 1) if last[j] >= i) for i in range(count))
    return "\n".join([*lines, "return }\n"]), max(live)


def arena_sizes(tools: Path) -> None:
    texts, live_bytes = zip(*map(network, range(NETWORKS)))
    print("\n| Strategy | Mean above the live bytes | Worst |\n|---|---|---|")
    for strategy in STRATEGIES:
        flag = f"-plan-buffer-arena=strategy={strategy}"
        planned = pipe([tools / "mlir-opt", flag], "".join(texts))
        sizes = re.findall(r"memref\.alloc\(\).*memref<(\d+)xi8>", planned)
        if len(sizes) != NETWORKS:
            raise SeriesError(f"{NETWORKS} networks have {len(sizes)} allocations.")
        above = [int(size) / live - 1 for size, live in zip(sizes, live_bytes)]
        print(f"| `{strategy}` | {mean(above):.2%} | {max(above):.2%} |")
