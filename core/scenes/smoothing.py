"""The scale of the label smoothing slider, which is the same in every view that has one."""

SMOOTHING_STEPS = 50  # of 0.01 each
_HIGHEST = 0.5  # at the slider's end; a typed value may go further


def smoothing_at(share: float) -> float:
    """The label smoothing that lies a `share` of the way along the slider.

    >>> smoothing_at(0.1), share_of_smoothing(0.05), share_of_smoothing(0.9)
    (0.05, 0.1, 1.0)
    """
    return round(share * _HIGHEST, 2)


def share_of_smoothing(smoothing: float) -> float:
    """How far along the slider a label smoothing lies, from 0 to 1."""
    return min(smoothing / _HIGHEST, 1.0)
