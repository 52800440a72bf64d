import math

import msgspec
import pytest

from coinbag.core import InputError
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.table import Table
from coinbag.core.tables.read import read_table

COINS = PredictionsScene(unit="nats")


def forecasts(sure):
    """Five wet days in ten, of which four wet and four dry ones are called rightly."""
    return (sure,) * 4 + (1 - sure,) * 5 + (sure,)


def test_it_opens_on_three_coins():
    facts = COINS.facts()
    assert (facts["likelihood"], facts["loss"], facts["typical"]) == ("0.504", "0.228", "80%")
    assert PredictionsScene().facts()["loss"] == "0.330"


def test_two_forecasters_who_are_as_often_right_differ_in_loss():
    labels = (1,) * 5 + (0,) * 5
    facts = COINS.replace(labels=labels, predictions=forecasts(0.8), rival=forecasts(0.99)).facts()
    assert facts["accuracy"] == facts["rival_accuracy"] == "80%"
    assert (facts["loss"], facts["rival_loss"]) == ("0.500", "0.929")
    assert (facts["base_rate_loss"], facts["typical"]) == ("0.693", "61%")


def test_the_three_ready_made_predictions():
    assert COINS.replace(clip=0.01).perfect().score.loss == 0
    assert COINS.guessing_the_base_rate().score.loss == pytest.approx(0.636514168)
    assert COINS.with_a_confident_mistake().likelihoods == pytest.approx((0.99, 0.99, 0.01))


def test_a_temperature_of_two_takes_the_root_of_the_odds():
    scene = COINS.replace(temperature=2)
    assert scene.chances[:2] == pytest.approx((2 / 3, 3 / 4))
    assert scene.losses[1] == pytest.approx(-math.log(0.75))
    assert scene.untempered(0.75) == pytest.approx(0.9)


def test_the_sweep_passes_through_one_in_the_middle():
    assert [COINS.swept("temperature", s).temperature for s in (0, 0.5, 1)] == [0.1, 1, 10]


def test_scenes_glide_where_their_labels_match_and_cut_otherwise():
    assert COINS.perfect().glided_from(COINS, 0.5).predictions == pytest.approx((0.9, 0.95, 0.15))
    assert COINS.with_new_row().glided_from(COINS, 0.5) == COINS.with_new_row()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"labels": (1, 0)}, "Labels: 2; predictions: 3"),
        ({"rival": (0.5,)}, "Labels: 3; predictions: 1"),
        ({"labels": (), "predictions": ()}, "holds 1 to 12"),
        ({"predictions": (0.5, 0.5, 2)}, r"“predictions”, “2” is not a number between 0 and 1"),
        ({"temperature": 0}, "between 0.1 and 10"),
        ({"clip": 0.5}, "“clip”, “0.5” is not a number between 0 and 0.5"),
    ],
)
def test_an_impossible_scene_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        PredictionsScene(**fields)


def test_a_table_survives_toml():
    table = read_table(b"label,b,a,c\nb,0.5,0.25,0.25\n\nc,0.1,0.1,0.8\n,0.1,0.1,0.8")
    again = Table.from_builtins(msgspec.toml.decode(msgspec.toml.encode(table.to_builtins())))
    assert (again.classes, again.origin) == (("b", "a", "c"), table.origin)
    assert again.lines.tolist() == [2, 4]
    assert COINS.showing(again).score.loss == pytest.approx(-math.log(0.4) / 2)


@pytest.mark.parametrize(
    "change",
    [
        {"labels": [1, 0]},
        {"labels": [2]},
        {"predicted": [1.5]},
        {"predicted": [[0.2, 0.2]]},
        {"predicted": [[0.2, 0.2, 0.6]]},
        {"predicted": [math.nan], "logits": True},
        {"classes": ["a", "b", "c"], "predicted": [[0.2, 0.2, 0.6]], "labels": [0.5]},
        {"weights": [-1]},
        {"colour": "red"},
    ],
)
def test_a_broken_table_is_refused(change):
    with pytest.raises(InputError):
        Table.from_builtins({"classes": ["a", "b"], "labels": [1], "predicted": [0.5]} | change)
