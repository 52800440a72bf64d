import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coinbag.core import InputError
from coinbag.core.bag import edits
from coinbag.core.bag.scene import SIDES, BagScene
from coinbag.core.bag.strategy import places_for, with_move
from coinbag.core.trees import NEVER

OPENING = BagScene()


def test_the_other_colours_keep_their_proportions_after_one_has_passed_through_1():
    full = edits.dragged(OPENING, "truth", 0, 1.0)
    assert full.p == (1, 0, 0, 0)
    assert edits.dragged(edits.dragged(full, "truth", 0, 1.0), "truth", 0, 0.5).p == OPENING.p


def test_a_locked_colour_stays_and_limits_the_rest():
    scene = edits.lock_toggled(OPENING, 1)
    assert edits.dragged(scene, "truth", 0, 0.25).p == (0.25, 0.25, 0.25, 0.25)
    assert edits.dragged(scene, "truth", 0, 1.0).p == (0.75, 0.25, 0, 0)
    assert edits.dragged(scene, "truth", 1, 0.9) == scene


@pytest.mark.parametrize(
    ("locked", "text", "cause"),
    [
        ((), "3", "switch on Counts"),
        ((), "1.5", "between 0 and 1"),
        ((), "many", "not a number"),
        ((0,), "0.1", "This colour is locked"),
        ((1,), "0.9", "leave only 3/4"),
        ((1, 2, 3), "0.1", "Every other colour is locked"),
    ],
)
def test_an_impossible_share_is_explained(locked, text, cause):
    with pytest.raises(InputError, match=cause):
        edits.typed_share(BagScene(locked=frozenset(locked)), "truth", 0, text)


def test_typed_counts_stay_as_typed():
    scene = OPENING
    for colour, text in enumerate(["40", "20", "20", "0"]):
        scene = edits.typed_count(scene, "truth", colour, text)
    assert edits.counts_in(scene, "truth") == (40, 20, 20, 0)
    assert scene.p == (0.5, 0.25, 0.25, 0)


@pytest.mark.parametrize("text", ["0", "-1", "2.5", "1,000", "1e9"])
def test_an_impossible_count_is_refused(text):
    with pytest.raises(InputError, match="coins"):
        edits.typed_count(BagScene(truth=(1.0, 0.0, 0.0, 0.0)), "truth", 0, text)


def test_removing_a_colour_leaves_the_others_their_names_colours_and_locks():
    scene = edits.renamed(edits.lock_toggled(OPENING, 3), 2, "  light   rain ")
    scene = edits.with_colour_removed(scene, 0)
    assert scene.outcomes == ("red", "light rain", "orange")
    assert (scene.colours, scene.locked) == ((1, 2, 3), {2})
    assert scene.p == pytest.approx((7 / 12, 7 / 24, 1 / 8))
    assert edits.with_colour_added(scene).outcomes[-1] == "blue"


def test_a_new_colour_takes_an_average_share_and_a_free_name():
    scene = edits.with_colour_added(edits.renamed(OPENING, 0, "Purple"))
    assert scene.p == (0.4, 0.2, 0.1, 0.1, 0.2)
    assert scene.outcomes[-1] == "purple 2"


def test_swapping_the_story_s_bags_gives_its_last_row():
    assert edits.swapped(OPENING).questions("assumed") == 2.25


def test_one_move_turns_the_even_strategy_into_the_best():
    scene = with_move(OPENING, 0, "")
    assert scene.q == (1 / 2, 1 / 4, 1 / 8, 1 / 8)
    assert scene.cost.excess == 0


def test_a_hand_built_tree_keeps_its_own_questions():
    scene = with_move(with_move(OPENING, 1, "nn"), 2, "y")
    assert scene.q == OPENING.q
    assert scene.tree("assumed").question("") == (0, 2)


def test_a_colour_can_be_ruled_out_and_brought_back():
    scene = with_move(OPENING, 3, NEVER)
    assert scene.questions("assumed") == scene.cost.cross_entropy == math.inf
    assert with_move(scene, 3, "n").q == OPENING.q
    with pytest.raises(InputError, match="at least one"):
        with_move(BagScene(assumed=(1.0, 0.0, 0.0, 0.0)), 0, NEVER)


def test_playing_the_best_strategy_scores_as_the_best_tree_does():
    scene = OPENING
    for _ in range(300):
        while not scene.standing.known:
            scene = edits.asking(scene, scene.standing.possible[:1])
        assert scene.standing.possible == (scene.standing.coin,)
        scene = edits.with_next_coin(scene)
    assert scene.standing.mean == scene.standing.best_mean == pytest.approx(1.75, abs=0.15)


def test_a_question_with_a_known_answer_is_not_counted():
    with pytest.raises(InputError, match="know that answer"):
        edits.asking(OPENING, range(4))


def test_an_all_blue_bag_is_known_without_asking():
    assert BagScene(truth=(1.0, 0.0, 0.0, 0.0)).standing.scores == (0,)


