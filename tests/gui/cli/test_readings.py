"""Files as other tools write them: the right loss, or a question whose commands give it."""

import gzip
import json
import math
import re
import shlex
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from scipy import stats

from coinbag.assets import ASSETS
from coinbag.gui.cli import main
from coinbag.gui.cli.reading import command_line


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Writes files, with " / " between their lines, and runs a command on them."""
    monkeypatch.chdir(tmp_path)
    for_shlex = partial(command_line, windows=False)
    monkeypatch.setattr("coinbag.gui.cli.reading.command_line", for_shlex)

    def command(line, **files):
        for name, text in files.items():
            Path(name).write_text(text.replace(" / ", "\n") + "\n", "utf-8")
        status = main(shlex.split(line))
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def result(run):
    def of(line, **files):
        status, out, err = run(f"score {line} --json", **files)
        assert status == 0, err
        return json.loads(out)

    return of


@pytest.fixture
def offered(run):
    """Each reading that a question lists, with the result of its command."""

    def of(line, **files):
        status, out, err = run(f"score {line} --json", **files)
        assert (status, out) == (2, "")
        pairs = re.findall(r"\n  (\S.*)\n    coinbag (.*)", err)
        return {sentence: json.loads(run(command)[1]) for sentence, command in pairs}

    return of


def cost(*chances):
    return pytest.approx(-math.fsum(map(math.log, chances)) / len(chances), abs=2e-6)


SETTLED = {
    "PyCaret 2": (
        "age,Survived,Label,Score / 22,0,0,0.9 / 38,1,1,0.8 / 26,1,0,0.6 / 35,0,0,0.7 / "
        "54,0,1,0.55",
        0.479995,
    ),
    "a pipeline": (
        "text,sentiment,label,score / a,POSITIVE,POSITIVE,0.9 / b,NEGATIVE,NEGATIVE,0.8 / "
        "c,NEGATIVE,POSITIVE,0.6",
        0.414932,
    ),
    "PyCaret 3": (
        "age,fraud,prediction_label,prediction_score / 22,0,0,.99 / 38,0,0,.98 / 26,1,0,.6 / "
        "35,0,0,.97 / 54,0,0,.95",
        0.205659,
    ),
    "Spark": (
        'label,rawPrediction,probability,prediction / 0,"[2.2,-2.2]","[0.9,0.1]",0 / '
        '1,"[-1.4,1.4]","[0.2,0.8]",1 / 1,"[0.4,-0.4]","[0.6,0.4]",0 / '
        '0,"[0.85,-0.85]","[0.7,0.3]",0',
        0.400367,
    ),
    "small logits": ("label,logit / 1,.41 / 1,.35 / 0,.12 / 0,.2", 0.648870),
    "logs": ("label,log_prob / 1,-0.223144 / 0,-2.302585 / 1,-0.356675", 0.228393),
    "a log of 0": ("label,log_prob / 1,-0.223144 / 0,-inf", 0.111572),
    "a log too low for a float": ("label,log_prob / 1,-900 / 0,-900", 450),
    "tokens": ("token,logprob / The,-2.5 / coin,-6.25 / is,-1 / blue,-3.75", 3.375),
    "tokens that look like layout": ('token,logprob / NA,-1 / ",",-2 / " ",-3 / total,-4', 2.5),
    "tokens and their total": ("token,logprob / a,-1 / b,-2 / Total,-3", 1.5),
    "a JSON list": ('[{"y": 1, "p": 0.8}, / {"y": 0, "p": 0.3}]', 0.289909),
    "logs alone": ("logprob / -1 / -2.5", 1.75),
    "Weka": (
        "inst#,actual,predicted,error,distribution, / 1,1:yes,1:yes,,*0.9,0.1 / "
        "2,2:no,1:yes,+,*0.6,0.4 / 3,2:no,2:no,,0.3,*0.7",
        0.459442,
    ),
    "Weka's confidence": (
        "inst#,actual,predicted,error,prediction / 1,1:yes,1:yes,,0.9 / 2,2:no,1:yes,+,0.6 / "
        "3,2:no,2:no,,0.7",
        0.459442,
    ),
    "line breaks": (
        'label,prob,text / 1,0.9,"Hi, / it came in 2 days / and I give it 5 stars" / '
        '0,0.2,"Hi, / it broke after 3 weeks / and cost 20 dollars"',
        0.164252,
    ),
    "a guess says which": ("pet,pred,p / cat,cat,0.2 / dog,dog,0.7", 0.2899092476),
    "numpy's lists": ("y,probs / 2,[0.1 0.3 0.6] / 0,[0.7 0.2 0.1]", 0.433750),
    "logs of each class": ("y,a,b / a,-0.223144,-1.609438 / b,-1.203973,-0.356675", 0.289909),
    "columns out of order": ("label,sun,rain / sun,0.8,0.2 / rain,0.3,0.7", 0.2899092476),
    "one class": ("label,p / 1,0.9 / 1,0.6", 0.3080930697),
    "an absent class": ("label,a,b,c / a,0.5,0.3,0.2 / c,0.1,0.3,0.6", 0.6019864022),
    "a rounded row": ("label,a,b,c / a,0.333,0.333,0.333", 1.099612789),
    "a tie": ("label,p / 0.5,0.8", 0.9162907319),
    "tiny": ("label,p / 1,1e-30 / 0,0.5", 34.88534999),
    "JSON Lines": (
        '{"y": "a", "p": {"a": 0.8, "b": 0.2}} /  / {"y": "b", "p": {"a": 0.3, "b": 0.7}}',
        0.2899092476,
    ),
    "JSON's lists": ('{"label": 0, "p": [0.8, 0.2]} / {"label": 1, "p": [0.3, 0.7]}', 0.289909),
    "PyCaret's score for each class": (
        "age,sick,Label,Score_0,Score_1 / 22,0,0,.9,.1 / 38,1,1,.2,.8 / 26,1,0,.6,.4",
        0.414932,
    ),
    "PyCaret never guesses 1": ("sick,Label,Score_0,Score_1 / 0,0,.9,.1 / 1,0,.6,.4", 0.510826),
    "transformers' LABEL_1": (
        "label,pred_label,score / 1,LABEL_1,.9 / 0,LABEL_0,.8 / 0,LABEL_1,.6",
        0.414932,
    ),
    "tensors": ("y,p / tensor(1),tensor(0.8000) / tensor(0),tensor(0.3000)", 0.289909),
    "numpy's scalars": ('y,p / 1,"[np.float64(0.2), np.float64(0.8)]"', 0.223144),
    "Spark's vectors": ('label,probability,prediction / 1,"DenseVector([0.2, 0.8])",1', 0.223144),
    "one-hot labels": ("label,p / [0 0 1],[.1 .3 .6] / [1 0 0],[.7 .2 .1]", 0.433750),
    "tokens by sentence": ("sentence_id,token,logprob / 0,a,-1 / 0,b,-2 / 1,c,-3", 2),
    "a pipeline's every class": (
        '{"y": "a", "out": [{"label": "a", "score": 0.8}, {"label": "b", "score": 0.2}]} / '
        '{"y": "a", "out": [{"label": "b", "score": 0.6}, {"label": "a", "score": 0.4}]}',
        0.569717,
    ),
    "a pipeline's guess in a list": (
        '{"y": 1, "pred": [{"label": "LABEL_1", "score": 0.8}]} / '
        '{"y": 1, "pred": [{"label": "LABEL_0", "score": 0.6}]} / '
        '{"y": 0, "pred": [{"label": "LABEL_0", "score": 0.9}]}',
        0.414932,
    ),
    "Python's JSON": ('{"y": 1, "logp": -0.223144} / {"y": 0, "logp": -Infinity}', 0.111572),
}


@pytest.mark.parametrize(("text", "loss"), SETTLED.values(), ids=SETTLED)
def test_names_and_values_settle_a_file(result, text, loss):
    assert result("t", t=text)["log_loss_nats"] == pytest.approx(loss, abs=1e-6)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("label,p / cat,0.2 / dog,0.7", {"of “cat”": (0.2, 0.3), "of “dog”": (0.8, 0.7)}),
        (
            "label,prob / 1,.8 / 0,.1 / -100,.9 / 1,.7 / -100,.95",
            {"“-100” are left out": (0.8, 0.9, 0.7)},
        ),
        (
            "label,cat,dog,fox / 0,.7,.2,.1 / 2,.1,.3,.6 / 1,.2,.5,.3",
            {"“cat” = “0”, “dog” = “1”, “fox” = “2”": (0.7, 0.6, 0.5)},
        ),
        (
            "y,guess,p / 1,1,0.8 / 0,0,0.7",
            {"the guess in “guess”": (0.8, 0.7), "of “1”": (0.8, 0.3)},
        ),
        (
            "y,pred,p / 1,1,0.1 / 0,0,0.7 / 1,0,0.6",
            {"of “0”": (0.9, 0.7, 0.4), "of “1”": (0.1, 0.3, 0.6)},
        ),
        (
            "label,x / 1,-0.5 / 1,-2",
            {
                "log-probability": (math.exp(-0.5), math.exp(-2)),
                "logit": (1 / (1 + math.exp(0.5)), 1 / (1 + math.exp(2))),
            },
        ),
        (
            "y,it's $5 (new),-old / -a,0.2,0.4 / b c,0.7,0.9",
            {
                "(new)” is the probability of “-a”": (0.2, 0.3),
                "(new)” is the probability of “b c”": (0.8, 0.7),
                "“-old” is the probability of “-a”": (0.4, 0.1),
                "“-old” is the probability of “b c”": (0.6, 0.9),
            },
        ),
        (
            "pet,logp / cat,-1 / dog,-2",
            {
                "given to what happened": (math.exp(-1), math.exp(-2)),
                "of “cat”": (math.exp(-1), -math.expm1(-2)),
                "of “dog”": (-math.expm1(-1), math.exp(-2)),
            },
        ),
        (
            "y,likelihood / 1,0.9 / 0,0.8",
            {"given to what happened": (0.9, 0.8), "of “1”": (0.9, 0.2)},
        ),
        (
            "sex,pet,p / 1,cat,.2 / 0,dog,.7",
            {"“sex” is": (0.2, 0.3), "of “cat”": (0.2, 0.3), "of “dog”": (0.8, 0.7)},
        ),
        (
            "kind,label,ox,yak / ox,ox,.9,.1 / ox,yak,.3,.7 / yak,yak,.2,.8",
            {"“kind” is": (0.9, 0.3, 0.8), "“label” is": (0.9, 0.7, 0.8)},
        ),
        (
            "0,1,2 / 1.0,0.2,0.8 / 0.0,0.7,0.3",
            {"“#2” is the probability": (0.2, 0.3), "“#3” is the probability": (0.8, 0.7)},
        ),
        (
            ",0,1,2,kind / 0,.7,.2,.1,a / 1,.1,.3,.6,c / 2,.2,.5,.3,b",
            {"“0” = “a”, “1” = “b”, “2” = “c”": (0.7, 0.6, 0.5)},
        ),
        (
            "y,true_class_prob / 1,0.9 / 0,0.8",
            {"given to what happened": (0.9, 0.8), "of “1”": (0.9, 0.2)},
        ),
    ],
)
def test_each_command_of_a_question_gives_the_loss_of_its_sentence(offered, text, readings):
    found = offered("t", t=text)
    assert len(found) == len(readings)
    for (sentence, result), (words, chances) in zip(found.items(), readings.items(), strict=True):
        assert words in sentence
        assert result["log_loss_nats"] == cost(*chances)


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("label,odds / 1,4 / 0,0.25 / 1,2", "", "If these are odds"),
        ("true,guess,confidence / 0,0,.9 / 2,1,.6 / 1,1,.8", "", "what the true class was given"),
        ("y,g,p / 0,0,.9 / 2,1,.6 / 1,1,.8", "--guess g", "what the true class was given"),
        ("label,a,b / b,0.3,0.3", "", "Line 2: .* sum to 0.6"),
        ('y,p / 0,"[.5,.5]" / 1,"[.5,.5]" / 1,"[.2,.3,.5]"', "", "Line 4.*not a list of 2"),
        ('{"y": 1, "p": 0.5} / {"y": 0, "p"', "", "Line 2 is not a whole JSON"),
        ('{"y": 1, "top": [1, 0], "probs": [0.8, 0.2]}', "", "sorted by size"),
        ("y,g,p / 0,cat,.9 / 1,dog,.6", "--guess g", "not written as the labels are"),
        (",y,p / 0,1, / 1,0, / 2,1,", "", "No row has both"),
        ("y,p / 1,0.5", "--scale log", "never above 0"),
        ("y,log2_p / 1,-1", "", "other than e"),
        ("y,a,b / 0,.5,.5", "--classes 0 1 2", "2 predictions, but 3 classes"),
    ],
)
def test_a_file_that_no_reading_fits_is_refused_with_no_advice_to_misread(run, text, flags, cause):
    status, _, err = run(f"score t {flags}", t=text)
    assert status == 2
    assert re.search(cause, err)
    assert not re.search("--logits|--positive", err)


def test_padding_is_not_scored_as_the_opposite_of_the_positive_label(offered):
    (found,) = offered("t --positive 1", t="y,p / 1,.8 / -100,7 / 0,.1").values()
    assert (found["log_loss_nats"], found["ignored"]) == (cost(0.8, 0.9), 1)


GUESSED = " / ".join(f"{int(n > 50)},{n / 101}" for n in range(1, 100))


@pytest.mark.parametrize(
    "text", ["text,label,score / a,POSITIVE,0.9 / b,NEGATIVE,0.8", "survived,p / " + GUESSED]
)
def test_a_file_of_guesses_alone_is_not_scored_unasked(run, text):
    status, _, err = run("score t", t=text)
    assert (status, "model's own guess" in err) == (2, True)


def test_a_score_beside_guesses_in_other_words_is_not_taken_for_that_of_label_1(run):
    status, _, err = run("score t", t="label,animal,score" + " / 1,dog,.9 / 0,cat,.8" * 3)
    assert (status, "may be the confidence" in err) == (2, True)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("label,p / 1,.1 / 0,.8 / 1,.3", "as those of the other label"),
        ("y,a,b,c / a,.1,.8,.1 / b,.1,.1,.8 / c,.8,.1,.1", "far worse than the base rate"),
        (f"y,{','.join(f'p{n}' for n in range(100))} / 7{',0.0144' * 100}", "1.44.* 4 decimals"),
        ("label,prob / 1,1 / 0,1", "Every prediction is 0 or 1"),
        ("label,p / " + GUESSED, "right in every row"),
        ("label,p / " + "1,.6 / 0,.4 / " * 50, "^$"),
        ("label,p / 1,.6 / 0,.5 / 1,.4", "^$"),
        ("y,a,b,c / a,.33,.33,.33", "^$"),
    ],
)
def test_a_doubtful_result_comes_with_a_warning(run, text, warning):
    status, out, err = run("score t", t=text)
    assert (status, "log loss" in out) == (0, True)
    assert re.search(warning, err)


def test_tokens_have_a_perplexity_and_no_accuracy(run, result):
    found = result("t", t=SETTLED["tokens"][0])
    assert (found["perplexity"], found["accuracy"]) == (pytest.approx(29.224, abs=1e-3), None)
    assert found["costliest"][0]["name"] == "coin"
    assert "4.869096 bits per token" in run("score t")[1]
    assert result("t --no-labels", t="x / 0.5 / 0.25")["log_loss_bits"] == pytest.approx(1.5)
    example = result(shlex.quote(str(ASSETS / "examples" / "distilgpt2-tokens.csv")))
    assert example["log_loss_nats"] == pytest.approx(2.3737, abs=1e-4)


def test_labels_are_joined_by_id_whatever_their_order(run, result):
    files = {"t": "id,target / 7,0.8 / 3,0.4", "k": "id;target / 3.0;0 / 9;1 / 7;1"}
    found = result("t --labels-from k --id id", **files)
    assert found["log_loss_nats"] == cost(0.8, 0.6)
    assert found["warnings"] == ["t has no prediction for 1 of the ids: “9”."]
    assert "no label for 1 of the ids: “3”" in run("score t --labels-from k", k="id,y / 7,1")[2]
    twice = run("score t --labels-from k", k="id,y / 7,1 / 3,0 / 7,0")[2]
    assert "k repeats ids, first on line 2: “7”" in twice


def test_percent_signs_are_not_divided_twice(result):
    for text in ("y,p / 1,80% / 0,30%", "y,p / 1,80 / 0,30"):
        assert result("t --scale percent", t=text)["log_loss_nats"] == cost(0.8, 0.7)


def test_a_first_line_that_may_be_a_header_is_scored_only_when_asked_and_with_a_warning(run):
    assert run("score t", t="0,1 / 1,.8 / 0,.3")[:2] == (2, "")
    status, out, err = run("score t --label 1", t="0,1 / 1,.8 / 0,.3")
    assert (status, "certain and wrong" in out, "If that is the header" in err) == (0, True, True)


def test_a_packed_file_and_a_named_separator(result):
    Path("t.csv.gz").write_bytes(gzip.compress(b"y:p\n1:0.8\n0:0.4\n"))
    assert result("t.csv.gz --separator :")["log_loss_nats"] == cost(0.8, 0.6)


@pytest.mark.parametrize("line", ["a b", "both --rival q", "both --prob p --rival 3"])
def test_two_models_get_a_paired_interval(result, line):
    found = result(
        line,
        a="y,p / 1,.8 / 0,.4 / 1,.7 / 0,.1",
        b="y,q / 1,.6 / 0,.5 / 1,.9 / 0,.3",
        both="y,p,q / 1,.8,.6 / 0,.4,.5 / 1,.7,.9 / 0,.1,.3",
    )
    first, rival = -np.log([0.8, 0.6, 0.7, 0.9]), -np.log([0.6, 0.5, 0.9, 0.7])
    assert found["rival_log_loss_nats"] == pytest.approx(rival.mean())
    assert found["difference_nats"] == pytest.approx((first - rival).mean())
    interval = stats.ttest_rel(first, rival).confidence_interval()
    assert found["difference_interval_nats"] == pytest.approx(list(interval))
    assert (found["verdict"], found["most_different"][0]["line"]) == ("unclear", 2)


def test_two_models_are_named_by_their_files_and_each_has_its_accuracy(run, result):
    found = result("a b", a="y,p / 1,.8 / 0,.4", b="y,p / 1,.9 / 0,.6")
    assert (found["accuracy"], found["rival_accuracy"]) == (1, 0.5)
    lines = {" ".join(line.split()) for line in run("score a b")[1].splitlines()}
    assert {"predictions p, in a", "rival p, in b", "rival's accuracy 50.00%"} <= lines


def test_a_rival_is_read_on_its_own_terms(run, result, offered):
    files = {"a": "y,z / dog,2 / cat,-1", "b": "y,prob_cat / dog,.2 / cat,.6"}
    assert result("a b --logits --positive dog", **files)["rival_log_loss_nats"] == cost(0.8, 0.6)
    swapped = result("b a --rival-scale logit --positive dog")
    assert swapped["log_loss_nats"] == cost(0.8, 0.6)
    found = list(offered("a b --logits --positive dog", b="y,z / dog,.2 / cat,.6").values())
    assert found[0]["rival_log_loss_nats"] == cost(0.2, 0.4)
    assert found[0]["log_loss_nats"] == found[1]["log_loss_nats"]
    unlike = run("score a b", a="y,p / 1,.5 / 0,.5", b="y,p / 1,.5 / 1,.5")
    assert (unlike[0], "first at row 2" in unlike[2]) == (2, True)


def test_each_command_for_two_files_reads_both(offered):
    first = "sick,a,b" + " / 1,.8,.6 / 0,.3,.5" * 3
    rival = "sex,truth2,prediction_label,prediction_score" + " / 1,1,1,.9 / 1,0,0,.6" * 3
    found = list(offered("a b", a=first, b=rival).values())
    assert [one["log_loss_nats"] for one in found] == [cost(0.8, 0.7), cost(0.6, 0.5)]
    assert [one["rival_log_loss_nats"] for one in found] == [cost(0.9, 0.6)] * 2
    found = list(offered("b a").values())
    assert [one["log_loss_nats"] for one in found] == [cost(0.9, 0.6)] * 2
    assert [one["rival_log_loss_nats"] for one in found] == [cost(0.8, 0.7), cost(0.6, 0.5)]


def test_two_submissions_compare_however_each_is_sorted(result):
    files = {"a": "id,won / 7,.8 / 3,.4", "b": "id,won / 3,.1 / 7,.5"}
    found = result("a b --labels-from k", k="id,home,won / 3,1,0 / 7,0,1", **files)
    assert found["log_loss_nats"] == cost(0.8, 0.6)
    assert found["rival_log_loss_nats"] == cost(0.5, 0.9)


def test_an_infinite_loss_has_no_interval(run, result):
    found = result("t --rival q", t="y,p,q / 1,.5,0 / 0,.5,.5")
    assert (found["difference_nats"], found["difference_interval_nats"]) == ("-inf", None)
    assert "no interval" in run("score t --rival q")[1]


def test_losses_are_given_by_class_and_by_row(run, result):
    found = result("t --losses out.csv", t="id,y,p / =1+1,1,.5 / b,0,.75 / c,0,.5")
    assert found["class_losses_nats"] == {"0": cost(0.25, 0.5), "1": cost(0.5)}
    assert [(row["line"], row["name"]) for row in found["costliest"]] == [
        (3, "b"),
        (2, "=1+1"),
        (4, "c"),
    ]
    saved = pl.read_csv("out.csv").select("name", "loss_bits").rows()
    assert saved == [("'=1+1", 1), ("b", 2), ("c", 1)]
    assert "would overwrite" in run("score t --losses t")[2]


def test_an_accuracy_short_of_all_is_not_shown_as_all(run):
    assert "99.999%" in run("score t --weight w", t="y,p,w / 1,.9,99999 / 0,.9,1")[1]


def test_commands_are_quoted_for_windows():
    words = ["C:\\a\\b.csv", "--prob", "P(a b)", "<50K", 'say "x"', "it's $5", "a,b", "-100"]
    assert command_line(words, windows=True) == (
        """C:\\a\\b.csv --prob "P(a b)" "<50K" "say ""x\"\"\" 'it''s $5' "a,b" -100"""
    )


