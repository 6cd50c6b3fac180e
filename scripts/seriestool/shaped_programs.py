"""Writes benchmark programs that are large in one respect, such as depth."""

from .large_programs import Lines

VECTOR = "memref<16xf32>"


def copy_loop(source: str, target: str) -> str:
    return f"""affine.for %i = 0 to 16 {{
        %x = affine.load {source}[%i] : {VECTOR}
        affine.store %x, {target}[%i] : {VECTOR}
        }}"""


def copy_through_buffer(source: str, target: str) -> Lines:
    yield f"%t = memref.alloc() : {VECTOR}"
    yield copy_loop(source, "%t")
    yield copy_loop("%t", target)


def callees_first(functions: int) -> Lines:
    """Each function calls the one before, and the last passes one buffer twice."""
    types = f"({VECTOR}, {VECTOR}) -> ()"
    yield f"func.func private @f0(%a: {VECTOR}, %b: {VECTOR}) {{"
    yield from copy_through_buffer("%a", "%b")
    for i in range(functions):
        yield f"return\n}}\nfunc.func private @f{i + 1}(%a: {VECTOR}, %b: {VECTOR}) {{"
        yield f"call @f{i}(%a, %b) : {types}"
    yield f"return\n}}\nfunc.func @main(%a: {VECTOR}) {{"
    yield f"call @f{functions}(%a, %a) : {types}\nreturn\n}}"


def many_arguments(count: int) -> Lines:
    """One call passes many distinct buffers to a function with two loops."""
    names = [f"%a{i}" for i in range(count)]
    yield f"func.func private @f({', '.join(f'{a}: {VECTOR}' for a in names)}) {{"
    yield from copy_through_buffer(names[0], names[-1])
    yield "return\n}\nfunc.func @main() {"
    yield from (f"{name} = memref.alloc() : {VECTOR}" for name in names)
    yield f"call @f({', '.join(names)}) : ({', '.join([VECTOR] * count)}) -> ()"
    yield "return\n}"


def loops_on_one_buffer(loops: int) -> Lines:
    """Each loop copies an argument to the same local buffer."""
    yield f"func.func @f(%a: {VECTOR}) {{\n%m = memref.alloc() : {VECTOR}"
    yield from [copy_loop("%a", "%m")] * loops
    yield "return\n}"


def buffers_in_one_loop(buffers: int) -> Lines:
    """One loop has an invariant load from each of many buffers."""
    yield f"func.func @f(%out: {VECTOR}) {{"
    yield from (f"%m{i} = memref.alloc() : {VECTOR}" for i in range(buffers))
    yield "affine.for %i = 0 to 16 {"
    for i in range(buffers):
        yield f"%x{i} = affine.load %m{i}[0] : {VECTOR}"
        yield f"affine.store %x{i}, %out[%i] : {VECTOR}"
    yield "}\nreturn\n}"


def nested_cfg_loops(depth: int) -> Lines:
    """A slot is updated in the innermost of many loops of blocks."""
    yield "func.func @f(%c: i1, %v: i32) -> i32 {\n%m = memref.alloca() : memref<i32>"
    yield "memref.store %v, %m[] : memref<i32>"
    yield from (f"cf.br ^head{i}\n^head{i}:" for i in range(depth))
    yield "%x = memref.load %m[] : memref<i32>\n%y = arith.addi %x, %v : i32"
    yield "memref.store %y, %m[] : memref<i32>"
    for i in reversed(range(depth)):
        yield f"cf.cond_br %c, ^head{i}, ^exit{i}\n^exit{i}:"
    yield "%r = memref.load %m[] : memref<i32>\nreturn %r : i32\n}"


def slots_in_one_switch(slots: int) -> Lines:
    """Each case of one switch stores to a slot of its own."""
    yield "func.func @f(%k: index, %s0: i32) -> i32 {"
    for i in range(slots):
        yield f"%m{i} = memref.alloca() : memref<i32>"
        yield f"memref.store %s0, %m{i}[] : memref<i32>"
    yield "%v = arith.constant 1 : i32\nscf.index_switch %k"
    for i in range(slots):
        yield f"case {i} {{\nmemref.store %v, %m{i}[] : memref<i32>\nscf.yield\n}}"
    yield "default {\n}"
    for i in range(slots):
        yield f"%x{i} = memref.load %m{i}[] : memref<i32>"
        yield f"%s{i + 1} = arith.addi %s{i}, %x{i} : i32"
    yield f"return %s{slots} : i32\n}}"


def many_returns(returns: int) -> Lines:
    """Each of many blocks returns an allocation of its own."""
    yield f"func.func private @f(%c: i1) -> {VECTOR} {{"
    for i in range(returns):
        yield f"""cf.cond_br %c, ^done{i}, ^next{i}
            ^done{i}:
            %m{i} = memref.alloc() : {VECTOR}
            return %m{i} : {VECTOR}
            ^next{i}:"""
    yield f"%m = memref.alloc() : {VECTOR}\nreturn %m : {VECTOR}\n}}"


def deep_loop_nest(depth: int) -> Lines:
    """Each loop of a nest carries a memref."""
    memref = "memref<?xf32>"
    yield f"func.func @f(%m0: {memref}, %n: index, %v: f32, %c: i1) {{"
    for i in range(depth):
        yield f"""%r{i} = scf.for %i{i} = %n to %n step %n
            iter_args(%m{i + 1} = %m{i}) -> {memref} {{
            memref.store %v, %m{i + 1}[%i{i}] : {memref}"""
    yield f"%r{depth} = arith.select %c, %m0, %m{depth} : {memref}"
    yield from (f"scf.yield %r{i + 1} : {memref}\n}}" for i in reversed(range(depth)))
    yield "return\n}"


def tied_rank(rank: int) -> Lines:
    """A load from a memref whose strides are all tied to its dynamic sizes."""
    dims = ", ".join(f"d{i}" for i in range(rank))
    sizes = ", ".join(f"n{i}" for i in range(rank))
    position = "d0"
    for i in range(1, rank):
        position = f"({position}) * n{i} + d{i}"
    layout = f"tied<({dims})[{sizes}, start] -> (start + {position})>"
    memref = f"memref<{'?x' * rank}f32, {layout}>"
    yield f"func.func @f(%m: {memref}, %i: index) -> f32 {{"
    yield f"%x = memref.load %m[{', '.join(['%i'] * rank)}] : {memref}"
    yield "return %x : f32\n}"
