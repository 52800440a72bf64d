import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.special import log_softmax, logit
from scipy.stats import entropy

from coinbag.core.bag.scene import BagScene
from coinbag.core.scenes import learning
from coinbag.core.scenes.learning import LAST_STEP, Run


@pytest.mark.parametrize("colours", [2, 4, 8])
def test_the_gradient_agrees_with_finite_differences(colours):
    random = np.random.default_rng(colours)
    p, logits = random.dirichlet(np.ones(colours)), random.normal(size=colours) * 2
    slopes = approx_fprime(logits, lambda z: -p @ log_softmax(z), 1e-7)
    assert learning.gradient(logits, p) == pytest.approx(slopes, abs=1e-6)


def test_a_run_settles_near_the_truth():
    scene = BagScene().at_step(150)
    assert scene.q == pytest.approx(scene.p, abs=0.03)
    assert scene.cost.excess < 0.005


@pytest.mark.parametrize("rate", [learning.RATES[0], 0.2, learning.RATES[-1]])
@pytest.mark.parametrize("truth", [(0.5, 0.25, 0.125, 0.125), (1.0, 0.0, 0.0, 0.0)])
def test_the_loss_never_falls_below_the_entropy(truth, rate):
    scene = BagScene(truth=truth).at_rate(rate).at_step(LAST_STEP)
    losses = scene.run.losses(scene.p, "bits")
    assert losses[0] == pytest.approx(2)
    assert losses[-1] == pytest.approx(entropy(truth, base=2) + entropy(truth, scene.q, base=2))
    assert np.isfinite(losses).all()
    assert losses.min() >= entropy(truth, base=2) - 1e-12


def test_stepping_and_jumping_reach_the_same_place():
    stepped = BagScene()
    for step in range(1, 6):
        stepped = stepped.at_step(step)
    assert stepped == BagScene().at_step(900).at_step(5)


def test_a_longer_run_keeps_its_past():
    short, long = (Run((0.25,) * 4, step=step).losses(BagScene().p, "bits") for step in (100, 1500))
    assert long[:101] == pytest.approx(short, rel=1e-14)


def test_another_seed_draws_other_coins():
    scenes = [BagScene(learning=Run(start=(0.25,) * 4, seed=seed)) for seed in (1, 2)]
    assert scenes[0].at_step(9).q != scenes[1].at_step(9).q


def test_a_start_at_the_edge_is_nudged_inside():
    scene = BagScene(assumed=(1.0, 0.0, 0.0, 0.0)).at_step(0)
    assert scene.q == pytest.approx((0.97, 0.01, 0.01, 0.01))
    assert scene.at_step(500).cost.excess < 0.01


def test_a_new_rate_carries_on_from_where_the_run_stands():
    scene = BagScene().at_step(20)
    assert scene.at_rate(1.0).learning == Run(start=scene.q, rate=1.0)


def test_the_chain_runs_from_logits_to_gradient():
    chain = learning.logits_of(BagScene().p, BagScene().q)
    assert chain.logits == (0, 0, 0, 0)
    assert chain.softmax == (0.25,) * 4
    assert sum(chain.losses) == pytest.approx(np.log(4))
    assert chain.gradient == (-0.25, 0, 0.125, 0.125)


def test_two_outcomes_have_the_textbooks_logit():
    assert learning.logits_of((0.7, 0.3), (0.02, 0.98)).logits[0] == pytest.approx(logit(0.02))


def test_the_chain_says_infinity_where_the_rest_of_the_figure_does():
    chain = learning.logits_of((1.0, 0.0), (0.0, 1.0))
    assert chain == ((-np.inf, np.inf), (0, 1), (np.inf, 0), (-1, 1))
    assert learning.logits_of((1.0, 0.0), (1.0, 0.0)).losses == (0, 0)
