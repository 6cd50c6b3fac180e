#  Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
#  See https://llvm.org/LICENSE.txt for license information.
#  SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

from typing import Any, Callable

from . import _ptr_ops_gen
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


def _with_defaults(name: str, *properties: str) -> Callable[..., Any]:
    """Returns the builder `name` without its parameters for native properties.

    Python cannot set those: a generated builder requires and then ignores them.
    """

    def build(*args: Any, **kwargs: Any) -> Any:
        builder = getattr(_ptr_ops_gen, name)
        return builder(*args, **kwargs, **dict.fromkeys(properties))

    return build


_ACCESS = "alignment", "volatile_", "nontemporal", "invariant_group", "ordering"
gather = _with_defaults("gather", "alignment")
load = _with_defaults("load", *_ACCESS, "invariant")
masked_load = _with_defaults("masked_load", "alignment")
masked_store = _with_defaults("masked_store", "alignment")
ptr_add = _with_defaults("ptr_add", "flags")
ptr_diff = _with_defaults("ptr_diff", "flags")
scatter = _with_defaults("scatter", "alignment")
store = _with_defaults("store", *_ACCESS)
