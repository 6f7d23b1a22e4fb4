"""numba's names for the types that kernels take."""

from numba import from_dtype, types

from fitspress.analysis.kernels import records

INT, FLOAT, VOID = types.int64, types.float64, types.void
INTS, FLOATS, TABLE = INT[::1], FLOAT[::1], INT[:, ::1]
RULES = from_dtype(records.RULES)
SEARCH = from_dtype(records.SEARCH)
PLAYER = from_dtype(records.PLAYER)
POSITIONS = from_dtype(records.POSITION)[::1]
