#  Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
#  See https://llvm.org/LICENSE.txt for license information.
#  SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

from ._ptr_ops_gen import *  # noqa: F401, F403
from ._ptr_enum_gen import *  # noqa: F401, F403
from ..ir import (
    Context,
    IntegerAttr,
    IntegerType,
    Type,
    TypeAttr,
    register_attribute_builder,
)


@register_attribute_builder("Ptr_Alignment")
def _alignment_attr(x: int, context: Context) -> IntegerAttr:
    return IntegerAttr.get(IntegerType.get_signless(64, context=context), x)


@register_attribute_builder("Ptr_ElementType")
def _element_type_attr(x: Type, context: Context) -> TypeAttr:
    return TypeAttr.get(x, context=context)
