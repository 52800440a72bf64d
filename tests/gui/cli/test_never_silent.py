"""Files that can be mistaken for predictions: each gets a refusal, a question or a sentence."""

import json
import math
import random

import pytest

from coinbag.core.tables.choice import Choice, ChoiceError
from coinbag.core.tables.features import binary_rows, class_rows
from coinbag.core.tables.read import Reader
from coinbag.gui.cli import main


def text_of(lines):
    return lines.replace(" / ", "\n").encode()


@pytest.fixture
def score(tmp_path, capsys):
    """Scores a file, with " / " between its lines, and gives the result or None, and stderr."""

    def of(lines, *flags):
        (path := tmp_path / "rows.csv").write_bytes(text_of(lines))
        try:
            status = main(["score", str(path), "--json", *flags])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return None if status else json.loads(out), err

    return of


def forecasts(header, row, count=200):
    """A file in which `row` is given each chance, its outcome, and a coin that is unrelated."""
    rng = random.Random(0)
    chances = [round(rng.uniform(0.1, 0.9), 3) for _ in range(count // 2)]
    drawn = [(p, int(rng.random() < p)) for p in chances]
    return " / ".join([header, *(row(p, y, coin) for p, y in drawn for coin in (0, 1))])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("step,loss / 10,2.5 / 20,1.5 / 30,1.25", "training log"),
        ("epoch,loss,val_loss / 1,.9,.95 / 2,.6,.7", "training log"),
        ("epoch,accuracy,loss / 1,.5,.9 / 2,.75,.6", "training log"),
        ("token,logit / The,12.5 / coin,-1.5", "other tokens' logits"),
        ("token,neg_logprob / The,12.5 / coin,3.5", "--scale loss"),
    ],
)
def test_what_holds_no_probabilities_is_not_scored_as_if_it_did(score, lines, cause):
    result, err = score(lines)
    assert result is None
    assert cause in err


@pytest.mark.parametrize(
    ("lines", "flags", "loss"),
    [
        ("step,loss / 1,2.5 / 2,1.5", ["--scale", "loss"], 2),
        ("step,token,loss / 1,The,2.5 / 2,coin,1.5", [], 2),
        ("epoch,y,p,loss / 1,1,.5,.69 / 1,0,.5,.69", [], math.log(2)),
        ("patient_id,y,p / 7,1,.5 / 7,0,.5", [], math.log(2)),
        ("y,z / 1,0 / 0,0", ["--logits", "--scale", "logit"], math.log(2)),
    ],
)
def test_their_plain_neighbours_stay_quiet(score, lines, flags, loss):
    result, err = score(lines, *flags)
    assert (result["log_loss_nats"], result["assumptions"], err) == (pytest.approx(loss), [], "")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("model,log_loss / a,.3 / b,.4", "one example's log loss"),
        ("label,rawPrediction / 1,[-1.5 1.5] / 0,[.5 -.5]", "some of Spark's models"),
        ("id,y,p / 7,1,.8 / 8,0,.3 / 7,1,.6 / 8,0,.1", "“7” is on lines 2, 4"),
        ("y,hit,prob / .41,1,.8 / .73,0,.3 / .62,1,.6", "--label hit"),
        ("label,prob / -1,.2 / -1,.4", "withheld"),
        ("y,p / 1,.8 / 0,.3 / 1,.6 / 0,.1 / .5,.45", "line 6 is the mean"),
        ("token,logprob / a,-2 / </s>,-1 / </s>,-.1", "Line 4 repeats “</s>”"),
        ("token,logprob / a,-9999 / b,-1", "Line 2 has the log-probability -9999"),
        ("token,cumulative_logprob / a,-2 / b,-3", "running total"),
    ],
)
def test_a_doubtful_result_comes_with_a_sentence(score, lines, said):
    result, _ = score(lines)
    assert said in " ".join(result["assumptions"] + result["warnings"])


def test_predictions_that_are_unrelated_to_the_labels_are_pointed_out(score):
    assert "unrelated" in score(forecasts("weekend,prob", lambda p, y, coin: f"{coin},{p}"))[1]
    assert score(forecasts("won,prob", lambda p, y, coin: f"{y},{p}"))[1] == ""


def labels_offered(lines):
    with pytest.raises(ChoiceError) as question:
        Reader(text_of(lines)).read(Choice())
    return {reading.label for reading in question.value.answers}


def test_an_unrelated_column_is_not_offered_as_the_labels():
    lines = forecasts("won,lost,uncalled,prob", lambda p, y, coin: f"{y},{1 - y},{coin},{p}")
    assert labels_offered(lines) == {"won", "lost"}


def test_the_truth_is_still_offered_beside_a_feature_that_a_useless_model_follows():
    lines = forecasts("sex,won,prob", lambda p, y, coin: f"{y},{coin},{p}")
    assert labels_offered(lines) == {"sex", "won"}


@pytest.mark.parametrize(
    "flags", ["--logits --scale percent", "--label y --label p", "--clip .1 --clip .2"]
)
def test_a_flag_that_another_would_undo_is_refused(score, flags):
    result, err = score("y,p / 1,.8 / 0,.3", *flags.split())
    assert result is None
    assert "takes one value" in err


def birds(*kinds):
    rows = (f"{n * n}.5,{7 * n % 5}.5,{kind}" for n, kind in enumerate(kinds))
    return Reader(text_of(" / ".join(["bill,mass,species", *rows])))


def test_training_warns_of_a_mistyped_class():
    reader = birds("Adelie", "Gentoo", "Adelie.", "Adelie", "Gentoo")
    (of_many,) = class_rows(reader, Choice()).warnings
    (of_two,) = binary_rows(reader, Choice(features=("bill",), positive="Adelie")).warnings
    assert str(of_many).startswith("Line 4: “Adelie.” counts as a class apart from “Adelie”.")
    assert str(of_two).startswith("Line 4: “Adelie.” counts as not “Adelie”.")


def test_training_takes_common_classes_with_similar_names_as_they_are():
    assert not class_rows(birds(*["type A"] * 5, *["type B"] * 2), Choice()).warnings
