"""Import scipy.special lazily: the browser loads it after the first frame."""

from functools import cache
from typing import Any


@cache
def load_special() -> Any:
    import scipy.special

    return scipy.special
