"""Sixteen-lane vectors for Numba, with Python's operators.

They are LLVM's own vectors, so one source serves SSE, AVX2, AVX-512 and NEON. A plain number
beside a vector is broadcast. Offsets count elements from the start of a contiguous array, and
nothing checks them. The functions here exist only inside compiled code.

load_strip() gives a narrower vector. The operators, and the functions that treat each lane by
itself, take those too.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.datamodel import models
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin, register_model

LANES = 16

_TARGET: Any = cpu_target
_TRIPLE, _, _FEATURES = _TARGET.target_context.codegen().magic_tuple()
_HAS_AVX512 = "+avx512f" in _FEATURES.split(",")
_HAS_AVX2 = "+avx2" in _FEATURES.split(",")
_HAS_NEON = _TRIPLE.startswith(("aarch64", "arm64"))
# The lanes of a strip: the widest vector of which the registers hold sixteen. A loop that keeps
# many vectors alive takes its lanes a strip at a time, or it would spill them to the stack.
STRIP = 16 if _HAS_AVX512 else 8 if _HAS_AVX2 or _HAS_NEON else 4

# For annotations: a vector of float32, int32 or booleans.
type Floats = Any
type Ints = Any
type Mask = Any

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_ELEMENTS = {types.float32: ir.FloatType(), types.int32: _I32, types.boolean: ir.IntType(1)}
# Allows fused multiply-adds, and nothing else that would change a result.
_FUSE = ("contract",)


class _Vector(types.Type):
    def __init__(self, dtype: Any, lanes: int = LANES) -> None:
        self.dtype = dtype
        self.lanes = lanes
        super().__init__(f"{dtype}x{lanes}")

    def of(self, dtype: Any) -> "_Vector":
        """As many lanes of another type."""
        return _Vector(dtype, self.lanes)

    @property
    def llvm(self) -> Any:
        return ir.VectorType(_ELEMENTS[self.dtype], self.lanes)


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, vector.llvm)


_FLOATS = _Vector(types.float32)
_INTS = _Vector(types.int32)
# Adding 1.5 * 2^23 rounds a float32 to an integer, which is then in its low bits.
ROUNDER = 12582912.0
_ROUNDERS = _FLOATS.llvm([ROUNDER] * LANES)


class _Call:
    """One call being lowered: its arguments, in the forms that an instruction may want."""

    def __init__(self, context: Any, builder: Any, kinds: Sequence[Any], values: Any) -> None:
        self.context = context
        self.builder = builder
        self.kinds = kinds
        self.values = values

    def scalar(self, index: int, kind: Any) -> Any:
        return self.context.cast(self.builder, self.values[index], self.kinds[index], kind)

    def vector(self, index: int, kind: _Vector) -> Any:
        if isinstance(self.kinds[index], _Vector):
            return self.values[index]
        return self.repeated(self.scalar(index, kind.dtype), kind.lanes)

    def repeated(self, value: Any, lanes: int) -> Any:
        first = self.builder.insert_element(ir.VectorType(value.type, lanes)(None), value, _I32(0))
        return self.shuffle(first, first, [0] * lanes)

    def shuffle(self, a: Any, b: Any, indices: Sequence[int]) -> Any:
        return self.builder.shuffle_vector(a, b, ir.VectorType(_I32, len(indices))(list(indices)))

    def join(self, parts: Sequence[Any]) -> Any:
        if len(parts) == 1:
            return parts[0]
        a = self.join(parts[: len(parts) // 2])
        b = self.join(parts[len(parts) // 2 :])
        return self.shuffle(a, b, range(2 * a.type.count))

    def pointer(self, offset: Any, kind: Any) -> Any:
        """Into the array that is the first argument, or on from the pointer that is."""
        start = self.values[0]
        if not isinstance(self.kinds[0], types.CPointer):
            start = self.context.make_array(self.kinds[0])(self.context, self.builder, start).data
        return self.builder.bitcast(self.builder.gep(start, [offset]), kind.as_pointer())

    def intrinsic(self, name: str, *values: Any, returns: Any = None) -> Any:
        kind = ir.FunctionType(returns or values[0].type, [value.type for value in values])
        function = cgutils.get_or_insert_function(self.builder.module, kind, name)
        return self.builder.call(function, values)


def _teach(
    target: Any, result: Callable[..., Any], emit: Callable[[_Call], Any], *patterns: Any
) -> None:
    """Make `target` compile to emit(), for the argument types that result() gives a type for."""

    class Typing(AbstractTemplate):
        key = target

        def generic(self, args: Any, kws: Any) -> Any:
            kind = result(*args)
            return None if kind is None else signature(kind, *args)

    def lower(context: Any, builder: Any, called: Any, values: Any) -> Any:
        value = emit(_Call(context, builder, called.args, values))
        return context.get_dummy_value() if called.return_type == types.void else value

    infer_global(target, types.Function(Typing))
    for pattern in patterns:
        lower_builtin(target, *pattern)(lower)


def _primitive(result: Any) -> Callable[[Callable[[_Call], Any]], Callable[..., Any]]:
    """result: a Numba type, or a function from the arguments' types to one."""

    def define(emit: Callable[[_Call], Any]) -> Callable[..., Any]:
        typer = (lambda *_: result) if isinstance(result, types.Type) else result
        _teach(emit, typer, emit, [types.VarArg(types.Any)])
        return emit

    return define


