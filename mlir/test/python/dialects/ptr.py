# RUN: %PYTHON %s | FileCheck %s

from mlir.dialects import func, ptr
from mlir.extras import types as T
from mlir.ir import Attribute, Context, InsertionPoint, Location, Module

with Context(), Location.unknown():
    module = Module.create()
    with InsertionPoint(module.body):

        @func.FuncOp.from_py_func(T.ptr())
        def copy_to_next(p):
            q = ptr.ptr_add(p, ptr.type_offset(T.index(), T.f32()))
            ptr.store(ptr.load(T.f32(), p), q)
            null = ptr.constant(Attribute.parse("#ptr.null : ptr"))
            return ptr.cmp(ptr.CmpPredicate.ne, q, null)

    assert module.operation.verify()
    # CHECK: func @copy_to_next(%[[P:.*]]: ptr) -> i1
    # CHECK: %[[SIZE:.*]] = ptr.type_offset f32 : index
    # CHECK: %[[Q:.*]] = ptr.ptr_add %[[P]], %[[SIZE]] : ptr, index
    # CHECK: %[[V:.*]] = ptr.load %[[P]] : ptr -> f32
    # CHECK: ptr.store %[[V]], %[[Q]] : f32, ptr
    # CHECK: ptr.cmp ne, %[[Q]], %null : ptr
    print(module)
