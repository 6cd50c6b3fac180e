"""Writes benchmark programs of any size. Each takes a number of ops or buffers."""

import math
from collections.abc import Callable, Iterable, Iterator

Lines = Iterator[str]


def convolution(ops: int) -> Lines:
    """One large buffer: an image is padded, and a 3x3 window slides over it."""
    side = math.isqrt(ops // 12) + 1
    image = f"memref<{side}x{side}xi32>"
    padded = f"memref<{side + 2}x{side + 2}xi32>"
    yield f"func.func @f(%in: {image}, %out: {image}) {{"
    yield "%zero = arith.constant 0 : i32"
    yield f"%padded = memref.alloc() : {padded}"
    for i in range(side + 2):
        for j in range(side + 2):
            value = "%zero"
            if 0 < i <= side and 0 < j <= side:
                value = f"%in{i}_{j}"
                yield f"{value} = affine.load %in[{i - 1}, {j - 1}] : {image}"
            yield f"affine.store {value}, %padded[{i}, {j}] : {padded}"
    for i in range(side):
        for j in range(side):
            total = "%zero"
            for k in range(9):
                x = f"%x{i}_{j}_{k}"
                yield f"{x} = affine.load %padded[{i + k // 3}, {j + k % 3}] : {padded}"
                yield f"{x}s = arith.addi {total}, {x} : i32"
                total = f"{x}s"
            yield f"affine.store {total}, %out[{i}, {j}] : {image}"
    yield f"memref.dealloc %padded : {padded}\nreturn\n}}"


def small_buffers(ops: int) -> Lines:
    """Many buffers of two elements, each written and then read."""
    yield "func.func @f(%s0: i32) -> i32 {"
    for i in range(ops // 4):
        yield f"""%m{i} = memref.alloca() : memref<2xi32>
            affine.store %s{i}, %m{i}[0] : memref<2xi32>
            affine.store %s0, %m{i}[1] : memref<2xi32>
            %a{i} = affine.load %m{i}[0] : memref<2xi32>
            %b{i} = affine.load %m{i}[1] : memref<2xi32>
            %s{i + 1} = arith.addi %a{i}, %b{i} : i32"""
    yield f"return %s{ops // 4} : i32\n}}"


def view_chain(ops: int) -> Lines:
    """Each store is through a subview of the view before; each load is direct."""
    count = ops // 2
    whole = f"memref<{count + 1}xi32>"
    view = "memref<?xi32, strided<[1], offset: ?>>"
    yield "func.func @f(%s0: i32, %n: index) -> i32 {"
    yield f"%m = memref.alloc() : {whole}"
    yield f"%v0 = memref.cast %m : {whole} to {view}"
    for i in range(count):
        yield f"""%v{i + 1} = memref.subview %v{i}[1] [%n] [1] : {view} to {view}
            affine.store %s{i}, %v{i + 1}[0] : {view}
            %a{i} = affine.load %m[{i + 1}] : {whole}
            %s{i + 1} = arith.addi %a{i}, %s0 : i32"""
    yield f"memref.dealloc %m : {whole}\nreturn %s{count} : i32\n}}"


def calls_and_loops(ops: int) -> Lines:
    """Accesses to a local buffer and an argument, between calls and loops."""
    count = ops // 6
    yield "func.func private @opaque(memref<64xi32>)"
    yield "func.func @f(%s0: i32, %shared: memref<64xi32>) -> i32 {"
    yield "%local = memref.alloca() : memref<64xi32>"
    for i in range(count):
        yield f"""affine.store %s{i}, %local[{i % 64}] : memref<64xi32>
            affine.store %s{i}, %shared[{i % 64}] : memref<64xi32>
            func.call @opaque(%shared) : (memref<64xi32>) -> ()
            affine.for %i = 0 to 8 {{
              %x = affine.load %local[{i % 64}] : memref<64xi32>
              affine.store %x, %shared[%i] : memref<64xi32>
            }}
            %a{i} = affine.load %local[{i % 64}] : memref<64xi32>
            %b{i} = affine.load %shared[{i % 64}] : memref<64xi32>
            %s{i + 1} = arith.addi %a{i}, %b{i} : i32"""
    yield f"return %s{count} : i32\n}}"


def slots(ops: int) -> Lines:
    """Many scalar slots, each updated under a condition."""
    yield "func.func @f(%s0: i32, %c: i1) -> i32 {"
    for i in range(ops // 3):
        yield f"""%m{i} = memref.alloca() : memref<i32>
            memref.store %s{i}, %m{i}[] : memref<i32>
            scf.if %c {{
              memref.store %s0, %m{i}[] : memref<i32>
            }}
            %s{i + 1} = memref.load %m{i}[] : memref<i32>"""
    yield f"return %s{ops // 3} : i32\n}}"


def call_chain(functions: int) -> Lines:
    """Each function passes its two matrices to the one before."""
    matrix = "memref<?x?xf32>"
    yield f"func.func private @f0({matrix}, {matrix})"
    for i in range(functions):
        yield f"""func.func private @f{i + 1}(%a: {matrix}, %b: {matrix}) {{
            func.call @f{i}(%b, %a) : ({matrix}, {matrix}) -> ()
            return
            }}"""


def buffers(count: int, read_at: Callable[[int], Iterable[int]]) -> Lines:
    """Step i fills buffer i, after it reads the buffers `read_at(i)`."""
    types = [f"memref<{16 * (1 + i * i % 61)}xf32>" for i in range(count)]
    yield "func.func @f(%at: index, %x: f32) {"
    for i in range(count):
        value = "%x"
        for j in read_at(i):
            value = f"%x{i}_{j}"
            yield f"{value} = memref.load %m{j}[%at] : {types[j]}"
        yield f"%m{i} = memref.alloc() : {types[i]}"
        yield f"memref.store {value}, %m{i}[%at] : {types[i]}"
    yield "return\n}"


def layers(count: int) -> Lines:
    """A chain of buffers with skip connections."""
    return buffers(count, lambda i: {j for j in (i - 1, i - 1 - i * i % 7) if j >= 0})


def all_live(count: int) -> Lines:
    """Buffers that are all read at the end."""
    return buffers(count, lambda i: range(i) if i == count - 1 else ())
