"""The numbers that a scene's figure must show, worked out here from their definitions.

for name, value in true_numbers(scene).items():
    assert reads_as(shown(figure, name), value)
"""

import math
import re
from collections import Counter
from functools import lru_cache

import numpy as np
import pytest
from scipy.special import entr, log_softmax, softmax, xlogy

_NUMBER = re.compile(r"([−-]?(?:∞|\d[\d,]*))(\.\d+)?(e[−+-]?\d+)?(%?)")


def numbers_in(text):
    """Each number of a text, as a value that equals whatever would be rounded to it."""
    found = []
    for whole, decimals, exponent, percent in _NUMBER.findall(text.replace("−", "-")):
        value = float(whole.replace(",", "").replace("∞", "inf") + decimals + exponent)
        rounded = decimals or exponent or percent or abs(value) >= 100
        places = max(len(decimals) - 1, 0) if rounded else 3  # a bare 0 or 1 is exact
        slack = 0.51 * float(f"1{exponent}") / 10**places + 1e-9
        scale = 100 if percent else 1
        found.append(pytest.approx(value / scale, abs=slack / scale))
    return found


def reads_as(text, value):
    """Whether the last number of a text is this value, to as many digits as it has."""
    return numbers_in(text)[-1:] == [value]


def true_numbers(scene):
    """The value that ends each of a figure's named labels, with costs in the scene's unit."""
    per_nat = 1 if scene.unit == "nats" else 1 / math.log(2)
    return _BY_VIEW.get(scene.view, lambda *_: {})(scene, per_nat)


def _pair(scene, per_nat):
    return {
        "entropy": entr(scene.p).sum() * per_nat,
        "cross entropy": -xlogy(scene.p, scene.q).sum() * per_nat,
    }


def _predictions(scene, per_nat):
    if scene.table or scene.temperature != 1:
        return {}
    y, q = np.array(scene.labels, float), np.array(scene.predictions, float)
    if q.ndim == 1:
        y, q = np.column_stack([1 - y, y]), np.column_stack([1 - q, q])
    elif y.ndim == 1:
        y = np.eye(q.shape[1])[y.astype(int)]
    q = q.clip(scene.clip, 1 - scene.clip) if scene.clip else q
    return {"loss": -xlogy(y, q).sum(1).mean() * per_nat}


def _train(scene, per_nat):
    if scene.model != "curve":
        return {}
    (slope, intercept), x, y = scene.fit().curve, scene.rows.x, scene.rows.y
    logits = slope * (x - x.mean()) / x.std() + intercept
    return {"formula": np.logaddexp(0, (1 - 2 * y) * logits).mean() * per_nat}


def _softmax(scene, per_nat):
    logs = log_softmax(np.array(scene.z) / scene.temperature)
    truth = (1 - scene.smoothing) * np.array(scene.label) + scene.smoothing / logs.size
    gradient = (np.exp(logs) - truth) / scene.temperature
    return {
        "loss": -truth @ logs * per_nat,
        "formula": -truth @ logs * per_nat,
        **{f"p̂ {index}": math.exp(log) for index, log in enumerate(logs)},
        **{f"gradient {index}": slope for index, slope in enumerate(gradient)},
    }


def _overfit(scene, per_nat):
    """The model is one step of gradient descent from the run's weights of the step before."""
    x, y, training = scene.rows.x, scene.rows.y, scene.split.training
    validation, classes = np.setdiff1d(range(len(y)), training), len(scene.rows.classes)
    deviations = np.where(np.ptp(x[training], axis=0), x[training].std(0), np.inf)
    inputs = np.column_stack([(x - x[training].mean(0)) / deviations, np.ones(len(y))])
    weights = np.zeros((classes, 3))
    if scene.step:
        weights = scene.history.weights[scene.step - 1]
        truth = (1 - scene.smoothing) * np.eye(classes)[y] + scene.smoothing / classes
        gaps = (softmax(inputs @ weights.T, 1) - truth)[training]
        weights = weights - scene.rate * gaps.T @ inputs[training] / len(training)
    logs = log_softmax(inputs @ weights.T, 1)
    losses, (second, first) = -logs[range(len(y)), y] * per_nat, np.sort(logs)[:, -2:].T
    numbers = {
        "training loss": losses[training].mean(),
        "validation loss": losses[validation].mean(),
    }
    if (first - second).min() > 1e-9:  # rounding decides a tie
        numbers["accuracy"] = (logs.argmax(1) == y)[validation].mean()
    return numbers


def _language(scene, per_nat):
    text, corpus = scene.text, scene.training_text.text
    if not text:
        return {}
    if result := scene.neural_on_show:
        return {"loss": -sum(result.logprobs) / len(text) * per_nat}
    total, size = 0.0, len({*corpus, *text})
    for index, letter in enumerate(text):
        log = -math.log(size)
        for length in range(0 if scene.model == "uniform" else min(scene.context, index) + 1):
            context, (ngrams, contexts) = text[index - length : index], _counts(corpus, length)
            if contexts[context]:
                with np.errstate(divide="ignore"):
                    own, kept_back = np.log([ngrams[context + letter], scene.smoothing])
                log = np.logaddexp(own, kept_back + log)
                log -= math.log(contexts[context] + scene.smoothing)
        total -= log
    return {"loss": total / len(text) * per_nat}


@lru_cache(maxsize=32)
def _counts(corpus, length):
    """How often each context of this length is followed by each character, and by any."""
    ngrams = [corpus[start : start + length + 1] for start in range(len(corpus) - length)]
    return Counter(ngrams), Counter(ngram[:-1] for ngram in ngrams)


_BY_VIEW = {
    "curves": _pair,
    "bag": _pair,
    "predictions": _predictions,
    "train": _train,
    "softmax": _softmax,
    "overfit": _overfit,
    "language": _language,
}