def test_coins_from_another_bag_are_forgotten():
    scene = edits.asking(edits.with_more_drawn(OPENING, 100), [0])
    assert edits.dragged(scene, "assumed", 0, 0.1).drawn == 100
    refilled = edits.dragged(scene, "truth", 0, 0.1)
    assert (refilled.drawn, refilled.game.asked) == (0, ())


shares = st.sampled_from([0.0, 1.0, 1e-300]) | st.floats(0, 1)
actions = st.tuples(st.integers(0, 4), st.sampled_from(SIDES), st.integers(0, 7), shares)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(actions, min_size=5, max_size=25))
def test_any_run_of_edits_leaves_two_proper_bags(steps):
    scene = OPENING
    for action, side, colour, share in steps:
        colour %= len(scene.p)
        places = list(places_for(scene.tree("assumed"), colour))
        if action == 0:
            scene = edits.lock_toggled(scene, colour)
        elif action == 1 and len(scene.p) < 8:
            scene = edits.with_colour_added(scene)
        elif action == 2 and len(scene.p) > 2:
            scene = edits.with_colour_removed(scene, colour)
        elif action == 3 and places:
            scene = with_move(scene, colour, places[int(share * (len(places) - 1))])
        else:
            scene = edits.dragged(scene, side, colour, share)
        bag = scene.shares(side)
        assert sum(bag) == pytest.approx(1)
        assert [count > 0 for count in edits.counts_in(scene, side)] == [p > 0 for p in bag]


@settings(max_examples=100)
@given(st.lists(st.lists(st.integers(0, 1000), min_size=3, max_size=3), max_size=3), st.data())
def test_bags_typed_box_by_box_in_any_order_come_out_as_typed(bags, data):
    scene, typing = OPENING, edits.TypedShares()
    for cuts in bags:
        wanted = [(high - low) / 1000 for low, high in pairwise([0, *sorted(cuts), 1000])]
        for colour in data.draw(st.permutations(range(4))):
            scene = typing.typed(scene, "truth", colour, str(wanted[colour]))
        assert scene.p == pytest.approx(wanted, abs=1e-14)


def test_a_typed_share_leaves_equal_parts_to_colours_that_stand_at_0():
    full = edits.dragged(OPENING, "truth", 0, 1.0)
    scene = edits.typed_share(full, "truth", 0, "0.925")
    assert scene.p == pytest.approx((0.925, 0.025, 0.025, 0.025))


def test_typed_shares_give_way_again_after_another_edit():
    typing = edits.TypedShares()
    scene = edits.swapped(typing.typed(OPENING, "truth", 0, "0.9"))
    assert typing.typed(scene, "truth", 1, "0.7").p == pytest.approx((0.1, 0.7, 0.1, 0.1))


def test_match_and_swap_leave_a_locked_colour_alone():
    scene = edits.lock_toggled(OPENING, 0)
    assert edits.matched(scene).q == (1 / 4, 3 / 8, 3 / 16, 3 / 16)
    swapped = edits.swapped(scene)
    assert swapped.p == pytest.approx((1 / 2, 1 / 6, 1 / 6, 1 / 6))
    assert swapped.q == (1 / 4, 3 / 8, 3 / 16, 3 / 16)
    assert edits.swapped(swapped).p == pytest.approx(OPENING.p)


@pytest.mark.parametrize("locked", [{0}, {3}, {0, 1, 2}, {0, 1, 2, 3}])
@pytest.mark.parametrize("assumed", [(0.25,) * 4, (0.1, 0.1, 0.8, 0.0)])
def test_learning_leaves_locked_colours_alone_and_charts_its_true_cost(locked, assumed):
    start = BagScene(assumed=assumed, locked=frozenset(locked))
    for step in (0, 7, 2000):
        scene = start.at_step(step)
        assert [scene.q[colour] for colour in locked] == [assumed[colour] for colour in locked]
        cost = sum(
            -p * math.log2(q) if q else math.inf for p, q in zip(scene.p, scene.q, strict=True)
        )
        assert scene.losses()[-1] == pytest.approx(cost)
    assert scene.q == pytest.approx(edits.matched(start).q, abs=0.04)


def test_an_area_picture_of_the_entropy_stays_one_while_the_true_bag_changes():
    alone = OPENING.replace(assumed=OPENING.truth, hide=BagScene.opening().hide, show={"areas"})
    moved = edits.dragged(alone, "truth", 0, 0.75)
    assert moved.cost.surprisals == pytest.approx(
        [-math.log2(p) for p in (3 / 4, 1 / 8, 1 / 16, 1 / 16)]
    )
    assert edits.dragged(moved, "truth", 0, 1.0).cost.surprisals[0] == 0
    for compared in (alone.showing_assumed(), alone.replace(assumed=OPENING.assumed)):
        assert edits.dragged(compared, "truth", 0, 0.75).q == compared.q
