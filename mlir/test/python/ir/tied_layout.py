# RUN: %PYTHON %s | FileCheck %s

from mlir import ir

with ir.Context(), ir.Location.unknown():
    i = ir.AffineDimExpr.get(0)
    size = ir.AffineSymbolExpr.get(0)
    layout = ir.TiedLayoutAttr.get(ir.AffineMap.get(1, 1, [size + i]))
    # CHECK: tied<(d0)[s0] -> (d0 + s0)> (d0)[s0] -> (d0 + s0)
    print(layout, layout.map)

    memref = ir.MemRefType.get([4], ir.F32Type.get(), layout)
    # CHECK: TiedLayoutAttr ([1], 4)
    print(type(memref.layout).__name__, memref.get_strides_and_offset())

    try:
        ir.TiedLayoutAttr.get(ir.AffineMap.get(1, 0, [i]))
    except ir.MLIRError as error:
        # CHECK: needs a symbol for the size of each
        print(error)
