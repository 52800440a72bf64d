"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that cannot be used, with the cause in words that a user can act on.

    The `code` is the English message with `{name}` where each of the `values` goes. It is also the
    key under which the interface finds a translation, so it is always written as a literal.

    >>> str(InputError("{value} is above 1.", value=1.5))
    '1.5 is above 1.'
    """

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return self.code.format(**self.values)


def translatable(text: str) -> str:
    """Mark a literal for the translation catalogue; `tr` translates it when it is shown."""
    return text
