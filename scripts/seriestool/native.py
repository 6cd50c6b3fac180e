"""Compiles a function on memrefs to machine code, and times it."""

import ctypes
import math
import random
import re
import tempfile
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Optional

from .places import BENCHMARKS
from .process import Argument, SeriesError, pipe
from .toolchain import PACKAGED_LLVM

CLANG = str(PACKAGED_LLVM / "bin/clang")
TO_LLVM = """-convert-linalg-to-loops -expand-strided-metadata -lower-affine
    -convert-vector-to-scf -convert-scf-to-cf -convert-to-llvm
    -reconcile-unrealized-casts""".split()
ARRAY_CODES = {"f32": "f", "f64": "d", "i8": "b", "i16": "h", "i32": "i", "i64": "q"}
MEMREF = re.compile(
    r"memref<((?:[?\d]+x)*)(\w+)(?:, strided<\[(.*?)\](?:, offset: ([?\d]+))?>)?>"
)
ROUNDS = 9
SECONDS_IN_A_ROUND = 0.002
PAGE = 4096


def row_major(sizes: Sequence[int]) -> tuple[int, ...]:
    return tuple(math.prod(sizes[dim:]) for dim in range(1, len(sizes) + 1))


@dataclass(frozen=True)
class View:
    """What a caller passes as a memref."""

    sizes: tuple[int, ...]
    strides: tuple[int, ...]
    offset: int = 0

    @staticmethod
    def whole(sizes: Sequence[int]) -> "View":
        return View(tuple(sizes), row_major(sizes))


class Operand:
    """A buffer of small integers, for a parameter of the type `memref`."""

    def __init__(self, memref: "re.Match[str]", view: View, position: int) -> None:
        shape, element, strides, offset = memref.groups("")
        numbers = random.Random(position)
        pattern = array(ARRAY_CODES[element], numbers.choices(range(-3, 4), k=1009))
        last = sum((size - 1) * step for size, step in zip(view.sizes, view.strides))
        count = view.offset + last + 1
        self.initial = (pattern * (count // len(pattern) + 1))[:count].tobytes()
        # Buffers start in different sets of the cache, as they would on a heap.
        self.memory = ctypes.create_string_buffer(len(self.initial) + 2 * PAGE)
        start = ctypes.addressof(self.memory)
        self.address = start + -start % PAGE + position * 1088 % PAGE

        self.descriptor = [self.address, self.address, view.offset]
        self.descriptor += [*view.sizes, *view.strides]
        written = [*shape.split("x")[:-1], offset, *strides.split(", ")]
        values = [*view.sizes, view.offset, *view.strides]
        self.pointer_and_sizes = [self.address]
        self.pointer_and_sizes += [v for v, text in zip(values, written) if text == "?"]

    def reset(self) -> None:
        ctypes.memmove(self.address, self.initial, len(self.initial))

    def read(self) -> bytes:
        return ctypes.string_at(self.address, len(self.initial))


@dataclass(frozen=True)
class Route:
    """A way to machine code: through LLVM IR, or through C if there is a `cc`."""

    tools: Path
    flags: tuple[str, ...] = ()
    cc: Optional[str] = None

    def words(self, operands: Sequence[Operand]) -> list[int]:
        if self.cc or "-ptr-calling-convention" in self.flags:
            return [word for operand in operands for word in operand.pointer_and_sizes]
        return [word for operand in operands for word in operand.descriptor]


@dataclass(frozen=True)
class Code:
    library: ctypes.CDLL
    # The bytes of the function's instructions, and of those that it calls.
    size: int

    def time(self, words: Sequence[int], calls: int) -> float:
        arguments = (ctypes.c_ssize_t * len(words))(*words)
        return float(self.library.time_calls(arguments, ctypes.c_ssize_t(calls)))


def signature(text: str) -> tuple[str, list["re.Match[str]"]]:
    """Returns the name and the memref types of the first public function."""
    function = re.search(r"(?s)func\.func @(\w+)\((.*?)\)(?: attributes| \{\n)", text)
    if not function:
        raise SeriesError("the program has no public function without results.")
    return function[1], list(MEMREF.finditer(function[2]))


@cache
def compile_code(text: str, route: Route, words: int, cpu: str) -> Code:
    flags = [*route.flags, *([] if route.cc else TO_LLVM)]
    lowered = pipe([route.tools / "mlir-opt", *flags], text)
    target = "-mlir-to-cpp" if route.cc else "-mlir-to-llvmir"
    source = pipe([route.tools / "mlir-translate", target], lowered)
    # Stock MLIR's copies call this library.
    runtime = next(route.tools.parent.glob("lib/libmlir_c_runner_utils.so*"))
    with tempfile.TemporaryDirectory() as folder:
        code, library = Path(folder) / "code.o", Path(folder) / "code.so"
        compiler: list[Argument] = [route.cc or CLANG, "-O3", f"-march={cpu}", "-fPIC"]
        language = ["-xc", "-std=c11"] if route.cc else ["-xir", "-w"]
        pipe([*compiler, *language, "-c", "-", "-o", code], source)
        macros = [
            f"-DKERNEL={signature(text)[0]}",
            f"-DTYPES={','.join(['intptr_t'] * words)}",
            f"-DARGUMENTS={','.join(f'w[{i}]' for i in range(words))}",
        ]
        inputs: list[Argument] = [BENCHMARKS / "timer.c", code, runtime, "-lm"]
        linking = ["-shared", "-Wl,-Bsymbolic", f"-Wl,-rpath,{runtime.parent}"]
        pipe([CLANG, "-O1", "-fPIC", *macros, *inputs, *linking, "-o", library], "")
        sections = pipe([PACKAGED_LLVM / "bin/llvm-size", "-A", code], "")
        loaded = ctypes.CDLL(str(library))
    loaded.time_calls.restype = ctypes.c_double
    return Code(loaded, sum(map(int, re.findall(r"(?m)^\.text\S* +(\d+)", sections))))


@dataclass(frozen=True)
class Result:
    seconds: float
    code_size: int


def race(
    text: str, views: Sequence[View], routes: Sequence[Route], cpu: str = "native"
) -> list[Result]:
    """Times the first public function of `text` on each route, in turns.

    All routes work on the same buffers, and must leave the same bytes in them.
    """
    name, types = signature(text)
    operands = [Operand(*pair, i) for i, pair in enumerate(zip(types, views))]
    runs, expected = [], None
    for route in routes:
        words = route.words(operands)
        code = compile_code(text, route, len(words), cpu)
        for operand in operands:
            operand.reset()
        code.time(words, 1)
        contents = [operand.read() for operand in operands]
        if contents != (expected := expected or contents):
            raise SeriesError(f"@{name} gives other values with {route}")
        calls = 1
        while code.time(words, calls) * calls < SECONDS_IN_A_ROUND:
            calls *= 4
        runs.append((code, words, calls))
    rounds = [[code.time(w, n) for code, w, n in runs] for _ in range(ROUNDS)]
    return [Result(min(times), run[0].size) for times, run in zip(zip(*rounds), runs)]