def _common(*kinds: Any) -> Any:
    """The one vector type among these, if all the rest are plain numbers."""
    vectors = {kind for kind in kinds if not isinstance(kind, types.Number)}
    kind = vectors.pop() if len(vectors) == 1 else None
    return kind if isinstance(kind, _Vector) else None


def _teach_operator(name: str, floats: str | None, ints: str | None, compare: bool = False) -> None:
    def result(*kinds: Any) -> Any:
        kind = _common(*kinds)
        if kind is None or (floats if kind.dtype == types.float32 else ints) is None:
            return None
        return kind.of(types.boolean) if compare else kind

    def emit(call: _Call) -> Any:
        kind = _common(*call.kinds)
        builder = call.builder
        a, b = call.vector(0, kind), call.vector(1, kind)
        is_float = kind.dtype == types.float32
        if compare:
            return (builder.fcmp_ordered if is_float else builder.icmp_signed)(floats, a, b)
        if is_float:
            return getattr(builder, str(floats))(a, b, flags=_FUSE)
        return getattr(builder, str(ints))(a, b)

    patterns = (_Vector, _Vector), (_Vector, types.Number), (types.Number, _Vector)
    for method in [name] if compare else [name, f"i{name}"]:
        _teach(getattr(operator, f"__{method}__"), result, emit, *patterns)


