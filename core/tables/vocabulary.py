"""What the words in a table say: cells, column names, and the classes that columns stand for."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from coinbag.core.errors import InputError
from coinbag.core.numbers import parse_number
from coinbag.core.predictions.labels import TRUTH_OF_WORD

MISSING = frozenset({"", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "\\n", "?"})
# These mean nothing among numbers, but can be the name of a class.
MISSING_NUMBER = MISSING | {"none", "-", "--", "–", "—", ".", "missing"}

UNCALCULATED = "#UNCALCULATED"  # stands in a workbook's formula that has no result
PADDING = frozenset({"-100", "<pad>", "[pad]"})

_LABEL = (
    r"(the )?(labels?|y|y ?(true|test|val|obs)|(ground ?)?truth|targets?|actual|outcome|"
    r"obs(erved)?|gold|true|(true|actual|gold|observed|target) ?(labels?|class|y|value|outcome)|"
    r"(真实)?标签|真实值)"
)
_LOGIT = r"logits?|log ?odds|raw ?prediction"
_LOG = r"(?:log|ln) ?(?:(?:2|10) ?)?(?:p|prob[a-z]*|lik[a-z]*|softmax)"
_CHANCE_WORDS = r"probabilit(?:y|ies)|proba?s?|p|chance|scores?|conf(?:idence)?|logits?|概率"
_GUESS_WORDS = r"pred(?:ict(?:ed|ions?)?|s)?|forecast|guess(?:ed)?|(?<=.)hat|yhat|phat|argmax|预测"
_MASK = r"^(attention|attn|loss|completion) mask$"  # 0 in a row of padding
# What a column's name may say that it holds.
_KINDS = {
    "label": rf"^{_LABEL}$",
    "label or guess": r"^labels?$",  # pipelines and PyCaret call their guess so
    "guess": rf"\b({_GUESS_WORDS})\b|预测",
    "chance": rf"\b({_CHANCE_WORDS}|{_GUESS_WORDS}|{_LOGIT}|{_LOG})\b|概率|预测",
    "probability": r"\b(p|prob[a-z]*|chance)\b(?<!log p)(?<!log prob)",
    "score": r"^(score|conf(idence)?)$",
    "confidence": r"\b(conf(idence)?|max|top)\b|^prediction score$|置信",
    "happened": r"\b(correct|gold|(true|actual|target) (class|label|token))\b",
    "perhaps happened": r"likelihood|^label prob[a-z]*$|\b(p|prob[a-z]*) (of )?label$",
    "logit": rf"\b({_LOGIT})\b",
    "log": rf"\b{_LOG}\b",
    "other base": r"\blog ?(2|10)(?!\d)|\bbits?\b",
    "loss": r"^((token|row|sample|example|ce) )?((log ?)?loss|nll|cross entropy)( nats)?$",
    "surprisal": r"\b(loss|nll|surprisal)\b",
    "truth": r"\b(true|truth|labels?|targets?|actual|gold|soft|teacher)\b|^y (?!pred|hat|prob)",
    "training step": r"^((global|train(ing)?) )?(steps?|epochs?|iter(ation)?s?)$",
    "running total": r"\b(cum(ulative|sum)?|running)\b",
    "raw prediction": r"^raw ?prediction$",  # Spark's, whose meaning depends on the model
    "row id": r"^((row|sample|example) )?id$",  # unlike a patient's id, it should not repeat
    "odds": r"\bodds\b|赔率",
    "cost": r"\b(loss|nll|surprisal|entropy|uncertainty|residual)\b",
    "percent": r"%|\b(percent(age)?|pct)\b",
    "weight": rf"\b(weights?|w|wt|count|n)\b|权重|{_MASK}",
    "mask": _MASK,
    "token": r"^(tokens?|token (str|text)|words?|pieces?|词元)$",
    "token id": r"^(token|input|target|label) ids?$",
    "token proper": r"^token",  # a word may also be what a row of a classifier is about
    "name": r"(^| )id$|^(index|idx|key|row ?names?|name|text|sentence|file ?(name)?|编号)$",
}
_FILLER = rf"(?:{_CHANCE_WORDS}|{_GUESS_WORDS}|log(?:probs?|p)?|class|label|of|is|y|percent|pct)"
_MARKS = r"[\s_.:=()\[\]%]"
_BEFORE = re.compile(rf"^{_MARKS}*(?:{_FILLER}(?:{_MARKS}+|(?=\d)))+")
_AFTER = re.compile(rf"(?:{_MARKS}+{_FILLER})*{_MARKS}*$")
_LONGEST_NAME = 200
_AFFIX_WORDS = 2
# A number whose thousands are grouped by a comma, or by a point.
GROUPED = {
    ",": r"^[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$",
    ".": r"^[-+−]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$",
}
SPACED = r"^[-+−]?[1-9]\d{0,2}([\s'’]\d{3})+([.,]\d*)?$"  # as in 1 250 and 1'250
EITHER_WAY = r"^[-+−]?[1-9]\d{0,2}[.,]\d{3}$"  # 3,750 is 3750 or 3.75
# Python prints values with their types: tensor(0.8), DenseVector([0.2, 0.8]), [np.float64(0.8)].
_TYPED = re.compile(r"(?:tensor|np\.[a-z]+\d+)\(([^,()]+)(?:, \w+=.*)?\)")
LIST = r"^\s*(?:(?:tensor|array|DenseVector)\()?[\[({]([^\[\]{}]*)[\])}](?:(?:, \w+=.*)?\))?\s*$"
LIST_ITEM = r"[^\s,;]+"


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Text without the differences that people don't mean: case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def number_in(cell: str) -> float | None:
    """The finite number that a cell holds, however it is written.

    One mark alone counts as the decimal mark. Only a whole column can show that it is not.

    >>> [number_in(cell) for cell in ("0,8", "80%", "3,750.5", "1 250", "3,750")]
    [0.8, 0.8, 3750.5, 1250.0, 3.75]
    """
    cell = cell.removeprefix("*")  # Weka stars its guess
    try:
        number = float(cell)
    except ValueError:
        if typed := _TYPED.fullmatch(cell):
            return number_in(typed[1])
        try:
            return parse_number(_ungrouped(cell)) if any(map(str.isnumeric, cell[:4])) else None
        except InputError:
            return None
    return number if math.isfinite(number) and "_" not in cell else None


def _ungrouped(cell: str) -> str:
    """The cell without the marks that can only be grouping its thousands."""
    if re.match(SPACED, cell):
        return re.sub(r"[\s'’]", "", cell)
    marks = (mark for mark, pattern in GROUPED.items() if re.match(pattern, cell))
    return cell if re.match(EITHER_WAY, cell) else cell.replace(next(marks, "\0"), "")


def decimal_mark_in(cell: str) -> str | None:
    """The decimal mark that a cell shows beyond doubt, if it is a number.

    >>> [decimal_mark_in(cell) for cell in ("0,8", "3,750.5", "1,234,567", "3,750", "12")]
    [',', '.', '.', None, None]
    """
    if not ("," in cell or "." in cell) or re.match(EITHER_WAY, cell) or not is_number(cell):
        return None
    if cell.count(last := cell[max(cell.rfind(","), cell.rfind("."))]) > 1:
        return "." if last == "," else ","
    return last


def is_number(cell: str) -> bool:
    return number_in(cell) is not None


def truth_in(label: str) -> float | None:
    """The number that a label stands for, with yes, true and transformers' LABEL_1 as 1."""
    return TRUTH_OF_WORD.get(folded(label), number_in(label.removeprefix("LABEL_")))


