"""A step's goal beneath the figure: its target, where the number stands, and whether it is met."""

from coinbag.core.errors import translatable
from coinbag.core.lessons.goal import Goal
from coinbag.core.lessons.lesson import Step
from coinbag.core.scenes.base import Scene
from coinbag.gui.figure.box import Box
from coinbag.gui.figure.choices import draw_tick
from coinbag.gui.figure.panel import CAPTIONS, StepStrip
from coinbag.gui.figure.text import LINE_HEIGHT, bold, elided, plain, width_of
from coinbag.gui.language import tr, unit_name
from coinbag.gui.theme import BODY, CAPTION, GAP, HAIRLINE, LINE, SMALL

_TITLES = {  # of live numbers; any other goes by its name
    "truth": translatable("true probability"),
    "assumed": translatable("assumed probability"),
    "entropy": translatable("entropy"),
    "cross_entropy": translatable("cross entropy"),
    "kl_divergence": translatable("KL divergence"),
    "questions": translatable("mean number of questions"),
    "drawn": translatable("coins drawn"),
    "rounds": translatable("coins found"),
    "loss": translatable("loss"),
    "training_loss": translatable("training loss"),
    "validation_loss": translatable("validation loss"),
    "accuracy": translatable("accuracy"),
    "validation_accuracy": translatable("validation accuracy"),
    "rival_accuracy": translatable("the rival's accuracy"),
    "rival_average": translatable("the rival's average"),
    "picked_loss": translatable("the picked character's cost"),
    "packed_bytes": translatable("packed size in bytes"),
    "perplexity": translatable("perplexity"),
    "gain": translatable("information gain"),
    "step": translatable("training steps"),
    "chance": translatable("probability of the true class"),
}
_COUNTS = ("drawn", "rounds", "step")  # their titles are plurals, which follow a bound


def title_of_number(name: str) -> str:
    """What a live number is called, in the current language."""
    return tr(_TITLES[name]) if name in _TITLES else name.replace("_", " ")


def target_of(goal: Goal, scene: Scene) -> str:
    """A goal in words, such as "KL divergence at most 0.001 bits"."""
    share = goal.shown_in(scene).endswith("%")
    bound = f"{100 * goal.bound:.6g}%" if share else f"{goal.bound:,.6g}".replace("-", "−")
    bound = f"{bound} {unit_name(goal.unit)}" if goal.is_cost else bound
    number = title_of_number(goal.number)
    if goal.number in _COUNTS and not goal.at_most:
        return tr("at least {bound} {things}", bound=bound, things=number)
    if goal.at_most:
        return tr("{number} at most {bound}", number=number, bound=bound)
    return tr("{number} at least {bound}", number=number, bound=bound)


class GoalLine(StepStrip):
    """One line in a frame, which fills in while the goal is met. It waits for the cover to lift."""

    LAYER = CAPTIONS

    def __init__(self) -> None:
        super().__init__()
        self._goal: Goal | None = None

    def tell(self, step: Step) -> None:
        self._goal = step.goal if CAPTIONS.on(step.scene) and not step.scene.covered else None

    def applies(self, scene: Scene) -> bool:
        return self._goal is not None

    def height(self, scene: Scene, width: float) -> float:
        return CAPTION * LINE_HEIGHT + 3 * GAP

    def draw(self, scene: Scene) -> None:
        goal = self._goal
        assert goal
        reached, target = goal.is_reached(scene), target_of(goal, scene)
        ink = "ground" if reached else "ink"
        lead = tr("Goal reached:") if reached else tr("Goal:")
        now = tr("(now {value})", value=tr(goal.shown_in(scene)))
        text = bold(lead + " ") + plain(f"{target} {now}", ink if reached else None)
        # The frame has room for most numbers, so that it holds still during a drag.
        widest = bold(lead + " ") + plain(f"{target} {tr('(now {value})', value='00.000')}")
        fitting = (s for s in (CAPTION, BODY) if width_of(widest, s) + 3 * s <= self.box.width)
        size, (x, y) = next(fitting, SMALL), self.box.centre
        half = min(max(width_of(widest, size), width_of(text, size)) + 3 * size, self.box.width) / 2
        frame = Box(x - half, self.box.top + GAP / 2, x + half, self.box.bottom - GAP / 2)
        fill, outline = ("truth", "truth") if reached else (None, "axis")
        self.live.box(frame, fill, outline, HAIRLINE, radius=frame.height / 2)
        if reached:
            draw_tick(self.live, frame.left + 1.1 * size, y, size, ink)
        else:
            self.live.disc(frame.left + 1.1 * size, y, 0.38 * size, None, "muted", LINE)
            self.live.disc(frame.left + 1.1 * size, y, 0.13 * size, "muted")
        text = elided(text, size, frame.width - 2.5 * size)
        self.live.label(text, (frame.left + 2 * size, y, "e"), ink, size, name="goal")
