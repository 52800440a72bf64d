"""A panel: one part of a figure. It is told a scene, and knows nothing else."""

from collections.abc import Hashable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsView

from coinbag.core.errors import translatable
from coinbag.core.lessons.lesson import Step
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.canvas import Canvas
from coinbag.gui.figure.lesson_text import typeset
from coinbag.gui.figure.text import LINE_HEIGHT, Text, Wording, bold, fitted
from coinbag.gui.store import Store
from coinbag.gui.theme import SMALL, TITLE

S = TypeVar("S", bound=Scene)

TITLE_BAND = 30.0
_SUBTITLE_BAND = SMALL * LINE_HEIGHT + 2


class Layer(NamedTuple):
    """A panel, or a part of one, that the user can show and hide."""

    key: str  # its name in lesson files
    title: str  # its name in the menu: translatable English
    at_first: bool = True

    def on(self, scene: Scene) -> bool:
        """Whether the layer is on show in a scene."""
        return self.key not in scene.hide if self.at_first else self.key in scene.show

    def switched(self, scene: S, on: bool) -> S:
        """The scene with the layer shown or hidden."""
        show, hide = scene.show - {self.key}, scene.hide - {self.key}
        if on == self.at_first:
            return scene.replace(show=show, hide=hide)
        return (
            scene.replace(show=show | {self.key}) if on else scene.replace(hide=hide | {self.key})
        )

    def toggled(self, scene: S) -> S:
        """The scene with the layer hidden if it was on show, and shown if it was not."""
        return self.switched(scene, not self.on(scene))


TITLES = Layer("titles", translatable("Panel titles"))
CAPTIONS = Layer("caption", translatable("Caption"))


class Panel(Generic[S]):
    """Draws its part of a scene inside `self.box`, on two canvases.

    `draw_still` paints `self.still`, which the screen caches, when the box or the `setting`
    changes. `draw` paints `self.live` for every scene.
    """

    LAYER: ClassVar[Layer]
    PARTS: ClassVar[tuple[Layer, ...]] = ()  # what can be hidden within the panel
    STACKS: ClassVar[bool] = False  # may go under the panel before it, in one column
    MINOR: ClassVar[bool] = False  # gives way where the page is cramped, the last one first
    IS_RESULT: ClassVar[bool] = False  # under the cover, `draw_cover` takes the place of `draw`
    BLEEDS: ClassVar[bool] = False  # alone on the page, it takes all of it, with no margin
    SUBTITLED: ClassVar[bool] = False  # has a line of small print under its title
    SIZE: ClassVar[tuple[float, float]] = (320, 380)

    def __init__(self) -> None:
        self.item, self.backdrop = QGraphicsRectItem(), QGraphicsRectItem()
        for parent in (self.item, self.backdrop):
            parent.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.still = Canvas(self.backdrop)
        self.live = Canvas(self.item, beneath=self.still)
        self.box = Box(0, 0, 0, 0)
        self.alone = False  # whether it is its figure's only panel, as in an export of one
        self.titled = True
        self.own_title: Text | None = None  # the user's, in place of the panel's
        self.neighbour: Panel[Any] | None = None  # to the left, and just as high
        self.others: Sequence[Panel[Any]] = ()  # the other panels on show, already placed
        self.offered: frozenset[str] | None = None  # the sliders of a lesson's step; None for all

    @property
    def title_band(self) -> float:
        """The height that the title and any subtitle take."""
        return TITLE_BAND + _SUBTITLE_BAND * self.SUBTITLED if self.titled else 0.0

    def entitle(self, scene: S) -> None:
        """Read the scene's own title for the panel, and whether titles are on show at all."""
        self.titled = TITLES.on(scene)
        words = scene.titles.get(self.LAYER.key)
        self.own_title = None if words is None else typeset(words, bold=True)

    def offers(self, key: str) -> bool:
        """Whether the grips that have this key can be used. If not, draw no handle for them."""
        return self.offered is None or key in self.offered

    def attach(self, figure: QGraphicsView, store: Store) -> None:
        """Put any widgets over the panel, such as a text editor. Only a figure on screen asks."""

    def applies(self, scene: S) -> bool:
        """Whether the panel is on show for this scene."""
        return self.LAYER.on(scene)

    def gives_way(self, scene: S) -> bool:
        """Whether the panel is left out of a cramped page that shows this scene."""
        return self.MINOR

    def size(self, scene: S) -> tuple[float, float]:
        """The width and height at which the panel looks its best. It may get half, or twice."""
        return self.SIZE

    def setting(self, scene: S) -> Hashable:
        """All that `draw_still` reads of a scene, beyond the unit, ceiling, layers and cover."""
        return None

    def draw_still(self, scene: S) -> None:
        """Draw what holds still during a drag."""

    def draw(self, scene: S) -> None:
        """Draw what follows a drag."""
        raise NotImplementedError

    def draw_cover(self, scene: S) -> None:
        """Draw what stands in for a panel that `IS_RESULT`, while results are covered."""
        self.live.question_mark(self.box.inset(top=self.title_band))

    def draw_title(
        self,
        *wordings: Wording,
        left: float | None = None,
        subtitles: Sequence[Wording] = (),
        live: bool = False,
    ) -> Box:
        """Write the first title that fits, and return the box that is left beneath it.

        A panel that is `SUBTITLED` has a line for the first of the `subtitles` that fits. A title
        that a drag can change is `live`, and is written in `draw`.
        """
        if not self.titled:
            return self.box
        box, canvas = self.box, self.live if live else self.still
        wordings = wordings if self.own_title is None else (self.own_title,)
        texts = [bold(wording) if isinstance(wording, str) else wording for wording in wordings]
        size = TITLE if max(box.height, box.width) > 15 * TITLE else SMALL
        left = left or box.left
        if (text := fitted(texts, box.right - left, (size,))[0]) not in texts:
            text, size, left = texts[-1], SMALL, box.left
        bottom = box.top + TITLE_BAND
        band = Box(left, bottom - TITLE * LINE_HEIGHT - 3, box.right, bottom)
        canvas.paragraph(text, band, "ink", size, side="w")
        if subtitles:
            canvas.label(fitted(subtitles, band.width)[0], (left, bottom, "se"), "muted", SMALL)
        return box.inset(top=self.title_band)


class Strip(Panel[S]):
    """A panel of text that spans the page, beneath the others or above them."""

    ON_TOP: ClassVar[bool] = False

    def height(self, scene: S, width: float) -> float:
        """The height that the strip needs at this width, for all that a drag can make it say."""
        raise NotImplementedError


class StepStrip(Strip[Scene]):
    """A strip for a step's own words, which every view has."""

    def tell(self, step: Step) -> None:
        """Take a step's words. The figure calls this before it asks the strip anything else."""
        raise NotImplementedError

    def outgrown(self) -> bool:
        """Whether live numbers have made the words too long for the room that they were given."""
        return False
