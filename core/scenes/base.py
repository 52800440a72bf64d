"""A scene: one small, immutable value that holds all that a figure shows."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, NamedTuple, Self, TypeAlias

from msgspec import Meta

from coinbag.core.cost import Unit, convert
from coinbag.core.numbers import format_accuracy, format_cost
from coinbag.core.records import FrozenMap, Value, converted, fields_of
from coinbag.core.scenes.loaded import LoadedTable
from coinbag.core.scenes.readers import FileReader

Probability: TypeAlias = Annotated[float, Meta(ge=0, le=1)]  # may be given as "1/4" or "25%"

# The vertical ranges that the user steps through, in bits.
CEILINGS = (1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0)
Ceiling: TypeAlias = Annotated[float, Meta(ge=CEILINGS[0], le=CEILINGS[-1])]
_Title: TypeAlias = Annotated[str, Meta(max_length=80)]
COVER = "?"  # stands in for a result that is covered
GLIDE_SECONDS = 0.7
_SWEEP_FRAMES = 50  # each way


class Shot(NamedTuple):
    """One frame of a film, and whether the film pauses on it."""

    scene: "Scene"
    pause: bool = False


class Scene(Value, frozen=True, kw_only=True, tag_field="view"):
    """The base of each view's scene, whose tag is the view's name. Shared code asks it alone."""

    FILMS: ClassVar[Mapping[str, str]] = {}  # the key and translatable title of each film
    SLIDERS: ClassVar[Mapping[str, str]] = {}  # the same for each control that a step can offer
    FLAGS: ClassVar[Mapping[str, str]] = {}  # its flags of `coinbag export`, with their help
    READERS: ClassVar[tuple[FileReader, ...]] = ()  # the kinds of file that the view opens
    GIVEN: ClassVar[frozenset[str]] = frozenset()  # facts that are no results, and never covered

    unit: Unit = "bits"  # of every cost on show
    # the top of the cost axis; in bits whatever the unit, so that switching that keeps every shape
    ceiling: Ceiling = 3.0
    show: frozenset[str] = frozenset()  # the layers to switch on, of those that start off
    hide: frozenset[str] = frozenset()  # the layers to switch off, of those that start on
    # whether results wait behind question marks; a step's question or choices make that the default
    covered: bool = False
    titles: Mapping[str, _Title] = FrozenMap()  # titles for panels, by layer, in place of their own

    @property
    def view(self) -> str:
        """The name of the scene's view."""
        return str(self.__struct_config__.tag)

    @property
    def top(self) -> float:
        """The top of the cost axis, in the scene's unit."""
        return convert(self.ceiling, "bits", self.unit)

    @property
    def tables(self) -> tuple[LoadedTable, ...]:
        """The loaded tables that the scene refers to. Undo keeps only a few alive."""
        values = (getattr(self, name) for name in self.__struct_fields__)
        return tuple(value for value in values if isinstance(value, LoadedTable))

    @classmethod
    def opening(cls) -> Self:
        """The scene that the view opens on. Its fields' defaults are those of stored steps."""
        return cls()

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> Self:
        """The scene that a lesson's step, or a call of `draw`, describes."""
        return converted(keys, cls)

    def to_keys(self) -> dict[str, Any]:
        """The keys from which `from_keys` makes the scene again; defaults are left out."""
        fields = fields_of(type(self)).values()
        return {f.name: value for f in fields if (value := getattr(self, f.name)) != f.default}

    def with_flags(self, flags: Mapping[str, str]) -> Self:
        """The scene with the values of some of its `FLAGS` applied."""
        return self

    def with_data_as_tables(self) -> Self:
        """This scene with the user's data in `tables`, which a picture carries only if asked."""
        return self

    def zoomed(self, steps: int) -> Self:
        """The scene with the next higher (1) or lower (-1) vertical range."""
        beyond = [ceiling for ceiling in CEILINGS if (ceiling - self.ceiling) * steps > 0]
        return self.replace(ceiling=(min if steps > 0 else max)(beyond, default=self.ceiling))

    def seen_like(self, other: "Scene") -> Self:
        """This scene with another's unit and cover, and that one's layers switched as well."""
        show, hide = self.show | other.show, self.hide | other.hide
        return self.replace(unit=other.unit, show=show, hide=hide, covered=other.covered)

    def keeping_back(self, earlier: "Scene") -> Self:
        """This scene without the layers that would give away an earlier step's covered answer."""
        return self

    def prepare(self) -> None:
        """Ask for every slow result that drawing needs, so that it is cached. See `slow.py`."""

    def facts(self) -> dict[str, str]:
        """The live numbers that a caption can name, such as {entropy}, formatted for showing."""
        raise NotImplementedError

    def shown_facts(self) -> dict[str, str]:
        """The `facts` as they may be shown: under the cover, all but the `GIVEN` ones are "?"."""
        facts = self.facts().items()
        return {name: fact if name in self.GIVEN else self.result(fact) for name, fact in facts}

    def result(self, text: str) -> str:
        """A formatted result as it may be shown: itself, or "?" under the cover."""
        return COVER if self.covered else text

    def in_unit(self, nats: float) -> float:
        """A cost in nats, converted to the scene's unit."""
        return convert(nats, "nats", self.unit)

    def format_cost(self, value: float, places: int = 3) -> str:
        """A cost in the scene's unit, as this view writes it."""
        return format_cost(value, places)

    def shown_cost(self, value: float, places: int = 3, *, unit: Unit | None = None) -> str:
        """A cost as it may be shown. One that is given in another `unit` is converted first."""
        return self.result(self.format_cost(convert(value, unit or self.unit, self.unit), places))

    def shown_accuracy(self, share: float) -> str:
        """An accuracy from 0 to 1 as it may be shown, such as "90.9%"."""
        return f"{COVER}%" if self.covered else format_accuracy(share)

    def glide(self, start: "Scene", seconds: float) -> Self | None:
        """The scene some seconds into a glide from `start`; None after it, or if there is none."""
        if seconds >= GLIDE_SECONDS or self.glided_from(start, 0.0) == self:
            return None
        share = seconds / GLIDE_SECONDS
        return self.glided_from(start, share * share * (3 - 2 * share))  # eases in and out

    def glided_from(self, start: "Scene", share: float) -> Self:
        """The scene a `share` of the way from `start` to this one; itself, if it can't glide."""
        return self

    def film(self, motion: str) -> list[Shot]:
        """The frames of one of its `FILMS`: by default a slider's sweep to both ends and back."""
        scenes = [self.swept(motion, frame / _SWEEP_FRAMES) for frame in range(_SWEEP_FRAMES + 1)]
        first = round(self.share_of(motion) * _SWEEP_FRAMES)  # for viewers that don't play
        pauses = (0, _SWEEP_FRAMES, first)
        shots = [Shot(scene, at in pauses) for at, scene in enumerate(scenes + scenes[-2:0:-1])]
        return shots[first:] + shots[:first]

    def swept(self, slider: str, share: float) -> Self:
        """The scene with a slider a `share` of the way along."""
        raise NotImplementedError

    def share_of(self, slider: str) -> float:
        """How far along a slider is in this scene, from 0 to 1."""
        return 0.5


def between(start: float, end: float, share: float) -> float:
    """The value a `share` of the way from start to end."""
    return start + (end - start) * share
