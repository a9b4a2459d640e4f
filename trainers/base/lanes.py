"""Eight float32 values as one register, for kernels, or sixteen in a wide one where the processor has AVX-512.

The compiler's own vectoriser spends most of a 100-number row on set-up and leftovers. With rows
padded to a whole number of registers, these operations compile to single instructions on any processor.

numba's cache watches only the file that holds a kernel: after editing this one, delete
`__pycache__` beside it.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

WIDTH = 8
WIDE = 16 if "+avx512f" in get_host_cpu_features() else WIDTH
LINE = 16  # numbers in a line of the processor's cache
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_INDEX = ir.IntType(32)
_EVENS = [0, 2, 8, 10, 4, 6, 12, 14]  # of two registers, in the order that keeps each number in its own half
_Lowering = tuple[Any, Callable[..., Any]]


def padded(rows: int, dimensions: int) -> NDArray[np.float32]:
    """Return zeros of shape (rows, dimensions rounded up to `WIDE`), starting on a cache line."""
    width = -(-dimensions // WIDE) * WIDE
    flat = np.zeros(rows * width + 16, np.float32)
    skip = -flat.ctypes.data % 64 // 4
    return flat[skip : skip + rows * width].reshape(rows, width)


class _LanesType(types.Type):
    def __init__(self, width: int) -> None:
        super().__init__(name=f"Lanes{width}")
        self.width = width
        self.vector = ir.VectorType(ir.FloatType(), width)


_LANES = _LanesType(WIDTH)
_WIDE_LANES = _LanesType(WIDE)


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, kind.vector)


def _address(context: Any, builder: Any, signature: Any, arguments: Any, kind: Any) -> Any:
    """Point to a `kind` at matrix[row, column], the first three arguments. The matrix is C-ordered float32."""
    matrix = context.make_array(signature.args[0])(context, builder, arguments[0])
    offset = builder.add(builder.mul(arguments[1], builder.extract_value(matrix.shape, 1)), arguments[2])
    return builder.bitcast(builder.gep(matrix.data, [offset]), kind.as_pointer())


def _shuffle(builder: Any, vector: Any, order: list[int], second: Any = None) -> Any:
    """Places from `WIDTH` on are those of the second vector."""
    return builder.shuffle_vector(vector, second or vector, ir.Constant(ir.VectorType(_INDEX, len(order)), order))


def _everywhere(builder: Any, number: Any, lanes: _LanesType) -> Any:
    first = builder.insert_element(ir.Constant(lanes.vector, ir.Undefined), number, _INDEX(0))
    return _shuffle(builder, first, [0] * lanes.width)


def _makers(lanes: _LanesType) -> tuple[Any, Any, Any]:
    """Return the operations that fill a register. Others take its width from their arguments."""

    @intrinsic
    def load(typing: Any, matrix: Any, row: Any, column: Any) -> _Lowering:
        """Return the numbers from matrix[row, column] on."""

        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            address = _address(context, builder, signature, arguments, lanes.vector)
            return builder.load(address, align=4, typ=lanes.vector)

        return lanes(matrix, types.intp, types.intp), emit

    @intrinsic
    def spread(typing: Any, value: Any) -> _Lowering:
        """Put the same number in every lane."""

        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return _everywhere(builder, arguments[0], lanes)

        return lanes(types.float32), emit

    @intrinsic
    def load_spread(typing: Any, matrix: Any, row: Any, column: Any) -> _Lowering:
        """Put matrix[row, column] in every lane."""

        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            address = _address(context, builder, signature, arguments, ir.FloatType())
            return _everywhere(builder, builder.load(address, typ=ir.FloatType()), lanes)

        return lanes(matrix, types.intp, types.intp), emit

    return load, spread, load_spread


load, spread, load_spread = _makers(_LANES)
load_wide, spread_wide, load_spread_wide = _makers(_WIDE_LANES)


@intrinsic
def narrow(typing: Any, value: Any) -> _Lowering:
    """Add the halves of a wide register into one of `WIDTH`, which has the same total."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if value.width == WIDTH:
            return arguments[0]
        low, high = (_shuffle(builder, arguments[0], list(range(start, start + WIDTH))) for start in (0, WIDTH))
        return builder.fadd(low, high)

    return _LANES(value), emit


