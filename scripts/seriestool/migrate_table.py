"""What changed in the generic form between LLVM 19 and 22, and how to rewrite it.

An op of a covered dialect that no table names is the same in both.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from .migrate_generic import STRING, Op, group

OLD_VERSION, NEW_VERSION = 19, 22

DIALECTS = """builtin func arith math index cf scf affine memref bufferization tensor
    linalg vector gpu ptr""".split()

EXPLICIT_BODY = ["linalg.generic", "linalg.map", "linalg.reduce"]

DYNAMIC = str(-(2**63))


class Refused(Exception):
    """Why an op cannot be migrated, as the rest of a sentence about it."""


def lower_first(op: Op, reason: str) -> Refused:
    dialect = op.name.partition(".")[0]
    return Refused(f"{reason}. Lower the '{dialect}' dialect with the old tool first.")


def integer(attribute: str) -> int:
    return int(attribute.partition(" : ")[0])


def dense_array(items: list[str]) -> str:
    return f"array<i64: {', '.join(items)}>" if items else "array<i64>"


def shape_and_element(type_: str) -> tuple[int, str]:
    """Returns the rank and the element type. As in linalg, a vector is a scalar."""
    if not type_.startswith(("tensor<", "memref<")):
        return 0, type_
    shaped = group(type_, type_.index("<"))[0][0]
    element = re.sub(r"^(?:[0-9?]+x)*", "", shaped)
    return shaped.count("x") - element.count("x"), element


def convert_operand(op: Op, index: int, name: str, type_: str) -> Op:
    """Passes an operand through a new op `name` that gives a `type_`."""
    new = Op(
        name,
        f"%migrated{op.number}",
        [op.operands[index]],
        operand_types=[op.operand_types[index]],
        result_types=type_,
        location=op.location,
    )
    op.prologue.append(new)
    op.operands[index], op.operand_types[index] = new.results, type_
    return new


def no_equivalent(op: Op) -> None:
    raise lower_first(op, f"has no equivalent in LLVM {NEW_VERSION}")


# memref and affine

# AtomicRMWKind is stored as a number, and its cases were sorted.
OLD_KINDS = """addf addi assign maximumf maxs maxu minimumf mins minu mulf muli ori andi
    maxnumf minnumf""".split()
NEW_KINDS = """addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins
    minu mulf muli ori""".split()


def atomic_kind(old: str) -> str:
    return f"{NEW_KINDS.index(OLD_KINDS[integer(old)])} : i64"


def atomic_rmw(op: Op) -> None:
    op.properties["kind"] = atomic_kind(op.properties["kind"])


def affine_parallel(op: Op) -> None:
    kinds, _ = group(op.properties["reductions"], 0)
    op.properties["reductions"] = f"[{', '.join(map(atomic_kind, kinds))}]"


def delinearize_index(op: Op) -> None:
    op.properties["static_basis"] = dense_array([DYNAMIC] * (len(op.operands) - 1))


def assume_alignment(op: Op) -> None:
    op.results, op.result_types = f"%migrated{op.number}", op.operand_types[0]


def array_items(attribute: str) -> list[str]:
    return re.findall(r"-?[0-9]+", attribute.partition(":")[2])


def subview(op: Op) -> None:
    """A step of 0 gave a dynamic stride, which it now does only as an operand."""
    steps = array_items(op.properties["static_strides"])
    if "0" not in steps:
        return
    zero = Op("arith.constant", f"%migrated{op.number}", result_types="index")
    zero.properties["value"], zero.location = "0 : index", op.location
    op.prologue.append(zero)
    *segments, given = map(int, array_items(op.properties["operandSegmentSizes"]))
    position = sum(segments)
    for step in steps:
        if step == "0":
            op.operands.insert(position, zero.results)
            op.operand_types.insert(position, "index")
        position += step in ("0", DYNAMIC)
    sizes = ", ".join(map(str, [*segments, given + steps.count("0")]))
    op.properties["operandSegmentSizes"] = f"array<i32: {sizes}>"
    steps = [DYNAMIC if step == "0" else step for step in steps]
    op.properties["static_strides"] = dense_array(steps)


def expand_shape(op: Op) -> None:
    """The strides outside a size of 0 were dynamic and are now 0, so cast back."""
    sizes = array_items(op.properties["static_output_shape"])
    layout = re.search(r"strided<\[(.*?)\]", op.result_types)
    if "0" not in sizes or not layout or "tied" in op.operand_types[0]:
        return
    strides = layout[1].split(", ")
    for dimensions in group(op.properties["reassociation"], 0)[0]:
        empty = False
        for dimension in reversed([integer(d) for d in group(dimensions, 0)[0]]):
            strides[dimension] = "0" if empty else strides[dimension]
            empty = empty or sizes[dimension] == "0"
    exact = op.result_types.replace(layout[0], f"strided<[{', '.join(strides)}]", 1)
    if exact != op.result_types:
        view = replace(op, results=f"%migrated{op.number}", result_types=exact)
        view.prologue, op.prologue = [], [view]
        op.name, op.properties, op.attributes = "memref.cast", {}, {}
        op.operands, op.operand_types = [view.results], [exact]


def drop_zero_alignment(op: Op) -> None:
    if op.properties.get("alignment") == "0 : i64":
        del op.properties["alignment"]


# linalg


def set_indexing_maps(op: Op, loops: int, maps: list[str]) -> None:
    """Sets the maps from the numbers of their dimensions: "2 0" for (d2, d0)."""

    def dimensions(numbers: list[str]) -> str:
        return ", ".join(f"d{number}" for number in numbers)

    domain = dimensions([str(loop) for loop in range(loops)])
    texts = (f"affine_map<({domain}) -> ({dimensions(m.split())})>" for m in maps)
    op.properties["indexing_maps"] = f"[{', '.join(texts)}]"


def contraction(name: str, loops: int, maps: list[str], op: Op) -> None:
    op.name = name
    set_indexing_maps(op, loops, maps)


def generalize(op: Op) -> None:
    """Makes an elementwise op a linalg.generic. Its body has the function and casts."""
    ranks = [shape_and_element(type_)[0] for type_ in op.operand_types]
    op.name = "linalg.generic"
    op.properties = {"operandSegmentSizes": op.properties["operandSegmentSizes"]}
    loops = ranks[-1]
    set_indexing_maps(op, loops, [" ".join(map(str, range(rank))) for rank in ranks])
    iterators = ["#linalg.iterator_type<parallel>"] * loops
    op.properties["iterator_types"] = f"[{', '.join(iterators)}]"


def fill(op: Op) -> None:
    """linalg.fill no longer converts its value."""
    value, output = op.operand_types
    if value != shape_and_element(output)[1]:
        generalize(op)


def linalg_map(op: Op) -> None:
    """The body now has an argument for the output too."""
    _, element = shape_and_element(op.operand_types[-1])
    op.entry_label = op.entry_label or "^bb0"
    op.entry_arguments.append(f"%migrated{op.number}: {element} {op.location}")


def unsigned_pooling(op: Op) -> None:
    """These no longer take floats, on which they did what the signed ones do."""
    source, _, result = (
        bool(re.match(r"[bt]?f[0-9]", shape_and_element(type_)[1]))
        for type_ in op.operand_types
    )
    if result and not source:
        raise lower_first(op, "no longer converts integers to floats")
    if result:
        op.name = op.name.removesuffix("_unsigned")


def winograd(op: Op) -> None:
    sizes = integer(op.properties.pop("m")), integer(op.properties.pop("r"))
    cases = [(2, 3), (4, 3), (2, 5)]
    if sizes not in cases:
        raise lower_first(op, f"has no equivalent in LLVM {NEW_VERSION} for F{sizes}")
    op.properties["fmr"] = f"{cases.index(sizes)} : i32"


# vector and gpu


def to_dense_array(key: str, op: Op) -> None:
    op.properties[key] = dense_array(group(op.properties[key], 0)[0])


def element_access(name: str, position: int, op: Op) -> None:
    """`position` is the operand with the position, which a 0-D vector lacks."""
    op.name = name
    dynamic = len(op.operands) > position
    op.properties["static_position"] = dense_array([DYNAMIC] * dynamic)
    if dynamic and op.operand_types[position] != "index":
        # The position was lowered to LLVM's, which is unsigned.
        convert_operand(op, position, "arith.index_castui", "index")


def vector_insert(op: Op) -> None:
    """A 0-D vector no longer stands for its element."""
    if scalar := re.fullmatch(r"vector<([^0-9[].*)>", op.operand_types[0]):
        extract = convert_operand(op, 0, "vector.extract", scalar[1])
        extract.properties["static_position"] = dense_array([])


def vector_yield(op: Op) -> None:
    if op.parent and op.parent.name == "gpu.warp_execute_on_lane_0":
        op.name = "gpu.yield"


def module_end(op: Op) -> None:
    op.erased = True
    if op.parent:  # An empty block needs its label.
        op.parent.entry_label = "^bb0"


# ptr


def ptr_access(op: Op) -> None:
    """An optional native property is a list of at most one value."""
    if "alignment" in op.properties:
        op.properties["alignment"] = f"[{op.properties['alignment']}]"


RENAMED = {
    "bufferization.to_memref": "bufferization.to_buffer",
    "tensor.pack": "linalg.pack",
    "tensor.unpack": "linalg.unpack",
    "vector.flat_transpose": "llvm.intr.matrix.transpose",
    "vector.matrix_multiply": "llvm.intr.matrix.multiply",
    "vector.splat": "vector.broadcast",
    "vector.warp_execute_on_lane_0": "gpu.warp_execute_on_lane_0",
}

matmul = partial(contraction, "linalg.matmul", 3)
batch_matmul = partial(contraction, "linalg.batch_matmul", 4)
batch_reduce_matmul = partial(contraction, "linalg.batch_reduce_matmul", 4)

REWRITTEN: dict[str, Callable[[Op], None]] = {
    "affine.delinearize_index": delinearize_index,
    "affine.parallel": affine_parallel,
    "gpu.module_end": module_end,
    "linalg.batch_matmul": partial(batch_matmul, ["0 1 3", "0 3 2", "0 1 2"]),
    "linalg.batch_matmul_transpose_a": partial(
        batch_matmul, ["0 3 1", "0 3 2", "0 1 2"]
    ),
    "linalg.batch_matmul_transpose_b": partial(
        batch_matmul, ["0 1 3", "0 2 3", "0 1 2"]
    ),
    "linalg.batch_reduce_matmul": partial(
        batch_reduce_matmul, ["0 1 3", "0 3 2", "1 2"]
    ),
    "linalg.elemwise_binary": generalize,
    "linalg.elemwise_unary": generalize,
    "linalg.fill": fill,
    "linalg.map": linalg_map,
    "linalg.matmul": partial(matmul, ["0 2", "2 1", "0 1"]),
    "linalg.matmul_transpose_a": partial(matmul, ["2 0", "2 1", "0 1"]),
    "linalg.matmul_transpose_b": partial(matmul, ["0 2", "1 2", "0 1"]),
    "linalg.pooling_nhwc_max_unsigned": unsigned_pooling,
    "linalg.pooling_nhwc_min_unsigned": unsigned_pooling,
    "linalg.pooling_nwc_max_unsigned": unsigned_pooling,
    "linalg.pooling_nwc_min_unsigned": unsigned_pooling,
    "linalg.winograd_filter_transform": winograd,
    "linalg.winograd_input_transform": winograd,
    "linalg.winograd_output_transform": winograd,
    "memref.alloc": drop_zero_alignment,
    "memref.alloca": drop_zero_alignment,
    "memref.assume_alignment": assume_alignment,
    "memref.atomic_rmw": atomic_rmw,
    "memref.expand_shape": expand_shape,
    "memref.global": drop_zero_alignment,
    "memref.realloc": drop_zero_alignment,
    "memref.subview": subview,
    "ptr.load": ptr_access,
    "ptr.store": ptr_access,
    "vector.constant_mask": partial(to_dense_array, "mask_dim_sizes"),
    "vector.extractelement": partial(element_access, "vector.extract", 1),
    "vector.insert": vector_insert,
    "vector.insertelement": partial(element_access, "vector.insert", 2),
    "vector.multi_reduction": partial(to_dense_array, "reduction_dims"),
    "vector.reshape": no_equivalent,
    "vector.shuffle": partial(to_dense_array, "mask"),
    "vector.yield": vector_yield,
}

# Names that 19 ignored on these ops, and that now change what the op does. The ops
# have their new names.
NOW_INHERENT = {
    "alignment": """memref.load memref.store vector.load vector.store vector.maskedload
        vector.maskedstore vector.gather vector.scatter vector.expandload
        vector.compressstore""".split(),
    "cast": ["linalg.batch_matmul", "linalg.batch_reduce_matmul"],
    "cluster_size": ["gpu.subgroup_reduce"],
    "cluster_stride": ["gpu.subgroup_reduce"],
    "flags": ["ptr.ptr_add", "ptr.ptr_diff"],
    "indexing_maps": """linalg.matmul linalg.batch_matmul linalg.batch_reduce_matmul
        linalg.generic""".split(),
    "invariant": ["ptr.load"],
    "invariantGroup": ["ptr.load", "ptr.store"],
    "isExact": ["arith.divsi", "arith.divui", "arith.shrsi", "arith.shrui"],
    "known_cluster_size": ["gpu.func"],
    "ordering": ["ptr.load", "ptr.store"],
    "overflowFlags": ["arith.trunci"],
    "unsignedCmp": ["scf.for"],
}

TF32 = r"> : \w+<[][0-9x]*(?:complex<)?tf32\b"
# This matches every string, so that it never starts inside one.
SPELLING = re.compile(
    rf"(?P<string>{STRING})"
    rf"(?:(?P<device> : (?=#dlti\.target_device_spec<))|(?P<tf32>(?={TF32})))?"
    rf"|(?P<resource>dense_resource<[\w$.-]+{TF32})"
)


def respell_part(part: re.Match[str]) -> str:
    if part["device"]:  # `"id" : spec` in a target_system_spec
        return f"{part['string']} = "
    if part["tf32"] is not None:  # A tf32 took four bytes, and now takes three.
        data = bytearray.fromhex(part["string"][3:-1])
        del data[3::4]
        return f'"0x{data.hex()}"'
    if part["resource"]:
        raise Refused(
            "has a resource of tf32 elements, whose size has changed. Make it a "
            "`dense` attribute first."
        )
    return part[0]


def respell(attribute: str) -> str:
    if "#dlti.target_device_spec<" in attribute or "tf32" in attribute:
        return SPELLING.sub(respell_part, attribute)
    return attribute


def is_covered(op: Op) -> bool:
    dialect = op.name.partition(".")[0]
    if dialect == "complex" and op.parent:
        # A named linalg op on complex numbers has these in its implicit body.
        owner = op.parent.old_name
        return owner.startswith("linalg.") and owner not in EXPLICIT_BODY
    return dialect in DIALECTS


def migrate_op(op: Op) -> None:
    """Rewrites `op`, whose parent has been rewritten already."""
    if not is_covered(op):
        raise lower_first(op, "is in a dialect that migrate does not cover")
    if op.name.startswith("linalg."):
        # A cache that 22 would trust, though conv_3d_ncdhw_fcdhw reordered its loops.
        op.attributes.pop("linalg.memoized_indexing_maps", None)
    if op.name in REWRITTEN:
        REWRITTEN[op.name](op)
    op.name = RENAMED.get(op.name, op.name)
    for key in op.attributes:
        if op.name in NOW_INHERENT.get(key, ()):
            raise Refused(
                f"has an attribute '{key}', which LLVM {OLD_VERSION} ignores and "
                f"{NEW_VERSION} does not. Remove or rename it first."
            )
    for entries in op.properties, op.attributes:
        entries.update({key: respell(value) for key, value in entries.items()})
