"""The scale of a logarithmic slider, such as that of a temperature."""

import math
from typing import NamedTuple


class LogScale(NamedTuple):
    """The values at a slider's two ends. A typed value may lie beyond them.

    >>> TEMPERATURES.value_at(0.75), TEMPERATURES.share_of(1.0), TEMPERATURES.share_of(50.0)
    (3.2, 0.5, 1.0)
    """

    low: float
    high: float

    def value_at(self, share: float) -> float:
        """The value, to two digits, that lies a `share` of the way along the slider."""
        return float(f"{self.low * (self.high / self.low) ** share:.2g}")

    def share_of(self, value: float) -> float:
        """How far along the slider a value lies, from 0 to 1."""
        return min(math.log(max(value, self.low) / self.low, self.high / self.low), 1.0)


TEMPERATURES = LogScale(0.1, 10.0)
