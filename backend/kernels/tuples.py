"""Let a kernel read a row of a table as a NamedTuple, whose fields then stay in registers."""

from collections.abc import Callable
from typing import Any

import numba
from numba.core import types
from numba.extending import intrinsic

_intrinsic: Any = intrinsic


def tuple_reader[Row](example: Row) -> Callable[[Any, int], Row]:
    """For contiguous tables of float64. A row holds the numbers of a tuple like this, in order."""
    kind = numba.typeof(example)

    @_intrinsic
    def read(_typing: Any, table: Any, _row: Any) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            start = context.make_array(table)(context, builder, values[0]).data
            rows = builder.bitcast(start, context.get_value_type(kind).as_pointer())
            return builder.load(builder.gep(rows, [values[1]]))

        return kind(table, types.int64), emit

    return read
