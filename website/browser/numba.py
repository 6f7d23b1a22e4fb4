"""Stands in for numba in the browser: `njit` gives the kernel that was compiled when the site was built."""

import ctypes
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from numpy import frombuffer, uint8  # not as `np`, which importing `numba.np` would replace

__path__: list[str] = []  # a package, whose modules `worker.py` supplies

_LIBRARY = ctypes.CDLL(str(Path(__file__).with_name("kernels.so")))
_SIGNATURES = json.loads(Path(__file__).with_name("kernels.json").read_bytes())
_NUMBERS: dict[str, Any] = {"int64": ctypes.c_int64, "float64": ctypes.c_double}
_POINTER, _INT = ctypes.c_void_p, ctypes.c_int64


def njit(*_signature: object, **_options: object) -> Callable[[Any], Any]:
    def replace(function: Any) -> Any:
        name = f"{function.__module__}.{function.__name__}"
        return _Kernel(name, function.__code__.co_varnames) if name in _SIGNATURES else function

    return replace


class _Kernel:
    """Calls as numba does: pointers for the result and for an exception, and then the arguments."""

    def __init__(self, name: str, variables: tuple[str, ...]) -> None:
        result, *self._parameters = _SIGNATURES[name]
        self._name, self._variables = name, variables[: len(self._parameters)]
        self._result = _NUMBERS.get(result["kind"])
        self._function = _LIBRARY[name]
        self._function.argtypes = [
            _POINTER,
            _POINTER,
            *(c_type for parameter in self._parameters for c_type in _c_types(parameter)),
        ]

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        arguments += tuple(named[name] for name in self._variables[len(arguments) :])
        result, exception = (self._result or _INT)(), _POINTER()
        flat = [ctypes.addressof(result), ctypes.addressof(exception)]
        for name, parameter, value in zip(self._variables, self._parameters, arguments, strict=True):
            if not _fits(parameter, value):
                raise TypeError(f"{self._name} takes {parameter} as {name}, not {value!r}")
            flat += _flattened(parameter, value)
        if self._function(*flat) > 0:
            raise RuntimeError(f"{self._name} failed")
        return result.value if self._result else None


def _c_types(parameter: dict[str, Any]) -> list[Any]:
    if parameter["kind"] == "array":
        return [_POINTER, _POINTER, _INT, _INT, _POINTER, *[_INT] * 2 * parameter["dimensions"]]
    return [_NUMBERS.get(parameter["kind"], _POINTER)]


def _fits(parameter: dict[str, Any], value: Any) -> bool:
    """numpy's plain integer has 32 bits here, so an array that suits a kernel elsewhere may not."""
    if parameter["kind"] in _NUMBERS:
        return True
    layout = (value.dtype.str, value.ndim, value.flags.c_contiguous)
    return layout == (parameter["dtype"], parameter.get("dimensions", 0), True)


def _flattened(parameter: dict[str, Any], value: Any) -> list[Any]:
    match parameter["kind"]:
        case "int64":
            return [int(value)]
        case "float64":
            return [float(value)]
        case "record":
            return [frombuffer(value, uint8).ctypes.data]
    return [None, None, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides]


class Unused:
    """Any other name in numba. Kernels use them only to describe themselves to the compiler."""

    def __getattr__(self, name: str) -> "Unused":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_arguments: object, **_named: object) -> "Unused":
        return self

    __getitem__ = __enter__ = __call__

    def __exit__(self, *_error: object) -> None:
        pass

    def __mro_entries__(self, _bases: object) -> tuple[()]:
        return ()


def __getattr__(name: str) -> Unused:
    return Unused().__getattr__(name)