# What deep learning writes, and files that once gave a wrong number in silence

ONE_HOT = (
    "true_cat,true_dog,true_fox,pred_cat,pred_dog,pred_fox / 1,0,0,.7,.2,.1 / 0,1,0,.3,.6,.1 / "
    "0,0,1,.2,.3,.5 / 1,0,0,.4,.4,.2"
)
SMOOTHED = (
    'label,probs / "[.9,.05,.05]","[.7,.2,.1]" / "[.05,.9,.05]","[.3,.6,.1]" / '
    '"[.05,.05,.9]","[.2,.3,.5]"'
)
SOFT = "y_a,y_b,y_c,p_c,p_b,p_a / .9,.05,.05,.1,.2,.7 / .05,.9,.05,.1,.6,.3 / .05,.05,.9,.5,.3,.2"
PADDED = "token,label,logprob / a,7,-2 / b,9,-4 / c,-100,0"
TOKEN_IDS = "token,label,logprob / The,464,-2.5 / coin,10752,-6.25 / is,318,-1 / blue,4171,-3.75"


@pytest.mark.parametrize(
    ("text", "flags", "loss"),
    [
        (PADDED, "--no-labels --ignore -100", 3),
        ("token,logprob / a,-2 / b,-4 / <pad>,0", "--no-labels --ignore '<pad>'", 3),
        (SMOOTHED, "", 0.638728),
        (SOFT, "", 0.638728),
        (ONE_HOT, "", 0.619235),
        (ONE_HOT, "--label-columns true_fox true_cat true_dog", 0.619235),
        (ONE_HOT, "--ignore cat", 0.601986),
        ("y_no,y_yes,prob_yes / .5,.5,.8", "--label-columns y_no y_yes", 0.916291),
        ("token,loss / The,0.5 / coin,0.25 / is,0.1 / blue,0.75", "", 0.4),
        ("id,nll / 4,2 / 9,900", "", 451),
        ("id,prob,cost / 4,.5,2.5 / 9,.5,0.5", "--prob cost --scale loss", 1.5),
        ("y,prob,loss / 1,.5,2.5 / 0,.5,0.5", "--scale loss", 1.5),
        (TOKEN_IDS, "", 3.375),
        ("sport,news,sport_prob,news_prob / 1,1,.9,.7 / 0,0,.1,.2", "--label news", 0.289909),
    ],
)
def test_what_deep_learning_writes_is_read(result, text, flags, loss):
    assert result(f"t {flags}", t=text)["log_loss_nats"] == pytest.approx(loss, abs=1e-6)


