import heapq
import math
from itertools import product

import msgspec
import pytest
import rtoml

from coinbag.core import InputError
from coinbag.core.bag.blocks import block_costs
from coinbag.core.bag.examples import EXAMPLES
from coinbag.core.bag.game import Game
from coinbag.core.bag.letters import letters_for
from coinbag.core.bag.scene import PALETTE, BagScene


def test_the_five_rows_of_the_story_ask_their_known_questions():
    facts = [example.facts() for example in list(EXAMPLES.values())[:5]]
    assert [row["questions"] for row in facts] == ["2", "1.75", "0", "2", "2.25"]
    assert [row["cross_entropy"] for row in facts] == ["2", "1.75", "0", "2", "2.25"]


def test_a_really_poor_tree_wastes_seven_eighths():
    facts = EXAMPLES["A really poor tree"].facts()
    assert (facts["questions"], facts["kl_divergence"]) == ("2.625", "0.875")


def test_blocks_of_a_lopsided_coin_near_its_entropy():
    facts = BagScene(truth=(0.9, 0.1), assumed=(0.9, 0.1)).facts()
    shown = [facts[name] for name in ("block_1", "block_2", "block_3", "entropy")]
    assert shown == ["1", "0.645", "0.533", "0.469"]


@pytest.mark.parametrize(
    ("truth", "blocks"), [((0.9, 0.1), 12), ((0.6, 0.3, 0.1), 7), ((0.3, *[0.1] * 7), 4)]
)
def test_the_largest_block_costs_what_a_plain_huffman_tree_does(truth, blocks):
    heap = sorted(math.prod(coins) for coins in product(truth, repeat=blocks))
    total = 0
    while len(heap) > 1:
        fork = heapq.heappop(heap) + heapq.heappop(heap)
        total += fork
        heapq.heappush(heap, fork)
    assert len(block_costs(truth)) == blocks
    assert block_costs(truth)[-1] == pytest.approx(total / blocks)


def test_drawn_coins_settle_on_each_tree_s_mean_and_repeat():
    scene = BagScene(drawn=10_000)
    assert scene.sample_means("truth")[-1] == pytest.approx(1.75, abs=0.03)
    assert scene.sample_means("assumed")[-1] == 2
    assert (scene.sample_means("truth")[:100] == BagScene(drawn=100).sample_means("truth")).all()
    assert (scene.sample_means("truth") != scene.replace(seed=2).sample_means("truth")).any()


def test_a_colour_that_is_not_in_the_bag_is_never_drawn():
    scene = BagScene(truth=(0.0, 0.5, 0.5, 0.0), drawn=10_000)
    assert scene.sample_means("truth")[-1] == 1


def test_a_scene_survives_its_file():
    scene = BagScene(
        strategy=("y", "ny", "nn", "never"),
        names=("sun", "", "雨", ""),
        palette=("gold", "red", "blue", "grey"),
        locked=frozenset({1}),
        game=Game(scores=(1, 3), asked=((0, 1),)),
    )
    assert msgspec.toml.decode(rtoml.dumps(msgspec.to_builtins(scene)), type=BagScene) == scene
    assert scene.outcomes == ("sun", "red", "雨", "grey")
    assert scene.q == (0.5, 0.25, 0.25, 0)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"truth": (1.0,), "assumed": (1.0,)}, "2 to 8 colours, not 1"),
        ({"truth": (1 / 9,) * 9}, "2 to 8 colours, not 9"),
        ({"truth": (0.5, 0.5)}, "the assumption has 4"),
        ({"assumed": (0.5,) * 4}, "sums to 2"),
        ({"names": ("a",)}, "“names” lists 1"),
        ({"names": ("Red", "", "", "")}, "both be called “red”"),
        ({"names": ("a\nb", "", "", "")}, "one line"),
        ({"strategy": ("y", "n", "y", "n")}, "no tree"),
        ({"locked": frozenset({5})}, "no colour number 5"),
    ],
)
def test_an_impossible_scene_names_its_fault(fields, cause):
    with pytest.raises(InputError, match=cause):
        BagScene(**fields)


def test_a_scene_glides_where_the_colours_match_and_cuts_otherwise():
    even, two = BagScene(truth=(0.25,) * 4), BagScene(truth=(0.5, 0.5), assumed=(0.5, 0.5))
    assert BagScene().glided_from(even, 0.5).p == (0.375, 0.25, 0.1875, 0.1875)
    assert BagScene().glided_from(even, 1) == BagScene()
    assert BagScene(drawn=10_000).glided_from(BagScene(), 0.5).drawn == 100
    assert two.glided_from(even, 0.5) == two


def test_a_sweep_moves_the_first_colour():
    assert BagScene().swept("truth", 0.2).p == (0.2, 0.4, 0.2, 0.2)
    assert BagScene().swept("assumed", 1).q == (1, 0, 0, 0)


@pytest.mark.parametrize("names", [PALETTE, ("aa", "aba", "aca", "ada")])
def test_no_two_coins_carry_the_same_letters(names):
    assert len(set(letters_for(names))) == len(names)


def test_tenths_are_fractions_only_among_fractions():
    scene = BagScene(truth=(0.9, 0.1, 0.0), assumed=(0.3, 0.37, 0.33))
    assert [scene.format_probability(share) for share in (0.9, 0.3)] == ["9/10", "0.30"]


def test_other_bags_keep_the_names_only_where_they_fit():
    scene = BagScene(names=("sun", "", "", ""), strategy=("y", "ny", "nn", "never"), unit="nats")
    assert scene.comparing((0.25,) * 4, scene.q).strategy == scene.strategy
    two = scene.comparing((0.5, 0.5), (0.9, 0.1))
    assert (two.outcomes, two.q, two.unit) == (("blue", "red"), (0.9, 0.1), "nats")
