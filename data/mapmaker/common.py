"""The error and the type names that every stage uses."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.integer[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Shape: TypeAlias = Any  # shapely ships no type information


class MapError(Exception):
    """The input cannot be drawn. The message names the place and the cause."""