def test_soft_labels_share_each_row_between_the_classes(result):
    found = result("t --losses out.csv", t=SMOOTHED)
    assert (found["accuracy"], found["base_rate_nats"]) == pytest.approx((0.9, math.log(3)))
    first = -(0.9 * math.log(0.7) + 0.05 * math.log(0.3) + 0.05 * math.log(0.2))
    assert found["class_losses_nats"]["0"] == pytest.approx(first)
    assert pl.read_csv("out.csv")["label"][0] == "[0.9, 0.05, 0.05]"


@pytest.mark.parametrize("flags", ["", "--label-columns cat dog fox"])
def test_a_file_of_labels_may_have_a_column_for_each_class(result, flags):
    files = {
        "t": "id,cat,dog,fox / 1,.7,.2,.1 / 2,.3,.6,.1 / 3,.2,.3,.5 / 4,.4,.4,.2",
        "k": "id,fox,dog,cat / 4,0,0,1 / 2,0,1,0 / 3,1,0,0 / 1,0,0,1",
    }
    found = result(f"t t --labels-from k {flags}", **files)
    assert (found["log_loss_nats"], found["difference_nats"]) == (cost(0.7, 0.6, 0.5, 0.4), 0)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PADDED, {"“-100” are left out": 3}),
        ("token,logprob / a,-2 / b,-4 / [PAD],0", {"“[PAD]” are left out": 3}),
        (
            "churn,label,probability" + " / 1,1,.9 / 0,1,.3 / 0,0,.1 / 1,0,.2" * 25,
            {"“churn” is": 0.544208, "“label” is": 0.409459},
        ),
        (
            "answer,logprob_A,logprob_B,logprob_C / A,-0.5,-2,-3 / B,-2,-0.9,-3 / C,-1.5,-2,-1.2",
            {"“logprob_B”, “logprob_C” each hold the logit": 0.475189},
        ),
        (
            "sport,news,sport_prob,news_prob / 1,1,.9,.7 / 0,0,.1,.2 / 1,0,.8,.3",
            {"“sport” is what happened, and “sport_prob”": 0.144622, "and “news_prob”": 0.312164},
        ),
        ("word,surprisal / the,2.5 / cat,6.5", {"each row's loss, in nats": 4.5}),
        ("y,loss / 1,.5 / 0,.25", {"each row's loss, in nats": 0.375}),
        ("y,pred,loss / 1,1,.5 / 0,1,1.25", {"each row's loss, in nats": 0.875}),
        ("y,pred,confidence,loss / 2,2,.6,.5 / 0,1,.5,1.25", {"each row's loss, in nats": 0.875}),
        ("token,logprob,attention_mask / a,-1,1 / b,-2,1 / </s>,-9,0", {"weighted by": 1.5}),
        (
            "won,home,away" + " / 1,.8,.1 / 0,.4,.5" * 50,
            {"“home” is the probability of “1”": 0.366985, "the probability of “0”": 0.399254},
        ),
        ("y,p (%) / 1,.8", {"percentage": 4.828314, "probability": 0.223144}),
        ("y,logprob / 3,-1 / 5,-2 / 8,-3", {"given to what happened": 2}),
        ("y,p / fox,.1 / owl,.6 / bee,.3", {"of “owl”": 0.324287}),
        ("a,b,c,probs / 1,0,0,[.7 .2 .1] / 0,0,1,[.1 .3 .6]", {"“a, b, c” is": 0.433750}),
    ],
)
def test_a_question_offers_only_what_the_file_speaks_for(offered, text, expected):
    found = offered("t", t=text)
    losses = [one["log_loss_nats"] for one in found.values()]
    assert losses == pytest.approx(list(expected.values()), abs=1e-6)
    assert all(words in sentence for words, sentence in zip(expected, found, strict=True))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("word,log10prob / the,-1 / coin,-3 / is,-0.5", "base other than e"),
        ("token,loss_bits / a,1.5 / b,2", "only if it is a log loss in nats"),
        ("id,target / 4,.8 / 1,.3 / 2,.6", "no predictions beside “target”"),
        ("id,target / 4,1 / 1,0 / 2,1", "no predictions beside the labels"),
        ("y_true,y_pred / 0,0 / 2,1 / 1,2", "guesses are not enough"),
        ("y_true,y_pred / 1,1 / 0,1 / 0,0 / 1,1", "guesses are not enough"),
        ("y_true,y_pred / 11.2,11.3 / 4.1,5.4 / 7.5,8.4 / 3.5,2.9", "holds measurements"),
        ("y_true,y_pred / cat,cat / dog,cat", "guesses are not enough"),
        ("survived,age,fare / 1,22,7.25 / 0,38,171.3 / 1,64,8.05", "no predictions"),
        ("id,prob / 4,.8 / 1,.3 / 9,.5", "no column of labels"),
        ("label,a,b / a,.5,.5 / b,.5,.5 / c,.5,.5", "“c” matches none"),
        ('y,p / "[1,1,0]","[.7,.2,.1]"', "must be shares that sum to 1"),
    ],
)
def test_a_file_that_lacks_something_is_told_so_and_offered_nothing(run, text, cause):
    status, _, err = run("score t", t=text)
    assert (status, cause in err, "coinbag score" in err) == (2, True, False), err