def class_key(label: str) -> str:
    """A key that all spellings of one class share, such as 1 and 1.0, or Cat and cat."""
    number = number_in(label)
    return folded(label) if number is None else f"{number + 0.0:.15g}"


def side_key(label: str) -> str:
    """As `class_key`, but one that 1, yes and true share too."""
    truth = truth_in(label)
    return folded(label) if truth is None else f"{truth + 0.0:.15g}"


def list_in(cell: str) -> list[float]:
    """The numbers in a cell such as [0.9, 0.1]; none if it holds anything else."""
    found = None if re.fullmatch(r"\([^\s,;]*\)", cell) else re.match(LIST, cell)  # (2.5) is -2.5
    try:
        items = re.findall(LIST_ITEM, _TYPED.sub(r"\1", found[1])) if found else []
        return list(map(float, items))
    except ValueError:
        return []


@lru_cache(maxsize=1 << 15)
def says(name: str, *kinds: str) -> bool:
    """Whether a column's name says that it holds one of these kinds of thing.

    >>> says("y_true", "label"), says("LogProb", "log"), says("age", "label", "chance")
    (True, True, False)
    """
    whole, start = _words(name), _words(re.sub(r"(?<=.)[(\[].*", "", name[:_LONGEST_NAME]))
    return any(re.search(_KINDS[kind], start if kind == "label" else whole) for kind in kinds)


