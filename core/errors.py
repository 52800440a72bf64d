"""Translatable messages, and the one error that bad input raises."""


class Message:
    """A sentence for the user, with its values, which the interface can translate when it shows it.

    The `code` is the English sentence with `{name}` where each of the `values` goes. It is also the
    key under which the interface finds a translation, so it is always written as a literal.
    A value may itself be a message.

    >>> str(Message("{count} rows were left out.", count=3))
    '3 rows were left out.'
    """

    def __init__(self, code: str, /, **values: object) -> None:
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return self.code.format(**self.values)


class InputError(Message, ValueError):
    """Input that cannot be used. Its message gives the cause in words that a user can act on.

    >>> str(InputError("{value} is above 1.", value=1.5))
    '1.5 is above 1.'
    """

    def __init__(self, code: str, /, **values: object) -> None:
        ValueError.__init__(self, code)
        Message.__init__(self, code, **values)


def translatable(text: str) -> str:
    """Mark a literal for the translation catalogue; `tr` translates it when it is shown."""
    return text