def test_each_command_for_an_unclear_comma_reads_it_as_it_says(offered):
    found = offered("t --weight w", t='y,p,w / 1,1/2,"3,000" / 1,1/4,3')
    assert [re.findall(r"is read as (\S+)\.", one) for one in found] == [["1234"], ["1.234"]]
    assert [one["log_loss_bits"] for one in found.values()] == pytest.approx([1002 / 1001, 1.5])


def test_labels_cut_from_the_predictions_at_any_threshold_get_a_warning(result):
    chances = np.random.default_rng(0).random(3000).round(4)
    text = "flag,probability / " + " / ".join(f"{int(p > 0.24)},{p}" for p in chances)
    assert "one threshold on the predictions" in result("t", t=text)["warnings"][0]


def test_two_models_that_skip_different_rows_are_not_paired(run, result):
    a = "label,prob / 1, / 1,.9 / 1,.1 / 1,.9 / 1,.1 / 0,.3"
    b = "label,prob / 1,.5 / 1,.9 / 1,.1 / 1,.9 / 1, / 0,.3"
    status, _, err = run("score a b", a=a, b=b)
    assert (status, "before line 3, the first model lacks a row" in err) == (2, True)
    found = result("a b", b="A title /  / " + a)
    assert (found["difference_nats"], found["rival_skipped_lines"]) == (0, [4])
    assert found["assumptions"][1].startswith("The rival: Rows skipped")