_teach_operator("add", "fadd", "add")
_teach_operator("sub", "fsub", "sub")
_teach_operator("mul", "fmul", "mul")
_teach_operator("truediv", "fdiv", None)
_teach_operator("and", None, "and_")
_teach_operator("or", None, "or_")
_teach_operator("xor", None, "xor")
_teach_operator("lshift", None, "shl")
_teach_operator("rshift", None, "ashr")
for _name, _sign in {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _teach_operator(_name, _sign, _sign, compare=True)


@_primitive(_FLOATS)
def floats(call: _Call) -> Any:
    """floats(number): the number in every lane."""
    return call.vector(0, _FLOATS)


@_primitive(_INTS)
def ints(call: _Call) -> Any:
    """ints(number): the number in every lane."""
    return call.vector(0, _INTS)


@_primitive(_INTS)
def lane_numbers(call: _Call) -> Any:
    """lane_numbers(): 0 to 15."""
    return _INTS.llvm(list(range(LANES)))


@_primitive(lambda mask, a, b: _common(a, b))
def select(call: _Call) -> Any:
    """select(mask, a, b): a where the mask is set, and b elsewhere."""
    kind = _common(*call.kinds[1:])
    return call.builder.select(call.values[0], call.vector(1, kind), call.vector(2, kind))


@_primitive(types.int64)
def mask_bits(call: _Call) -> Any:
    """mask_bits(mask): bit i is lane i."""
    return call.builder.zext(
        call.builder.bitcast(call.values[0], ir.IntType(call.kinds[0].lanes)), _I64
    )


@_primitive(types.int32)
def smallest(call: _Call) -> Any:
    """smallest(ints): of all the lanes."""
    return call.intrinsic(f"llvm.vector.reduce.smin.v{LANES}i32", call.values[0], returns=_I32)


@_primitive(_FLOATS)
def totals(call: _Call) -> Any:
    """totals(a, b, ...): lane i is the sum of the lanes of argument i, and zero after the last."""
    return _reduce_each(call, call.builder.fadd, _FLOATS.llvm([0.0] * LANES))


@_primitive(_INTS)
def minima(call: _Call) -> Any:
    """minima(a, b, ...): lane i is the smallest of the ints of argument i, then anything."""
    smaller = partial(call.intrinsic, f"llvm.smin.v{LANES}i32")
    return _reduce_each(call, smaller, _INTS.llvm(None))


def _reduce_each(call: _Call, combine: Callable[[Any, Any], Any], filler: Any) -> Any:
    """Lane i combines the lanes of argument i or, after the last, those of the filler."""
    # Each round halves the lanes that an argument has, and so puts two vectors into one. The first
    # two keep within groups of four lanes, where shuffles are cheapest.
    within = [start + at for start in range(0, LANES, 4) for at in (0, 2, LANES, LANES + 2)]
    between = [start + at for start in range(0, 2 * LANES, 8) for at in range(4)]
    vectors = list(call.values)
    for firsts, apart in (within, 1), (within, 1), (between, 4), (between, 4):
        seconds = [index + apart for index in firsts]
        vectors = [
            combine(call.shuffle(a, b, firsts), call.shuffle(a, b, seconds))
            for a, b in zip_longest(vectors[::2], vectors[1::2], fillvalue=filler)
        ]
    return vectors[0]


@_primitive(lambda vector, lane: vector.dtype)
def lane_of(call: _Call) -> Any:
    """lane_of(vector, lane)."""
    return call.builder.extract_element(call.values[0], call.scalar(1, types.int64))


@_primitive(lambda vector, mask: vector)
def compressed(call: _Call) -> Any:
    """compressed(vector, mask): the lanes where the mask is set, in order, and then anything."""
    builder = call.builder
    vector, mask = call.values
    room = cgutils.alloca_once(builder, _INTS.llvm)
    first = builder.bitcast(room, _I32.as_pointer())
    for start, (piece,) in _compressed_pieces(call, [builder.bitcast(vector, _INTS.llvm)], mask):
        place = builder.bitcast(builder.gep(first, [start]), piece.type.as_pointer())
        builder.store(piece, place, align=4)
    return builder.bitcast(builder.load(room), vector.type)


def _compressed_pieces(
    call: _Call, vectors: list[Any], mask: Any
) -> Iterator[tuple[Any, list[Any]]]:
    """Compress vectors of ints in pieces that the processor can shuffle at once.

    Yields the lane at which each piece belongs in the whole, and that piece of each vector.
    """
    builder = call.builder
    if _HAS_AVX512 or not (_HAS_AVX2 or _HAS_NEON):
        # One instruction on AVX-512. Elsewhere LLVM moves the lanes one by one.
        name = f"llvm.experimental.vector.compress.v{LANES}i32"
        anything = _INTS.llvm(ir.Undefined)
        yield _I64(0), [call.intrinsic(name, vector, mask, anything) for vector in vectors]
        return
    width = 8 if _HAS_AVX2 else 4
    bits = builder.zext(builder.bitcast(mask, ir.IntType(LANES)), _I64)
    for first in range(0, LANES, width):
        start = builder.ctpop(builder.and_(bits, _I64((1 << first) - 1)))
        piece_bits = builder.and_(builder.lshr(bits, _I64(first)), _I64((1 << width) - 1))
        pieces = [call.shuffle(vector, vector, range(first, first + width)) for vector in vectors]
        yield start, [_compressed_by_table(call, piece, piece_bits) for piece in pieces]


def _compressed_by_table(call: _Call, piece: Any, bits: Any) -> Any:
    """Eight ints on AVX2, which shuffles lanes, or four on NEON, which shuffles bytes."""
    builder = call.builder
    width = piece.type.count
    is_clear = (np.arange(1 << width)[:, None] >> np.arange(width) & 1) == 0
    orders = is_clear.argsort(kind="stable")  # [masks, width]: for each, its set lanes first
    if _HAS_NEON:
        orders = (4 * orders[..., None] + np.arange(4)).reshape(len(orders), -1)
    row = ir.VectorType(ir.IntType(8), orders.shape[1])
    table = call.context.insert_const_bytes(builder.module, orders.astype(np.uint8).tobytes())
    rows = builder.bitcast(table, row.as_pointer())
    order = builder.load(builder.gep(rows, [bits]), align=1)
    if _HAS_NEON:
        moved = call.intrinsic("llvm.aarch64.neon.tbl1.v16i8", builder.bitcast(piece, row), order)
        return builder.bitcast(moved, piece.type)
    return call.intrinsic("llvm.x86.avx2.permd", piece, builder.zext(order, piece.type))


@_primitive(_INTS)
def running_totals(call: _Call) -> Any:
    """running_totals(ints): lane i is the sum of lanes 0 to i."""
    sums = call.values[0]
    for step in 1, 2, 4, 8:
        moved_up = call.shuffle(_INTS.llvm(None), sums, range(LANES - step, 2 * LANES - step))
        sums = call.builder.add(sums, moved_up)
    return sums


@_primitive(_common)
def multiply_add(call: _Call) -> Any:
    """multiply_add(a, b, c): a * b + c. Where that can be fused it is, whoever else needs a * b."""
    kind = _common(*call.kinds)
    terms = (call.vector(index, kind) for index in range(3))
    return call.intrinsic(f"llvm.fmuladd.v{kind.lanes}f32", *terms)


@_primitive(lambda kind: kind)
def sqrt(call: _Call) -> Any:
    return call.intrinsic(f"llvm.sqrt.v{call.kinds[0].lanes}f32", call.values[0])


def _nearest_whole(call: _Call, value: Any) -> Any:
    if _HAS_AVX512:
        return call.intrinsic(f"llvm.roundeven.v{LANES}f32", value)
    return call.builder.fsub(call.builder.fadd(value, _ROUNDERS), _ROUNDERS)


@_primitive(_FLOATS)
def nearest_whole(call: _Call) -> Any:
    """nearest_whole(floats): for values within two million of zero."""
    return _nearest_whole(call, call.values[0])


@_primitive(_FLOATS)
def doubled(call: _Call) -> Any:
    """doubled(floats, power): nearest_whole(power) times, for powers from -120 to 120."""
    builder = call.builder
    value, power = call.values
    if _HAS_AVX512:  # which has one instruction for it
        all_lanes, usual_rounding = ir.IntType(LANES)(-1), _I32(4)
        name = "llvm.x86.avx512.mask.scalef.ps.512"
        times = _nearest_whole(call, power)
        return call.intrinsic(name, value, times, value, all_lanes, usual_rounding)
    low_bits = builder.bitcast(builder.fadd(power, _ROUNDERS), _INTS.llvm)
    exponent = builder.shl(low_bits, _INTS.llvm([23] * LANES))
    return builder.bitcast(builder.add(builder.bitcast(value, _INTS.llvm), exponent), value.type)


@_primitive(lambda kind: kind.of(types.int32))
def truncate(call: _Call) -> Any:
    """truncate(floats): rounds towards zero. A lane outside int32's range is undefined."""
    return call.builder.fptosi(call.values[0], call.kinds[0].of(types.int32).llvm)


@_primitive(_FLOATS)
def to_floats(call: _Call) -> Any:
    return call.builder.sitofp(call.values[0], _FLOATS.llvm)


def _reinterpreted(kind: _Vector) -> _Vector:
    return kind.of(types.int32 if kind.dtype == types.float32 else types.float32)


@_primitive(_reinterpreted)
def reinterpret(call: _Call) -> Any:
    """reinterpret(vector): the same bits, as ints if they were floats and the other way round."""
    return call.builder.bitcast(call.values[0], _reinterpreted(call.kinds[0]).llvm)


@_primitive(lambda array, offset: _Vector(array.dtype))
def load(call: _Call) -> Any:
    """load(array, offset)."""
    kind = _Vector(call.kinds[0].dtype).llvm
    return call.builder.load(call.pointer(call.scalar(1, types.int64), kind), align=4)


@_primitive(lambda array, offset: _Vector(array.dtype, STRIP))
def load_strip(call: _Call) -> Any:
    """load_strip(array, offset): STRIP lanes."""
    kind = _Vector(call.kinds[0].dtype, STRIP).llvm
    return call.builder.load(call.pointer(call.scalar(1, types.int64), kind), align=4)


@_primitive(types.void)
def store(call: _Call) -> None:
    """store(array, offset, vector)."""
    kind = _common(call.kinds[2]) or _Vector(call.kinds[0].dtype)
    pointer = call.pointer(call.scalar(1, types.int64), kind.llvm)
    call.builder.store(call.vector(2, kind), pointer, align=4)


@_primitive(types.void)
def store_bytes(call: _Call) -> None:
    """store_bytes(array, offset, ints): the lowest byte of each lane."""
    narrow = call.builder.trunc(call.values[2], ir.VectorType(ir.IntType(8), call.kinds[2].lanes))
    call.builder.store(narrow, call.pointer(call.scalar(1, types.int64), narrow.type), align=1)


@_primitive(types.int64)
def bit_plane(call: _Call) -> Any:
    """bit_plane(array, offset, bit): that bit of each of 64 bytes."""
    builder = call.builder
    kind = ir.VectorType(ir.IntType(8), 64)
    row = builder.load(call.pointer(call.scalar(1, types.int64), kind), align=1)
    bit = builder.shl(ir.IntType(8)(1), call.scalar(2, types.uint8))
    bits = call.repeated(bit, 64)
    return builder.bitcast(builder.icmp_unsigned("!=", builder.and_(row, bits), kind(None)), _I64)


@_primitive(types.void)
def store_pairs(call: _Call) -> None:
    """store_pairs(array, offset, low, high, mask): int64, from the ints of their two halves.

    Those of the lanes where the mask is set come first. The rest of the sixteen may be anything.
    """
    offset = call.scalar(1, types.int64)
    for start, (low, high) in _compressed_pieces(call, list(call.values[2:4]), call.values[4]):
        width = low.type.count
        order = [lane + half for lane in range(width) for half in (0, width)]
        halves = call.shuffle(low, high, order)
        place = call.pointer(call.builder.add(offset, start), halves.type)
        call.builder.store(halves, place, align=4)


@_primitive(_INTS)
def load_high_halves(call: _Call) -> Any:
    """load_high_halves(array, offset): the upper 32 bits of each of sixteen int64."""
    pointer = call.pointer(call.scalar(1, types.int64), ir.VectorType(_I32, 2 * LANES))
    halves = call.builder.load(pointer, align=4)
    return call.shuffle(halves, halves, range(1, 2 * LANES, 2))


@_primitive(lambda array, offset: array.dtype)
def item(call: _Call) -> Any:
    """item(array, offset): one element, without the cost of allowing negative indices."""
    kind = call.context.get_data_type(call.kinds[0].dtype)
    return call.builder.load(call.pointer(call.scalar(1, types.int64), kind))


@_primitive(types.CPointer(types.float32))
def floats_at(call: _Call) -> Any:
    """floats_at(address): lets one kernel read any number of arrays. They must be kept alive."""
    return call.builder.inttoptr(call.scalar(0, types.int64), ir.FloatType().as_pointer())


@_primitive(types.void)
def prefetch(call: _Call) -> None:
    """prefetch(array, offset): start to bring an element into the first-level cache."""
    address = call.pointer(call.scalar(1, types.int64), ir.IntType(8))
    call.intrinsic("llvm.prefetch.p0", address, _I32(0), _I32(3), _I32(1), returns=ir.VoidType())


@_primitive(types.UniTuple(_FLOATS, 3))
def load_triples(call: _Call) -> Any:
    """x, y, z = load_triples(array, offset): sixteen triples that lie one after another."""
    pointer = call.pointer(call.scalar(1, types.int64), ir.VectorType(ir.FloatType(), 3 * LANES))
    whole = call.builder.load(pointer, align=4)
    parts = [call.shuffle(whole, whole, range(part, 3 * LANES, 3)) for part in range(3)]
    return call.context.make_tuple(call.builder, types.UniTuple(_FLOATS, 3), parts)


_QUAD = ir.VectorType(ir.FloatType(), 4)


@_primitive(types.UniTuple(_FLOATS, 4))
def load_quads(call: _Call) -> Any:
    """a, b, c, d = load_quads(array, starts, shift): a transposing gather.

    Lane i of a, b, c and d is the four floats at array[starts[i] + shift].
    """
    builder = call.builder
    starts = call.context.make_array(call.kinds[1])(call.context, builder, call.values[1]).data
    shift = call.scalar(2, types.int64)
    quads = []
    for lane in range(LANES):
        start = builder.load(builder.gep(starts, [_I64(lane)]))
        quads.append(builder.load(call.pointer(builder.add(start, shift), _QUAD), align=4))
    rows = [call.join(quads[row::4]) for row in range(4)]
    return call.context.make_tuple(builder, types.UniTuple(_FLOATS, 4), _transpose(call, rows))


def _square_rows(call: _Call) -> list[Any]:
    offset, step = call.scalar(1, types.int64), call.scalar(2, types.int64)
    starts = (call.builder.add(offset, call.builder.mul(step, _I64(row))) for row in range(4))
    return [call.pointer(start, _QUAD) for start in starts]


@_primitive(_FLOATS)
def load_square(call: _Call) -> Any:
    """load_square(array, offset, step): four rows of four floats, which are `step` apart."""
    return call.join([call.builder.load(row, align=4) for row in _square_rows(call)])


@_primitive(types.void)
def store_square(call: _Call) -> None:
    """store_square(array, offset, step, vector): the reverse of load_square()."""
    vector = call.values[3]
    for first, row in zip(range(0, LANES, 4), _square_rows(call), strict=True):
        call.builder.store(call.shuffle(vector, vector, range(first, first + 4)), row, align=4)


@_primitive(types.void)
def store_quads(call: _Call) -> None:
    """store_quads(array, offset, step, leap, a, b, c, d): a transposing scatter.

    Lane i of a, b, c and d goes to the four floats at offset + (i % 4) step + (i // 4) leap.
    """
    _store_quads(call, align=4)


@_primitive(types.void)
def stream_quads(call: _Call) -> None:
    """As store_quads(), but past the cache, to multiples of 16 bytes. It needs a fence() later."""
    hint = call.builder.module.add_metadata([_I32(1)])
    for instruction in _store_quads(call, align=16):
        instruction.set_metadata("nontemporal", hint)


@_primitive(types.void)
def fence(call: _Call) -> None:
    """fence(): every thread will see what this one has stored."""
    call.builder.fence("seq_cst")


def _store_quads(call: _Call, align: int) -> list[Any]:
    builder = call.builder
    instructions = []
    offset, step, leap = (call.scalar(index, types.int64) for index in (1, 2, 3))
    for lane, quad in enumerate(_quads(call, 4)):
        group, row = divmod(lane, 4)
        ahead = builder.add(builder.mul(step, _I64(row)), builder.mul(leap, _I64(group)))
        pointer = call.pointer(builder.add(offset, ahead), _QUAD)
        instructions.append(builder.store(quad, pointer, align=align))
    return instructions


@_primitive(types.void)
def scatter_quads(call: _Call) -> None:
    """scatter_quads(array, starts, shift, a, b, c, d): the reverse of load_quads()."""
    builder = call.builder
    starts = call.context.make_array(call.kinds[1])(call.context, builder, call.values[1]).data
    shift = call.scalar(2, types.int64)
    for lane, quad in enumerate(_quads(call, 3)):
        start = builder.load(builder.gep(starts, [_I64(lane)]))
        builder.store(quad, call.pointer(builder.add(start, shift), _QUAD), align=4)


def _quads(call: _Call, first: int) -> list[Any]:
    """For each lane, its floats in the four arguments from `first` on."""
    rows = _transpose(call, [call.vector(index, _FLOATS) for index in range(first, first + 4)])
    groups_and_rows = (divmod(lane, 4) for lane in range(LANES))
    return [
        call.shuffle(rows[row], rows[row], range(4 * group, 4 * group + 4))
        for group, row in groups_and_rows
    ]


def _transpose(call: _Call, rows: Sequence[Any]) -> list[Any]:
    """Transpose each of the four 4 x 4 squares that lie side by side in four vectors."""

    def mix(a: Any, b: Any, pattern: tuple[int, ...]) -> Any:
        return call.shuffle(a, b, [start + at for start in range(0, LANES, 4) for at in pattern])

    low, high = (0, LANES, 1, LANES + 1), (2, LANES + 2, 3, LANES + 3)
    halves = [(mix(*rows[:2], pattern=p), mix(*rows[2:], pattern=p)) for p in (low, high)]
    pairs = (0, 1, LANES, LANES + 1), (2, 3, LANES + 2, LANES + 3)
    return [mix(a, b, pattern) for a, b in halves for pattern in pairs]


@_primitive(types.int64)
def lowest_bit(call: _Call) -> Any:
    """lowest_bit(integer): the position of its lowest set bit. Zero gives 64."""
    return call.builder.cttz(call.scalar(0, types.int64), ir.IntType(1)(0))


@_primitive(types.int64)
def set_bits(call: _Call) -> Any:
    """set_bits(integer): how many."""
    return call.builder.ctpop(call.scalar(0, types.int64))


@_primitive(types.int64)
def bit_length(call: _Call) -> Any:
    return call.builder.sub(
        _I64(64), call.builder.ctlz(call.scalar(0, types.int64), ir.IntType(1)(0))
    )


@_primitive(types.void)
def keep_out_of_line(call: _Call) -> None:
    """keep_out_of_line(): the function that says this is never copied into its caller.

    In a large function LLVM is short of registers, and reloads a loop's constants on every turn.
    """
    attributes = call.builder.function.attributes
    attributes.discard("alwaysinline")  # which Numba passes on from a caller that has it
    attributes.add("noinline")


@_primitive(types.int64)
def take_ticket(call: _Call) -> Any:
    """take_ticket(counter): add one to an int64 array's first item atomically; return the old."""
    return call.builder.atomic_rmw("add", call.pointer(_I64(0), _I64), _I64(1), "monotonic")


@_primitive(types.int64)
def clock(call: _Call) -> Any:
    """clock(): the processor's own counter of time, in a unit of its own."""
    return call.intrinsic("llvm.readcyclecounter", returns=_I64)
