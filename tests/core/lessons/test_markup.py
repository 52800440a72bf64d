import random
import subprocess
import sys

import pytest

from coinbag.core import InputError
from coinbag.core.lessons.file import read_lesson, write_lesson
from coinbag.core.lessons.formula import parsed
from coinbag.core.lessons.markup import first_mistake, readable
from coinbag.core.lessons.notation import USUAL, Symbols
from coinbag.core.lessons.typesetting import laid_out

NUMBERS = {"loss": "0.5"}


def layout_of(latex, symbols=USUAL, widths=()):
    return laid_out(parsed(latex, symbols), widths)


def letters(latex, symbols=USUAL):
    return {part.letter: part for part in layout_of(latex, symbols).parts}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(typed, "y\u0302") for typed in ("ŷ", "y^", r"\hat y", r"$\hat{y}$", " y\u0302 ")],
        *[(typed, "θ\u0302") for typed in ("theta^", r"\hat\theta", r"\hat{\theta}")],
        *[(typed, "q*") for typed in ("q*", "q^*")],
        (r"q_{\theta}", "q_θ"),
        ("p_model", "p_model"),
        ("q~", "q\u0303"),
        ("q'", "q′"),
        ("Pi", "Π"),
    ],
)
def test_a_symbol_can_be_typed_in_many_ways(typed, meant):
    assert Symbols.typed("p", typed) == ("p", meant)


@pytest.mark.parametrize("pair", [("p", ""), ("p", "7"), ("p", "<b>"), ("ŷ", "y^"), ("p", "真")])
def test_what_is_no_pair_of_symbols_is_refused(pair):
    with pytest.raises(InputError, match="symbol"):
        Symbols.typed(*pair)


@pytest.mark.parametrize(
    ("symbols", "written"),
    [
        (("p", "q"), "p, q, y and y = 1, up to {p} for $p$"),
        (("q", "p"), "q, p, y and y = 1, up to {p} for $p$"),
        (("y", "q"), "y, q, y and Y = 1, up to {p} for $p$"),
        (("Y", "y"), "Y, y, X and X = 1, up to {p} for $p$"),
    ],
)
def test_symbols_are_exchanged_at_once_and_never_clash_with_the_outcome(symbols, written):
    assert Symbols(*symbols).written_in("p, p̂, y and y = 1, up to {p} for $p$") == written


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (r"$H(\truth,\assumed)=-\sum_i p_i\log_2 q_i$", "H(p, p̂) = −∑ᵢ pᵢ log₂ qᵢ"),
        (r"$\frac{a+b}{2} \ge \sqrt{ab}$", "(a + b)/2 ≥ √ab"),
        (r"$e^{-x} = \val{loss} \text{ <nats> & 比特}$", "e^(−x) = 0.5 <nats> & 比特"),
        (r"\$5, \{loss}, C:\new, \\{loss}", r"$5, {loss}, C:\new, \0.5"),
        (r"$\oops$ and $", r"$\oops$ and $"),
    ],
)
def test_words_read_sensibly_as_plain_text(words, said):
    assert readable(words, NUMBERS, USUAL) == said


def test_a_fraction_stacks_around_its_rule_and_a_script_is_small():
    parts = letters(r"x\frac{a}{b}^2")
    assert parts["a"].y < parts[""].outline[0][1][0][1] < parts["b"].y
    assert parts["a"].x == pytest.approx(parts["b"].x, abs=0.05)
    assert parts["x"].x < parts["a"].x < parts["2"].x
    assert parts["2"].size < parts["x"].size == 1


def test_the_symbols_in_use_wear_their_inks_and_no_other_letter_does():
    def inks(latex, symbols=USUAL):
        return [part.ink for part in layout_of(latex, symbols).parts]

    assert inks(r"p \hat p q") == inks("p p̂ q") == ["truth", "assumed", "assumed", None]
    assert inks(r"p \hat p q", Symbols("p", "q")) == ["truth", None, None, "assumed"]
    assert inks(r"p_i p_\theta", Symbols("p", "p_θ")) == ["truth", None, "assumed", "assumed"]
    assert set(inks(r"\exp \mathrm{top}")) == {None}


