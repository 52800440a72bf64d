"""Every panel of every view paints in a place of its own, and a formula reads in order."""

from itertools import combinations

import pytest
from gallery import STATES
from painted import Picture

from coinbag.core.bag.scene import BagScene
from coinbag.core.curves import CurvesScene
from coinbag.core.views import VIEWS
from coinbag.gui.catalogue import view_named
from coinbag.gui.figure.panel import Strip
from coinbag.gui.figure.text import spoken

pytestmark = pytest.mark.usefixtures("app")

SLACK = 10  # a marker or a ring may reach so far into the gap between two panels


@pytest.mark.parametrize("name", VIEWS)
def test_each_panel_keeps_its_marks_and_words_to_its_own_box(name):
    view, seen = view_named(name), set()
    keys = {panel.LAYER.key for panel in view.panels}
    hidden = {panel.LAYER.key for panel in view.panels if not panel.LAYER.at_first}
    for example in (*view.examples.values(), *STATES[name]):
        if seen == keys and example not in view.examples.values():
            break  # the gallery's states are for panels that no example shows
        for show in (set(), *({key} for key in sorted(hidden - seen))):
            panels = Picture(example.replace(show=show, hide=set())).panels()
            for key in keys & set(panels):
                panel, box = panels[key].panel, panels[key].panel.box.grown(SLACK)
                labels = panel.still.labels + panel.live.labels
                points = [at for label in labels for at in (label.box[:2], label.box[2:])]
                points += [at for shape in panels[key].shapes() for at in shape.page.points]
                assert points, key
                assert [tuple(at) for at in points if not box.holds(*at)] == [], key
                seen.add(key)
            for one, other in combinations((painted.panel for painted in panels.values()), 2):
                assert not one.box.grown(-0.5).hits_any([other.box])
                if isinstance(other, Strip) and not (other.ON_TOP or isinstance(one, Strip)):
                    assert one.box.bottom <= other.box.top
    assert seen == keys


@pytest.mark.parametrize(
    ("scene", "formula"),
    [
        (
            CurvesScene(truth=0.8, assumed=0.25),
            "H(p, p̂) = 0.80 log2(1/0.25) + 0.20 log2(1/0.75) = 1.683 bits",
        ),
        (
            BagScene(truth=(0.5, 0.25, 0.25), assumed=(0.25, 0.25, 0.5), show={"formula"}),
            "H(p, p̂) = 1/2 log2(4) + 1/4 log2(4) + 1/4 log2(2) = 1.75 bits",
        ),
    ],
)
def test_the_formulas_terms_stand_in_order_on_one_centred_line(scene, formula):
    strip = Picture(scene).panel("formula").panel
    labels = sorted(strip.live.labels, key=lambda label: label.box.left)
    assert " ".join(spoken(label.text) for label in labels) == formula
    assert len({round(label.box.centre[1]) for label in labels}) == 1
    assert (labels[0].box.left + labels[-1].box.right) / 2 == pytest.approx(strip.box.centre[0])
