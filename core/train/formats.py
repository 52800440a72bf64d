"""How the numbers of training are written."""


def format_weight(value: float) -> str:
    """A slope or an intercept."""
    return f"{round(value, 2) + 0.0:.2f}".replace("-", "−")


def format_value(value: float, digits: int = 10) -> str:
    """A value of the feature."""
    return f"{float(f'{value:.{digits}g}') + 0.0:.15g}".replace("-", "−")


def format_accuracy(share: float) -> str:
    """Whole percents, where only none is 0% and only all is 100%.

    >>> [format_accuracy(share) for share in (0.9088, 0.9991, 1)]
    ['91%', '99.91%', '100%']
    """
    return f"{share:.0%}" if 0.005 < share < 0.995 or share in (0, 1) else f"{share:.2%}"
