import pytest

from coinbag.core.lessons.formula import parsed
from coinbag.core.lessons.markup import escaped, first_mistake, readable
from coinbag.core.lessons.notation import USUAL
from coinbag.core.lessons.typesetting import laid_out

NUMBERS = {"loss": "0.5"}


def parts_of(latex, display=False):
    return laid_out(parsed(latex, USUAL, display), ()).parts


@pytest.mark.parametrize(
    ("latex", "said"),
    [
        (r"\binom{n}{k_{1}}", "(n, k₁)"),
        (r"\binom{\frac{a}{b}} {k}", "(a/b, k)"),
        (r"\binom{\binom{n}{2}}{k}", "((n, 2), k)"),
        (r"\binom nk", "(n, k)"),
        (r"\text{if \val{loss} is {low}}", "if 0.5 is low"),
        (r"\text{a \textbf{b \{c\}} d}", "a b {c} d"),
        (r"\operatorname*{arg\,min}_i x", "arg minᵢ x"),
        (r"\operatorname* {top-5} x + \operatorname{F1} y", "top-5 x + F1 y"),
        (r"\operatorname*{\mathbb{E}}_i x", "𝔼ᵢx"),
        (r"\mathbb{1} \mathbb 0 \mathbbm{1} \mathds{1} \mathbb{RP}", "𝟙𝟘𝟙𝟙ℝℙ"),
        (r"\mathtt{a1} \mathsf{KL} \mathcal{NL} \mathbf{1}", "𝚊𝟷𝖪𝖫𝒩ℒ𝟏"),
    ],
)
@pytest.mark.parametrize("dollars", ["$", "$$"])
def test_nested_arguments_operators_and_alphabets_read_as_in_latex(latex, said, dollars):
    assert readable(dollars + latex + dollars, NUMBERS, USUAL) == said


def test_a_blackboard_one_is_drawn_as_its_own_glyph():
    [plain], [double] = parts_of("1"), parts_of(r"\mathbb{1}")
    assert (plain.letter, double.letter) == ("1", "")
    assert len(double.outline) != len(plain.outline)


@pytest.mark.parametrize(
    ("star", "display", "beneath"), [("*", True, True), ("*", False, False), ("", True, False)]
)
def test_a_starred_operator_is_upright_with_its_limit_beneath_it(star, display, beneath):
    parts = parts_of(rf"\operatorname{star}{{arg\,min}}_w", display)
    *name, limit = [part for part in parts if part.letter]
    assert "".join(part.letter for part in name if not part.italic) == "argmin"
    assert (limit.x < name[-1].x) == beneath


@pytest.mark.parametrize(
    ("words", "message", "hint"),
    [
        (r"the \textbf{logits}", r"\textbf works only inside a formula", False),
        (r"the \frac{1}{2}", r"\frac works only inside a formula", False),
        (r"the \emph{two words}", r"\emph works only inside a formula", True),
        (r"the \textbf{loss}", r"\textbf works only inside a formula", True),
        (r"$a$ \(x\)", r"as $…$, not as \(…\)", True),
        (r"the \[ \sum_{i} x \]", r"as $$…$$, not as \[…\]", False),
    ],
)
def test_latex_outside_a_formula_is_named_for_what_it_is(words, message, hint):
    mistake = first_mistake(words, NUMBERS)
    assert (mistake.start, message in str(mistake.error), mistake.hint) == (4, True, hint)
    assert first_mistake(escaped(words), NUMBERS) is None
    assert readable(escaped(words), NUMBERS, USUAL) == words


@pytest.mark.parametrize("words", [r"C:\new {loss}", r"\\(x\\)", r"$\textbf{a}$", r":-\)"])
def test_other_backslashes_get_no_hint(words):
    assert first_mistake(words, NUMBERS) is None


def test_times_is_spaced_as_plus_is_and_a_leading_minus_is_not():
    def width(latex):
        return laid_out(parsed(latex, USUAL), ()).width

    assert width(r"1 \times 2") == pytest.approx(width("1 + 2"), abs=0.1)
    (sign, digit), (_, operator, operand) = parts_of("-2"), parts_of("1 - 2")
    assert digit.x - sign.x < operand.x - operator.x - 0.2


def test_a_subscript_is_as_near_to_an_operators_name_as_to_a_word():
    def distance(latex):
        *_, last, subscript = parts_of(latex + "_i")
        return subscript.x - last.x

    assert distance(r"\operatorname*{argmin}") == pytest.approx(distance(r"{\mathrm{n}}"), abs=0.06)
