"""How the numbers of training are written."""


def format_weight(value: float) -> str:
    """A slope or an intercept, to two decimals."""
    return f"{round(value, 2) + 0.0:.2f}".replace("-", "−")


def format_value(value: float, digits: int = 15) -> str:
    """A value of the feature, in at most so many significant digits."""
    return f"{float(f'{value:.{digits}g}') + 0.0:.{max(digits, 15)}g}".replace("-", "−")
