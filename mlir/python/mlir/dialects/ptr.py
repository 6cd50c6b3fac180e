#  Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
#  See https://llvm.org/LICENSE.txt for license information.
#  SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

from ._ptr_ops_gen import *  # noqa: F401, F403
from ._ptr_enum_gen import *  # noqa: F401, F403
