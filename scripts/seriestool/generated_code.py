"""`series bench`: the speed of the code that the lowerings generate."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from .native import CLANG, MEMREF, Route, View, race, row_major, signature
from .places import BENCHMARKS
from .process import duration, pipe

THROUGH_PTR = (
    "-convert-linalg-to-loops",
    "-ptr-calling-convention",
    "-convert-memref-to-ptr",
)
TO_C = "-memref-to-c-pipeline"
SPECIALIZE = "-specialize-memref-arguments"
BUFFERIZE = [
    "-one-shot-bufferize=bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map",
    "-buffer-results-to-out-params=hoist-static-allocs modify-public-functions",
    "-canonicalize",
    "-buffer-deallocation-pipeline",
    "-convert-bufferization-to-memref",
    "-canonicalize",
]
AVX2 = "x86-64-v3"


@dataclass(frozen=True)
class Case:
    name: str
    text: str
    views: Sequence[View]


def memref(element: str, shape: Iterable[object], layout: str = "") -> str:
    return f"memref<{''.join(f'{size}x' for size in shape)}{element}{layout}>"


def strided(strides: Iterable[object], offset: object) -> str:
    return f", strided<[{', '.join(map(str, strides))}], offset: {offset}>"


def in_default_layout(text: str) -> str:
    """Gives each memref the layout that bufferization gives to an argument."""

    def convert(old: "re.Match[str]") -> str:
        shape = old[1].split("x")[:-1]
        return memref(old[2], shape, strided("?" * len(shape), "?"))

    return MEMREF.sub(convert, text)


def read_kernels(file: Path) -> Iterator[Case]:
    """Yields each kernel of `file` for each of its `// Sizes` lines."""
    for text in file.read_text().split("// -----"):
        for label, shapes in re.findall(r"// Sizes, (\w+): (.*)", text):
            sizes = [list(map(int, shape.split("x"))) for shape in shapes.split()]
            name = f"{signature(text)[0]}, {label}"
            yield Case(name, text, list(map(View.whole, sizes)))


def window(sizes: Sequence[int], within: Sequence[int], at: Sequence[int]) -> View:
    strides = row_major(within)
    return View(tuple(sizes), strides, sum(i * step for i, step in zip(at, strides)))


def copy_cases(name: str, element: str, source: View, target: View) -> Iterator[Case]:
    """Yields a copy with static types, with dynamic sizes, and with nothing known."""
    rank = len(source.sizes)

    def static(view: View) -> str:
        return memref(element, view.sizes, strided(view.strides, view.offset))

    def dynamic(view: View) -> str:
        if view == View.whole(view.sizes):
            return memref(element, "?" * rank)
        strides = [1 if stride == 1 else "?" for stride in view.strides]
        return memref(element, "?" * rank, strided(strides, "?"))

    views = [source, target]
    forms = {
        "static": [static(view) for view in views],
        "dynamic sizes": [dynamic(view) for view in views],
        "default layout": [memref(element, "?" * rank, strided("?" * rank, "?"))] * 2,
    }
    for form, (a, b) in forms.items():
        text = f"func.func @copy(%a: {a}, %b: {b}) {{\n"
        text += f"  memref.copy %a, %b : {a} to {b}\n  return\n}}\n"
        yield Case(f"{name}, {form}", text, views)


def into(sizes: Sequence[int], whole: Sequence[int], at: Sequence[int]) -> list[View]:
    return [View.whole(sizes), window(sizes, whole, at)]


STRIDED_COPIES = [
    ("padding", "f32", into([1, 56, 56, 32], [1, 58, 58, 32], [0, 1, 1, 0])),
    ("int8 padding", "i8", into([1, 14, 14, 24], [1, 16, 16, 24], [0, 1, 1, 0])),
    ("RGB padding", "f32", into([1, 224, 224, 3], [1, 225, 225, 3], [0, 0, 0, 0])),
    ("RGB to RGBA", "i8", into([96, 96, 3], [96, 96, 4], [0, 0, 0])),
    ("4x4 tile", "f32", into([4, 4], [64, 64], [8, 12])[::-1]),
    ("8x16 tile", "f32", into([8, 16], [200, 200], [8, 16])[::-1]),
    ("concatenation", "f32", into([784, 24], [784, 64], [0, 40])),
    ("column", "f32", into([1000, 1], [1000, 10], [0, 3])[::-1]),
]
# All elements of such a column compete for the same few lines of the cache.
CONFLICTING_COPIES = [
    (f"{way} a column of {n}", "f32", into([1024, 1], [1024, n], [0, 3])[::step])
    for n in (1024, 3072)
    for way, step in (("from", -1), ("to", 1))
]
TRANSPOSING_COPIES = [
    (f"{n}x{n} transpose", "f32", [View((n, n), (1, n)), View.whole([n, n])])
    for n in (60, 1024)
]
CONTIGUOUS_COPIES = [
    (f"{n}x{n} contiguous", "f32", [View.whole([n, n])] * 2) for n in (8, 512)
]


def table(
    cases: Iterable[Case],
    baseline: Path,
    columns: dict[str, Route],
    cpu: str = "native",
    with_sizes: bool = False,
) -> None:
    """Prints how much faster than `baseline` each of `columns` is."""
    titles = ["Program", "Other", *columns, *["Code size"] * with_sizes]
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|")
    rows = []
    for case in cases:
        routes = [Route(baseline), *columns.values()]
        other, *ours = race(case.text, case.views, routes, cpu)
        rows.append([other.seconds / result.seconds for result in ours])
        rows[-1] += [ours[0].code_size / other.code_size] * with_sizes
        ratios = " | ".join(f"{ratio:.2f}x" for ratio in rows[-1])
        print(f"| {case.name} | {duration(other.seconds)} | {ratios} |", flush=True)
    means = [f"{geometric_mean(column):.2f}x" for column in zip(*rows)]
    print(f"| **Geometric mean** | | {' | '.join(means)} |")


def lowering(ours: Path, other: Path) -> None:
    columns = {
        "`ptr`": Route(ours, THROUGH_PTR),
        "C, Clang": Route(ours, (TO_C,), CLANG),
        "C, GCC": Route(ours, (TO_C,), "gcc"),
    }
    cases = list(read_kernels(BENCHMARKS / "kernels.mlir"))
    cases += [
        Case(f"{case.name}, default layout", in_default_layout(case.text), case.views)
        for case in cases
    ]
    table(cases, other, columns)


def copies(ours: Path, other: Path) -> None:
    columns = {
        "Descriptors": Route(ours),
        "`ptr`": Route(ours, THROUGH_PTR),
        "C, Clang": Route(ours, (TO_C,), CLANG),
    }
    groups = STRIDED_COPIES, TRANSPOSING_COPIES, CONTIGUOUS_COPIES, CONFLICTING_COPIES
    for group in groups:
        cases = (copy_cases(name, element, *views) for name, element, views in group)
        table((case for forms in cases for case in forms), other, columns)


def layers(ours: Path, other: Path) -> None:
    columns = {
        "Descriptors": Route(ours, (SPECIALIZE,)),
        "`ptr`": Route(ours, (SPECIALIZE, *THROUGH_PTR)),
        "C, Clang": Route(ours, (f"{TO_C}=specialize-arguments",), CLANG),
    }
    cases = [
        Case(case.name, in_default_layout(case.text), case.views)
        for case in read_kernels(BENCHMARKS / "layers.mlir")
    ]
    for cpu in ("native", AVX2):
        print(f"\nWith -march={cpu}:")
        table(cases, other, columns, cpu, with_sizes=True)


def networks(ours: Path, other: Path, files: Sequence[Path]) -> None:
    """Times whole networks, each a function on tensors of static shapes."""
    cases = []
    for file in [*sorted((BENCHMARKS / "networks").glob("*.mlir")), *files]:
        text = pipe([other / "mlir-opt", *BUFFERIZE, file], "")
        shapes = [memref[1].split("x")[:-1] for memref in signature(text)[1]]
        views = [View.whole(list(map(int, shape))) for shape in shapes]
        cases.append(Case(file.stem, text, views))
    columns = {
        "Separate": Route(ours),
        "Specialized": Route(ours, (SPECIALIZE,)),
        "Heap arena": Route(ours, ("-plan-buffer-arena",)),
        "Global arena": Route(ours, ("-plan-buffer-arena=storage=global",)),
        "C, Clang": Route(ours, (TO_C,), CLANG),
        "C, GCC": Route(ours, (TO_C,), "gcc"),
    }
    table(cases, other, columns)