def test_a_formula_makes_room_for_its_number():
    narrow, wide = (layout_of(r"a = \val{loss} b", widths=(width,)) for width in (1.0, 3.0))
    assert wide.width - narrow.width == pytest.approx(2)
    assert wide.parts[-1].x - narrow.parts[-1].x == pytest.approx(2)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (r"'$\fraq{1}{2}$'", r"no command \fraq"),
        (r"'$\frac{1}{2$'", "a { has no partner"),
        (r"'$a}$'", "a } has no partner"),
        (r"'$\frac{1}$'", "incomplete"),
        (r"'$\left( x$'", "incomplete"),
        ("'it costs $5'", r"write \$"),
        ("'from $5 to $6'", r"write \$"),
        ("'$50%$'", r"write % as \%"),
        (r'"$\frac{1}{2}$"', "single quotes"),
        (r'"$\theta$"', "single quotes"),
        (r'"$a \neq b$"', "single quotes"),
        ("'{perplexity}'", "“perplexity” is no live number here."),
        ("'{entropie}'", "Did you mean “entropy”?"),
        (r"'$\val{perplexity}$'", "“perplexity” is no live number"),
        (r"'$\def\a{\a\a}\a$'", r"cannot use \def"),
        ("'$" + r"\sqrt{1+" * 30 + "x" + "}" * 30 + "$'", "nested too deeply"),
        (r"'$\begin{matrix}" + r"a\\" * 30 + r"\end{matrix}$'", "too tall"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_step_and_line_and_the_lesson_is_kept(typed, message):
    text = f"format = 2\n[[step]]\ncaption = 'fine'\n[[step]]\ntruth = 0.5\ncaption = {typed}"
    file = read_lesson(text.encode())
    assert str(file.mistake).startswith("Step 2, line 6, in “caption”: ")
    assert message in str(file.mistake)
    assert read_lesson(write_lesson(file.lesson).encode()).lesson == file.lesson


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ("caption = '''\none\ntwo $\\oops$'''", "line 5, in “caption”"),
        ('Caption = "one\\ntwo $"', "line 3, in “caption”"),
        ("caption = 'fine'\nheading = '$'", "line 4, in “heading”"),
        ("caption = 'fine'\ntitles = { bars = '{entropy}' }", "line 4, in “titles”"),
    ],
)
def test_a_mistake_is_found_on_its_own_line(keys, place):
    assert place in str(read_lesson(f"format = 2\n[[step]]\n{keys}".encode()).mistake)


def test_a_command_that_toml_cannot_read_in_double_quotes_asks_for_single_ones():
    with pytest.raises(InputError, match=r"Line 3: .* 'single quotes'"):
        read_lesson(rb"format = 2" + b"\n[[step]]\n" + rb'caption = "$\log p$"')


TOKENS = r"""
    p q p̂ ŷ 1 2.5 + - = < > ( ) [ ] | ' ^ _ { } { } & \\ ~ , \, \! \{ \} \$ \% # " \ 中 😀 ∞
    \frac \sqrt \overset
    \hat \bar \vec \left \right \middle \big \Bigg \sum \int \log \limits \over \atop \binom \not
    \text \text{a} \val \val{loss} \truth \assumed \mathbb \mathrm \operatorname \underbrace
    \begin{cases} \end{cases} \begin{matrix} \end{matrix} \begin{array} \end \phantom \Huge \quad
    \displaystyle \substack \xrightarrow \overline \root \hline \mathchoice \smash \LaTeX \oops
""".split()  # noqa: SIM905


def test_any_formula_gives_a_bounded_layout_or_a_clear_error():
    rng, outcomes = random.Random(12), set()
    for _ in range(1200):
        latex = " ".join(rng.choices(TOKENS, k=rng.choice((1, 2, 3, 5, 9, 40))))
        mistake = first_mistake(f"${latex} $", NUMBERS)
        said = readable(f"${latex} $", NUMBERS, USUAL)
        if mistake:
            assert str(mistake.error).endswith(".")
            assert said == f"${latex} $"
        else:
            formula = parsed(f"{latex} ", USUAL)
            layout = laid_out(formula, (1.0,) * len(formula.slots))
            assert 0 <= layout.width < 200
            assert max(layout.ascent, layout.descent) <= 8
            assert all(abs(part.x) < 200 and abs(part.y) < 20 for part in layout.parts)
        outcomes.add(mistake.error.code if mistake else None)
    assert None in outcomes
    assert len(outcomes) > 5


def test_a_lesson_without_formulas_does_not_import_the_typesetter():
    script = (
        "import sys; from coinbag.core.lessons.file import read_lesson;"
        "read_lesson(b'format = 2\\n[[step]]\\ncaption = \"{entropy}\"');"
        "sys.exit('ziamath' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
