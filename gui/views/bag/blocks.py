"""How asking about several coins at once nears the entropy."""

from coinbag.core.bag.blocks import block_costs
from coinbag.core.bag.scene import BagScene
from coinbag.core.cost import cost_of
from coinbag.core.errors import translatable
from coinbag.gui.figure.panel import Layer
from coinbag.gui.figure.plot import Plot
from coinbag.gui.figure.text import LINE_HEIGHT, Text, bold, fitted, maths, plain, width_of
from coinbag.gui.language import tr
from coinbag.gui.theme import GAP, SMALL
from coinbag.gui.views.bag import meanings

_BAR_GAP = 0.14  # on each side, of the room that a bar has
_HEADROOM = 1.25
_ALWAYS_NUMBERED = 3


class BlockCosts(Plot[BagScene]):
    """A bar for each size of block. Its cap, above the entropy, is the price of whole questions."""

    LAYER = Layer("blocks", translatable("Several coins at once"), at_first=False)
    SIZE = (460, 380)
    RIGHT = 0.0

    def setting(self, scene: BagScene) -> tuple[int, int]:
        """The number of bars, and the most that a best tree for so many colours asks."""
        return len(block_costs(scene.p)), (len(scene.p) - 1).bit_length()

    def draw_still(self, scene: BagScene) -> None:
        blocks, most = self.setting(scene)
        self.set_frame((0.5, blocks + 0.5), (0, most * _HEADROOM))
        self.draw_title(tr("Asking about several coins at once"), tr("Several at once"))
        self.draw_y_axis(tr("questions per coin"))
        self.draw_x_axis(tr("coins at once"), {size: str(size) for size in range(1, blocks + 1)})

    def draw(self, scene: BagScene) -> None:
        frame, live = self.frame, self.live
        entropy = cost_of(scene.p, scene.p, "bits").entropy
        costs = block_costs(scene.p)
        bars = []
        for size, cost in enumerate(costs, 1):
            span = size - 0.5 + _BAR_GAP, size + 0.5 - _BAR_GAP
            with live.means(meanings.block(scene, size, cost)):
                if scene.covered:  # a bar would give its result away by its height
                    bars.append(self.bar(*span, 0, self.setting(scene)[1], "grid"))
                else:
                    self.bar(*span, 0, entropy, "truth")
                    bars.append(self.bar(*span, entropy, cost, "axis/55"))
                    live.reserve(bars[-1])
        with live.result(meanings.entropy_in_bits(scene)):
            left, right = self.ranges[0]
            self.line(live, (left, entropy), (right, entropy), "truth", dotted=True)
        with live.means(meanings.entropy_in_bits(scene)):
            y = frame.top if scene.covered else self.y(entropy)
            value = scene.shown_cost(entropy)
            text = bold(tr("entropy {value} {unit}", value=value, unit=tr("bits")))
            short = maths("H(p) = ") + bold(value)
            room = max(frame.width - 4 * GAP, width_of(short, SMALL))
            self._name_entropy(fitted([text, short], room)[0], y)
        # Where the bars are thin, a number over each would not show whose it is.
        thin = frame.width / len(costs) < width_of(plain("0.000"), SMALL) + GAP
        for index in (*range(_ALWAYS_NUMBERED), -1) if thin else range(len(costs)):
            bar, cost = bars[index], costs[index]
            spots = [(bar.centre[0], bar.top - 2, "n")]
            spots += [(bar.left, bar.top - 2 - lift, "ne") for lift in (0, SMALL * LINE_HEIGHT)]
            with live.means(meanings.block(scene, index % len(costs) + 1, cost)):
                live.label(scene.shown_cost(cost), spots, size=SMALL, name="block")

    def _name_entropy(self, text: Text, y: float) -> None:
        """A tag hangs from the line, across the bars; above the frame if they are too low."""
        frame = self.frame
        right = max(frame.right - 3 * GAP, frame.left + width_of(text, SMALL) + GAP)
        spot = (right, y + 1.5 * GAP, "sw")
        tag = self.live.box_of(text, spot, SMALL).inset(-GAP, -GAP / 2, -GAP, -GAP / 2)
        if tag.bottom < frame.bottom and tag.width < self.box.width:
            self.live.box(tag, "ground", radius=GAP)
        else:
            spot = (frame.right, frame.top - GAP, "nw")
        self.live.label(text, spot, "truth", SMALL, name="block entropy")
