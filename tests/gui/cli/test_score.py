import json
import math
import subprocess
import sys

import pytest

from coinbag.gui.cli import main


@pytest.fixture
def score(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "table.csv").write_text(text)
        status = main(["score", str(tmp_path / "table.csv"), *flags])
        return status, *capsys.readouterr()

    return run


def test_json_has_the_rows_and_the_loss_in_both_units(score):
    status, out, _ = score("label,p\n1,0.5\n0,0.75\n,0.1", "--json")
    result = json.loads(out)
    assert (status, result["rows"], result["skipped"]) == (0, 2, 1)
    assert result["log_loss_bits"] == pytest.approx(1.5)
    assert result["log_loss_nats"] == pytest.approx(1.5 * math.log(2))


def test_the_choice_of_columns_and_the_skipped_rows_are_shown(score):
    _, out, _ = score("won,chance\nyes,0.5\nno,0.75\nno,")
    shown = " ".join(out.split())
    assert "labels won predictions chance positive yes" in shown
    assert "Rows skipped for a missing value, or as totals: 1 (line 4)." in shown


def test_a_certain_mistake_is_infinite_and_named_until_it_is_clipped(score):
    text = "label,p\n1,0.5\n0,1"
    assert json.loads(score(text, "--json")[1])["log_loss_nats"] == "inf"
    assert "certain and wrong line 3" in " ".join(score(text)[1].split())
    _, out, _ = score(text, "--clip", "0.125")
    assert "2.000000 bits" in out
    assert "held between 0.125 and 1 - 0.125" in out


@pytest.mark.parametrize(
    ("text", "hint", "flags"),
    [
        ("label,p\nfox,0.5\nowl,0.5", "--positive", ["--positive", "owl"]),
        ("label,a1,b1\n1,0.5,0.1\n0,0.5,0.2", "--prob", ["--prob", "a1"]),
        ("won,home,p\n1,0,0.5\n0,0,0.5", "--label", ["--label", "1"]),
    ],
)
def test_an_ambiguous_file_names_the_flag_that_settles_it(score, text, hint, flags):
    status, out, err = score(text)
    assert (status, out) == (2, "")
    assert hint in err
    assert json.loads(score(text, *flags, "--json")[1])["log_loss_bits"] == pytest.approx(1)


def test_logits_are_pointed_out(score):
    assert "--logits" in score("label,p\n1,2.5\n0,-0.5")[2]


def test_a_missing_file_is_an_error(tmp_path, capsys):
    assert main(["score", str(tmp_path / "gone.csv")]) == 2
    assert "gone.csv cannot be read" in capsys.readouterr().err


def test_polars_loads_only_for_a_table_and_qt_never(tmp_path):
    (tmp_path / "table.csv").write_text("label,p\n1,0.5")
    program = (
        "import sys, coinbag.gui.cli.score; from coinbag.gui.cli import main;"
        "assert not {'polars', 'fastexcel', 'charset_normalizer'} & set(sys.modules);"
        "assert main(['score', 'table.csv']) == 0; assert 'PySide6' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
def test_a_want_of_memory_is_a_plain_refusal(tmp_path):
    (tmp_path / "table.csv").write_text("label,p\n" + "1,0.5\n" * 1000)
    program = (
        "import coinbag.core.tables.rival, coinbag.gui.cli.score, resource, sys;"
        "from coinbag.gui.cli import main;"
        "used = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize();"
        "resource.setrlimit(resource.RLIMIT_AS, (used + 10**8,) * 2);"
        "sys.exit(main(['score', 'table.csv']))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert (done.returncode, b"not enough memory" in done.stderr) == (2, True)