def test_a_mistyped_label_is_pointed_out(result):
    found = result("t", t="label,prob_rain / rain.,.9 / dry,.2 / rain,.6 / dry,.1")
    assert found["warnings"][0] == "Line 2: “rain.” counts as not “rain”. Is it mistyped?"
    assert found["assumptions"] == ["These labels all count as not “rain”: “rain.”, “dry”."]


@pytest.mark.parametrize(
    ("text", "flags", "said"),
    [
        ("y,p / yes,.8 / TRUE,.7 / no,.1", "", "These labels count as one: “yes”, “TRUE”."),
        ("y,a,b,c / a,.5,.3,.2 / A,.5,.3,.2", "", "count as one: “a”, “A”."),
        ("y,p,note / 1,.8,a / ,,b /  / 0,.1,c", "", "as totals: 1 (line 3)."),
        ("y,p / 1,.8 / 9,.1 / 9,.1 / 0,.2", "--ignore 9", "left out as “9”: 2 (lines 3-4)."),
        ("y,p / 1,.8 / 0,.2", "--ignore 9", "No row is labelled “9”"),
        ("churn,label,p / 1,1,.9 / 0,1,.3 / 1,0,.2", "", "To overrule that: --label churn"),
        (SETTLED["PyCaret 2"][0], "", "though “Label” could be. To overrule that: --label Label"),
        ("y,a,z / 1,.8,2.5 / 0,.3,-1.5", "", "though “z” could be. To overrule that: --prob z"),
        (TOKEN_IDS, "", "no labels, though “label” could hold them"),
        ('y,p,w / 1,.8,"3,000"', "--weight w", "3,000 is read as 3000. To overrule that: --dec"),
    ],
)
def test_what_was_assumed_is_said(run, result, text, flags, said):
    (sentence,) = result(f"t {flags}", t=text)["assumptions"]
    assert said in sentence
    assert sentence in run(f"score t {flags}")[1]


