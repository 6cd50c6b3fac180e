# RUN: %PYTHON %s | FileCheck %s

from mlir.extras import types as T
from mlir.ir import Attribute, Context, PtrType, Type

with Context():
    space = Attribute.parse("#gpu.address_space<global>")

    # CHECK: ptr None
    print(PtrType.get(), PtrType.get().memory_space)
    # CHECK: ptr<#gpu.address_space<global>> True
    print(T.ptr(space), T.ptr(space).memory_space == space)
    # CHECK: PtrType(ptr<1>)
    print(repr(Type.parse("!ptr.ptr<1>")))
    # CHECK: True False
    print(isinstance(T.ptr(), PtrType), isinstance(Type.parse("!llvm.ptr"), PtrType))