@intrinsic
def load_points(typing: Any, points: Any, rows: Any, at: Any) -> _Lowering:
    """Return the two columns of points[rows[at : at + WIDTH]], as two registers. Rows are int32."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table, numbers = (context.make_array(signature.args[k])(context, builder, arguments[k]).data for k in (0, 1))
        pair = ir.DoubleType()  # both numbers of a point travel as one
        table = builder.bitcast(table, pair.as_pointer())
        halves = []
        for lanes in ((0, 1, 4, 5), (2, 3, 6, 7)):
            half = ir.Constant(ir.VectorType(pair, 4), ir.Undefined)
            for place, lane in enumerate(lanes):
                row = builder.load(builder.gep(numbers, [builder.add(arguments[2], arguments[2].type(lane))]))
                half = builder.insert_element(half, builder.load(builder.gep(table, [row]), align=4), _INDEX(place))
            halves.append(builder.bitcast(half, _VECTOR))
        columns = [_shuffle(builder, halves[0], [place + column for place in _EVENS], halves[1]) for column in (0, 1)]
        return context.make_tuple(builder, signature.return_type, columns)

    return types.UniTuple(_LANES, 2)(points, rows, types.intp), emit


@intrinsic
def store(typing: Any, matrix: Any, row: Any, column: Any, value: Any) -> _Lowering:
    """Set the numbers from matrix[row, column] on."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[3], _address(context, builder, signature, arguments, value.vector), align=4)

    return types.void(matrix, types.intp, types.intp, value), emit


@intrinsic
def prefetch(typing: Any, matrix: Any, row: Any, column: Any) -> _Lowering:
    """Start fetching the cache line of matrix[row, column], which will soon be written."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, signature, arguments, cgutils.int8_t)
        kind = ir.FunctionType(ir.VoidType(), [address.type, _INDEX, _INDEX, _INDEX])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, _INDEX(1), _INDEX(3), _INDEX(1)])

    return types.void(matrix, types.intp, types.intp), emit


@intrinsic
def multiply(typing: Any, a: Any, b: Any) -> _Lowering:
    """Return a * b, lane by lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.fmul(arguments[0], arguments[1])

    return _LANES(_LANES, _LANES), emit


@intrinsic
def clamp(typing: Any, value: Any, low: Any, high: Any) -> _Lowering:
    """Hold each lane between the bounds. NaN becomes the lower."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        value, low, high = arguments
        value = builder.select(builder.fcmp_ordered(">", value, low), value, low)
        return builder.select(builder.fcmp_ordered("<", value, high), value, high)

    return _LANES(_LANES, _LANES, _LANES), emit


@intrinsic
def multiply_add(typing: Any, a: Any, b: Any, c: Any) -> _Lowering:
    """Return a * b + c, lane by lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        product = builder.fmul(arguments[0], arguments[1], flags=["contract"])
        return builder.fadd(product, arguments[2], flags=["contract"])

    return a(a, a, a), emit


@intrinsic
def divide(typing: Any, a: Any, b: Any) -> _Lowering:
    """Return a / b, lane by lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.fdiv(arguments[0], arguments[1])

    return _LANES(_LANES, _LANES), emit


@intrinsic
def root(typing: Any, value: Any) -> _Lowering:
    """Return the square root of each lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(_VECTOR, [_VECTOR])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.sqrt.v{WIDTH}f32"), arguments)

    return _LANES(_LANES), emit


@intrinsic
def total(typing: Any, value: Any) -> _Lowering:
    """Return the sum of the lanes."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = arguments[0]
        half = WIDTH // 2
        while half:
            low = list(range(half))
            high = list(range(half, 2 * half))
            vector = builder.fadd(_shuffle(builder, vector, low), _shuffle(builder, vector, high))
            half //= 2
        return builder.extract_element(vector, _INDEX(0))

    return types.float32(_LANES), emit


@intrinsic
def totals(typing: Any, a: Any, b: Any, c: Any, d: Any, e: Any, f: Any) -> _Lowering:
    """Return the sums of six registers in the first six lanes of one. The last two repeat the two before them."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def folded(one: Any, other: Any, places: list[int], gap: int) -> Any:
            partners = [place + gap for place in places]
            return builder.fadd(_shuffle(builder, one, places, other), _shuffle(builder, one, partners, other))

        ab, cd, ef = (folded(arguments[at], arguments[at + 1], _EVENS, 1) for at in (0, 2, 4))
        return folded(folded(ab, cd, _EVENS, 1), folded(ef, ef, _EVENS, 1), [0, 1, 2, 3, 8, 9, 10, 11], 4)

    return _LANES(*[_LANES] * 6), emit
