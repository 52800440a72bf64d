"""A scene: one small, immutable value that holds all that a figure shows."""

from typing import Annotated, ClassVar, Literal, Self, TypeAlias

import msgspec
from msgspec import Meta

from coinbag.core.cost import Unit, convert

Probability: TypeAlias = Annotated[float, Meta(ge=0, le=1)]
Slider: TypeAlias = Literal["truth", "assumed", "temperature"]

# The vertical ranges that the user steps through, in bits.
CEILINGS = (1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0)
Ceiling: TypeAlias = Annotated[float, Meta(ge=CEILINGS[0], le=CEILINGS[-1])]


class Value(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable record. Its fields are the keys of the lesson file, so they never change."""

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return msgspec.structs.replace(self, **changes)


class Scene(Value, frozen=True, kw_only=True, tag_field="view"):
    """What the scenes of all views share. A subclass's tag is the name of its view."""

    SLIDERS: ClassVar[tuple[Slider, ...]] = ()

    unit: Unit = "bits"
    ceiling: Ceiling = 3.0  # in bits whatever the unit, so that switching it keeps every shape
    show: frozenset[str] = frozenset()  # layers that start off, and are on
    hide: frozenset[str] = frozenset()  # layers that start on, and are off
    covered: bool = False  # results wait behind question marks

    @property
    def view(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def top(self) -> float:
        """The top of the cost axis, in the scene's unit."""
        return convert(self.ceiling, "bits", self.unit)

    @property
    def loaded_table(self) -> object | None:
        """The large thing that the scene refers to, if any. Undo keeps only a few alive."""
        return None

    def zoomed(self, steps: int) -> Self:
        """The scene with the next higher (1) or lower (-1) vertical range."""
        if steps > 0:
            return self.replace(
                ceiling=next((c for c in CEILINGS if c > self.ceiling), self.ceiling)
            )
        return self.replace(
            ceiling=next((c for c in CEILINGS[::-1] if c < self.ceiling), self.ceiling)
        )

    def seen_like(self, other: "Scene") -> Self:
        """This scene in the other's unit, and with its layers and cover as well."""
        show, hide = self.show | other.show, self.hide | other.hide
        return self.replace(unit=other.unit, show=show, hide=hide, covered=other.covered)

    def facts(self) -> dict[str, str]:
        """The numbers that a caption can name, such as {entropy}, ready to show."""
        raise NotImplementedError

    def glided_from(self, start: "Scene", share: float) -> Self:
        """The scene a `share` of the way from `start` to this one; just this one for a cut."""
        return self

    def swept(self, slider: Slider, share: float) -> Self:
        """The scene with one of its `SLIDERS` a `share` of the way along."""
        raise NotImplementedError


def between(start: float, end: float, share: float) -> float:
    """The value a `share` of the way from start to end."""
    return start + (end - start) * share