@pytest.mark.parametrize(
    "text",
    [
        "id,sex,label,p / 7,1,1,.8 / 3,0,0,.6 / 9,0,1,.4 /  / ",
        "truth,predicted,a,b / a,a,.8,.2 / b,a,.6,.4",
        "y,p_dog / cat,.2 /  cat ,.3 / dog,.7",
        "token,logprob / The,-1 / coin,-2",
        ONE_HOT,
    ],
)
def test_a_plain_file_stays_quiet(run, text):
    status, out, err = run("score t", t=text)
    assert (status, "assumed" in out, err) == (0, False, "")


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("y,p / 1,80 / 0,30", "--scale probability", "80 is no probability"),
        ("y,p / 1,80% / 0,.5", "--scale percent", "after every value or after none"),
        ("y,a,b,c / a,.5,.3,.2", "--positive a", "none is the positive one"),
        ("y,a,b / a,.5,.5", "--positive z", "“z” matches none"),
        ("y,p / a,.5 / b,.5", "--classes a b --positive a", "the second is the positive one"),
        ("y,p / a,.5 / b,.5", "--classes z b", "No label is “z”"),
        ("y,g,p / a,a,.9 / b,a,.6", "--guess g --positive z", "No label or guess is “z”"),
        ("token,logprob / a,-1", "--no-labels --positive a", "take no positive label"),
        ("logprob / -1", "--ignore -100", "no column of labels or tokens"),
        ("y,loss / 1,.5", "--label y --scale loss", "takes no labels"),
        ("y,p / 1,.5", "--rival-scale logit", "needs a rival"),
        ("y,p / 1,.5", "--sheet one", "no workbook"),
        ('{"y": 1, "p": 0.5}', "--separator ';'", "not CSV"),
        ("y;p / 1;0,5", "--decimal .", "does not have “.” as its decimal mark"),
        ("y,p / 1,.5", "--label y --label-columns y", "only one of"),
        ("y,p_ant / ant,.5 / b,.4", "t --positive b", "named after another label"),
    ],
)
def test_a_flag_that_could_not_take_effect_is_refused(run, text, flags, cause):
    status, _, err = run(f"score t {flags}", t=text)
    assert (status, cause in err) == (2, True), err


def test_a_token_file_has_a_total_and_two_tokenizers_compare_by_it(run, result):
    a = "token,logprob / A,-1 / Ġpen,-2 / guin,-3 / Ġwalks,-4"
    found = result("a b", a=a, b="token,logprob / ▁A,-2 / ▁penguin,-4 / ▁wa,-1 / lks,-6")
    bits = 10 / math.log(2)
    assert (found["total_bits"], found["bits_per_character"]) == pytest.approx((bits, bits / 15))
    assert found["rival_bits_per_byte"] == pytest.approx(1.3 * bits / 15)
    gaps = np.array([-1, 1, -3]) * 3 / 15 / math.log(2)
    interval = stats.ttest_1samp(gaps, 0).confidence_interval()
    assert found["difference_interval_bits_per_character"] == pytest.approx(list(interval))
    assert found["difference_nats"] is None
    assert "-0.288539 bits per character (first minus rival)" in run("score a b")[1]