def negations_in(name: str) -> set[str]:
    """The words in a column's name, such as "not", that turn its meaning round."""
    return set(re.findall(r"\b(?:no[nt]?|neg(?:ative)?|false)\b", _words(name)))


def is_named_after(column: str, label: str) -> bool:
    """Whether a column's name is that of a label, as prob_dog is of dog."""
    if is_number(label) or len(label) == 1:
        return False  # p1 may be the first model, and p is no class
    return folded(label) in (folded(column), bare(column))


def bare(name: str) -> str:
    """A column's name without the words that only say that it is a probability.

    >>> [bare(name) for name in ("prob_dog", "P(y=1)", ".pred_Class1", "probDog", "dog (%)")]
    ['dog', '1', '1', 'dog', 'dog']
    """
    return _parts(name)[1]


def subject_of(name: str) -> str:
    """What a column of labels or of predictions is about.

    >>> subject_of("sport_prob"), subject_of("is_sport"), subject_of("true_sport")
    ('sport', 'sport', 'sport')
    """
    return re.sub(r"^(true|actual|target) | (true|actual|target)$", "", _words(bare(name)))


def affixes_of(name: str) -> set[str]:
    """The starts and the ends that a name may share with those of the other classes.

    >>> sorted(affixes_of("y_true_cat"))
    ['* cat', '* true cat', 'y *', 'y true *']
    """
    parts = _words(name).split()
    cuts = range(1, min(len(parts), _AFFIX_WORDS + 1))
    starts = {" ".join([*parts[:cut], "*"]) for cut in cuts}
    return starts | {" ".join(["*", *parts[-cut:]]) for cut in cuts}


def pattern_of(name: str) -> str:
    """What the columns of one set of classes have in common.

    >>> pattern_of("logprob_A"), pattern_of("logprob_B"), pattern_of("dog")
    ('logprob*', 'logprob*', '*')
    """
    before, middle, after = (re.sub(r"[\W_]", "", part) for part in _parts(name))
    return f"{before}*{after}" if middle else f"*{before}{after}"


@lru_cache(maxsize=4096)
def _parts(name: str) -> tuple[str, str, str]:
    """A column's name as the filler before its class, the class, and the filler after it."""
    spaced = folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST_NAME]))
    rest = _BEFORE.sub("", spaced)
    middle = _AFTER.sub("", rest, count=1)
    return spaced[: len(spaced) - len(rest)], middle, rest[len(middle) :]


class ClassColumns:
    """Finds the column of a class by its name: the strictest spelling that fits one column wins."""

    def __init__(self, names: Sequence[str]) -> None:
        self.short_names = _without_common_ends(names)
        self._spellings: list[tuple[Callable[[str], str], dict[str, list[int]]]] = [
            (str.strip, _places(map(str.strip, names))),
            (str.strip, _places(map(str.strip, self.short_names))),
            (class_key, _places(map(class_key, names))),
            (class_key, _places(map(class_key, self.short_names))),
            (_loose, _places(map(_loose, self.short_names))),
            (lambda label: _loose(bare(label) or label), _places(_loose(bare(n)) for n in names)),
        ]

    def place_of(self, label: str) -> int | None:
        """The index of the label's column, or None if no one column fits it."""
        found = (places.get(spelt(label), []) for spelt, places in self._spellings)
        return next((places[0] for places in found if len(places) == 1), None)


def _places(spellings: Iterable[str]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, spelling in enumerate(spellings):
        places.setdefault(spelling, []).append(place)
    return places


def _loose(name: str) -> str:
    truth = truth_in(name)
    return re.sub(r"[\s_.]|(?<=\w)-(?=\w)", "", folded(name)) if truth is None else str(truth)


def _without_common_ends(names: Sequence[str]) -> list[str]:
    parts = [re.split(r"([\s_.:=()\[\]]+)", name) for name in names]
    start = _shared(parts)
    end = _shared([part[start:][::-1] for part in parts])
    short = ["".join(part[start : len(part) - end]) for part in parts]
    return short if all(short) else list(names)


def _shared(parts: list[list[str]]) -> int:
    """How many parts all names start with."""
    return len(list(takewhile(lambda same: len(set(same)) == 1, zip(*parts, strict=False))))


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", name[:_LONGEST_NAME])
    return " ".join(re.findall(r"[^\W_]+|%", folded(spaced)))
