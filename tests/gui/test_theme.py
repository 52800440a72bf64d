"""The inks, as people with each kind of colour blindness see them."""

from itertools import combinations, product

import numpy as np
import pytest

from coinbag.gui.theme import THEMES

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
# Ottosson's Oklab (2020), in which colours about 0.02 apart can just be told apart.
TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]
COINS = [f"outcome{place}" for place in range(8)]
ROLES = ["truth", "assumed", "rival"]

pytestmark = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


def linear(theme, ink):
    rgb = np.array(theme.colour(ink).getRgbF()[:3])
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def contrast(theme, *inks):
    low, high = sorted(linear(theme, ink) @ [0.2126, 0.7152, 0.0722] + 0.05 for ink in inks)
    return high / low


def distance(theme, vision, *inks):
    seen = (np.dot(VISIONS[vision], linear(theme, ink)).clip(0, 1) for ink in inks)
    first, second = (np.dot(TO_OKLAB, np.cbrt(np.dot(TO_CONES, rgb))) for rgb in seen)
    return np.linalg.norm(first - second)


def test_text_has_enough_contrast(theme):
    pairs = product(["ink", "muted", "error", *ROLES, *COINS], ("ground", "shelf"))
    assert [pair for pair in pairs if contrast(theme, *pair) < 4.5] == []


@pytest.mark.parametrize("vision", VISIONS)
def test_colours_that_meet_stay_apart(theme, vision):
    least = dict.fromkeys(combinations([*COINS, "truth", "assumed"], 2), 0.049)
    least |= dict.fromkeys([*combinations(COINS[:4], 2), *product(COINS[:2], ROLES)], 0.064)
    least |= dict.fromkeys([*combinations(ROLES, 2), ("outcome0", "assumed")], 0.089)
    least |= dict.fromkeys([("truth", "assumed"), ("outcome0", "outcome1")], 0.11)
    assert [pair for pair in least if distance(theme, vision, *pair) < least[pair]] == []


def test_the_floor_and_the_cap_stay_apart_in_greyscale(theme):
    assert contrast(theme, "truth", "assumed") > 1.4
