import gzip
import io
import math
import tarfile
import zipfile

import polars as pl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from coinbag.core import InputError
from coinbag.core.predictions.scene import PredictionsScene
from coinbag.core.predictions.score import score_of
from coinbag.core.predictions.table import Table
from coinbag.core.tables.cells import limits, text
from coinbag.core.tables.choice import Choice, ChoiceError
from coinbag.core.tables.features import class_rows, read_class_rows, read_features
from coinbag.core.tables.read import Reader, read_table
from coinbag.core.tables.write import write_losses

CLEAN = "label,p\n1,0.75\n0,0.4\n1,0.15\n"


def read(data, **choice):
    return read_table(data.encode() if isinstance(data, str) else data, Choice(**choice))


def loss(data, **choice):
    return score_of(read(data, **choice)).loss


def cost(*chances):
    return pytest.approx(-math.fsum(map(math.log, chances)) / len(chances), rel=1e-12)


def workbook(**tabs):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for name, rows in tabs.items():
            tab = book.add_worksheet(name)
            for place, row in enumerate(rows):
                tab.write_row(place, 0, row)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " "),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", "\n\n,\n  \n"),
        CLEAN.upper(),
        "label     p\n    1  0.75\n    0   0.4\n    1  0.15",
        "label,y,n\ny,0.75,0.25\nn,0.4,0.6\ny,0.15,0.85",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("label,p", "标签,概率").encode("gbk"),
        CLEAN.replace("label,p", "résultat,probabilité").encode("cp1252"),
        CLEAN.removeprefix("label,p\n"),
        "1;0,75\n0;0,4\n1;0,15",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Results, second run\nYear,2024\n\n" + CLEAN,
        "Run,3\nAuthor,Ann\nlabel,p\nyes,0.75\nno,0.4\nyes,0.15",
        "# label, then p\n" + CLEAN,
        "label,p\n(0/1),(chance)\n---,---\n1,0.75\n0,0.4\n1,0.15",
        ",label,p\n0,1,0.75\n1,0,0.4\n2,1,0.15",
        ",0,1\n0,1,0.75\n1,0,0.4\n2,1,0.15",
        '"y","p"\n"1",1,0.75\n"2",0,0.4\n"3",1,0.15',
        '"y" "p"\n"4" 1 0.75\n"17" 0 0.4\n"9" 1 0.15',
        "   y     p\n0  1  0.75\n1  0  0.40\n2  1  0.15",
        "# y p\n1 0.75\n0 0.4\n1 0.15",
        "# p0,p1,y\n0.25,0.75,1\n0.6,0.4,0\n0.85,0.15,1",
        "# y p\n1 1 0.75\n2 0 0.4\n3 1 0.15",
        ",0,1,target\n0,0.25,0.75,1\n1,0.6,0.4,0\n2,0.85,0.15,1",
        "won,p\nyes,0.75\nwon,p\nno,0.4\nwon,p\nyes,0.15",
        "```\n" + CLEAN + "```\n",
        "no_show,prob_no_show\n1,0.75\n0,0.4\n1,0.15",
        'label,p\n1,"0,75"\n0, "0,4"\n1,"0,15"',
        'note,label,p\n5" disk,1,0.75\nb,0,0.4\nc,1,0.15',
        "y,p\ny,0.75\nn,0.4\ny,0.15",
        "p,label\n.75,1.0\n4e-1,0.0\n3/20,１",
        "label,p\n1,0.75\n-1,0.4\n+1,0.15",
        "label,p\nTRUE,0.75\nfalse,0.4\n Yes ,0.15",
        "label,p\n1,75%\n0,40 %\n1,0.15",
        "label,p (%)\n1,75\n0,40\n1,15",
        "label,probability\n1,75\n0,40\n1,15",
        "label,p0,p1\n1,25,75\n0,60,40\n1,85,15",
        "label,1,0\n1,0.75,0.25\n0,0.4,0.6\n1,0.15,0.85",
        "label,p_0,p_1\ntrue,0.25,0.75\nfalse,0.6,0.4\ntrue,0.85,0.15",
        "label,prob_spam\nspam,0.75\nnone,0.4\nSpam,0.15",
        "label,prob_no\nyes,0.25\nno,0.6\nyes,0.85",
        "truth,predicted,P(up),P(down)\nup,up,.75,.25\ndown,down,.4,.6\nup,down,.15,.85",
        "y_pred,won,p\n1,1,0.75\n0,0,0.4\n0,1,0.15",
        "year,round,won,chance\n2014,2,1,0.75\n2013,5,0,0.4\n2013,1,1,0.15",
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_result(data):
    table = read(data)
    assert score_of(table).loss == cost(0.75, 0.6, 0.15)
    assert (table.rows, table.origin.skipped) == (3, 0)


@pytest.mark.parametrize(
    ("data", "chances"),
    [
        ("label,win,lose\nwin,0.6,0.4\nlose,0.1,0.9", (0.6, 0.9)),
        ("label,p\n0,0.2\n0,0.5", (0.8, 0.5)),
        ("label,x,y2,z\nx,0.7,0.2,0.1\nz,0.2,0.3,0.5", (0.7, 0.5)),
        ("label,a,b,c\nb,0.33,0.33,0.33", (0.33,)),
        ("label,p\n0.5,0.9", (0.9, 0.1)),
        ("label,p\n1,1e-45\n0,0.5", (1e-45, 0.5)),
        ("label,A+,A-,NA\nA-,0.2,0.7,0.1\nNA,0.3,0.3,0.4", (0.7, 0.4)),
        ("y,p10,p2,p1\n2,0.2,0.7,0.1\n10,0.3,0.3,0.4", (0.7, 0.3)),
        ("label,m_Sea_Lion,m_cat,m_ox\nsea lion,0.2,0.7,0.1\nOX,0.3,0.3,0.4", (0.2, 0.4)),
    ],
)
def test_inputs_that_trip_other_tools(data, chances):
    assert loss(data) == cost(*chances)


def test_the_positive_label_makes_every_other_its_opposite():
    table = read("label,p\nfox,0.1\nowl,0.6\nbee,0.3", positive="OWL")
    assert (table.classes[1], score_of(table).loss) == ("owl", cost(0.9, 0.6, 0.7))
    assert loss(CLEAN, positive="0") == cost(0.25, 0.4, 0.85)


def test_logits_of_a_class_that_never_comes_are_not_dropped_in_silence():
    with pytest.raises(ChoiceError, match="“a”, “b”, “c”"):
        read("label,a,b,c\na,0.5,0.1,3\nb,0.2,0.9,-2", scale="logit")


def test_logits_keep_what_a_probability_would_round_away():
    assert loss("label,z\n0,800\n1,−0.0", scale="logit") == pytest.approx(400 + math.log(2) / 2)
    assert loss("label,a,b,c\nb,7,7,7\nc,-2,-2,-2\na,1,1,1", scale="logit") == cost(1 / 3)


@pytest.mark.parametrize(
    "data", ['y,p,w\n1,0.5,"3,000"\n0,0.2,1000', "y;p;w\n1;0,5;3.000\n0;0,2;1 000,0"]
)
def test_weights_count_only_when_asked_for(data):
    assert loss(data, weight="W") == cost(0.5, 0.5, 0.5, 0.8)
    assert (loss(data), read(data).origin.unused_weight) == (cost(0.5, 0.8), "w")


def test_an_incomplete_first_row_counts_even_with_no_header():
    assert read(",0.3\n1,0.5\n0,0.2").origin.first_skipped == (1,)


def test_incomplete_rows_are_skipped_counted_and_named():
    table = read("id,label,p\na,1,0.5\nb,,0.3\n\nc,0,NA\nd,None,0.1\ne,1\nf,0,0.2\nMean,0.5,0.35")
    assert score_of(table).loss == cost(0.5, 0.8)
    assert (table.origin.skipped, table.origin.first_skipped) == (5, (3, 5, 6, 7, 9))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Title\n\nlabel,p\n1,0.5\n\n0,1.2", "Line 6, column “p”: 1.2 is no probability"),
        ('n1,label,p\n"a\nb",1,0.5\nc,0,high', "Line 4, column “p”: “high” is not a number"),
        ("label,p\n1,oops\n0,0.5\n1,0.5", "Line 2, column “p”: “oops”"),
        ("label,p\n1,0.5\n0,inf", "Line 3, column “p”: inf is no probability"),
        ("label,p\n1,0.5\n0,35\n1,0.2", "Line 3, column “p”: 35 is no probability"),
        ("label,a,b\nb,0.4,0.4", "Line 2: .* sum to 0.8, not 1"),
        ("label,a,b\na,0.5,0.5\nb,0.5,0.5\nc,0.5,0.5", "Line 4.*“c” matches none"),
        ("label,p\n1,0.5\n0,0.5\nmaybe,0.5", "Line 4.*“maybe” is neither yes nor no"),
        ("label,p\n1,0,8\n0,0,3", "Line 2 has more cells"),
        ('label,p\n1,0.5\n0,"0.3\n1,0.2\n', "Line 3 has a quotation mark"),
        ("id,y,p\n1,1,0,85\n2,0,0,35\n3,1,0,75", "Line 2 has more cells"),
        ("id,y,p\n1,1,0.8,0.2\n2,0,0.3,0.7\n3,1,0.6,0.4", "Line 2 has more cells"),
        ('name,y,p\n"nail,1,0.8\nb,1,0.9\nc,0,0.3', "Line 2 has a quotation mark"),
        ("y,p\n1,\n0,", "No row has both"),
        ("label,p (%)\n1,0.8\n0,0.3", "named as percentages"),
        ("won,model\n1,80\n0,30", "80 is no probability. If these are percentages"),
        ("0,1\n1,0.8\n0,0.3", "starts with 0, 1. If that is the header"),
        ("0,1\n0.8,1\n0.3,0", "starts with 0, 1. If that is the header"),
        ('{"y":{"0":1,"1":0},"p":{"0":0.8,"1":0.3}}', "holds columns, not rows"),
        ("word,surprisal\nthe,2.5\ncat,6.1\nthe,0.4", "“surprisal” is named as a loss"),
        ("label,p\n", "no rows below its header"),
        ("0.5\n0.7\n", "no column of labels"),
        ("", "empty"),
        (b"\x89PNG\r\n", "no table"),
        (b"PAR1 cut short", "damaged"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_bad_input_is_refused_with_its_place_and_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


@pytest.mark.parametrize(
    ("data", "question", "named"),
    [
        ("label,p\nfox,0.1\nowl,0.6", "positive", "“fox”, “owl”"),
        ("label,p\n1,0.1\n2,0.6", "positive", "“1”, “2”"),
        ("label,prob_0\n1,0.1\n0,0.6", "positive", "“0”, “1”"),
        ("spam,prob_not_spam\n1,0.1\n0,0.6", "positive", "“0”, “1”"),
        ("y,pred_label,score\n1,1,0.8\n0,0,0.7", "positive", "confidence in “pred_label”"),
        ("label,old,new\n1,0.1,0.3\n0,0.6,0.2", "predictions", "“old”, “new”"),
        ("label,u,v\nfox,0.1,0.9\nowl,0.6,0.4", "classes", "“u”, “v”"),
        ("won,home,p\n1,0,0.1\n0,0,0.6", "label", "“won”, “home”"),
        ("label,score\n1,2.5\n0,-1.2", "scale", "looks like logits"),
    ],
)
def test_an_ambiguous_file_asks_and_names_the_candidates(data, question, named):
    with pytest.raises(ChoiceError, match=named) as asked:
        read(data)
    assert asked.value.question == question


def test_a_first_line_of_0_1_is_a_row_once_the_labels_are_chosen():
    assert read("0,1\n1,0.8\n0,0.3", label="1").predicted.tolist() == [1, 0.8, 0.3]
    assert loss("0,0.9\n1,0.8") == cost(0.1, 0.8)


@pytest.mark.parametrize(
    ("name", "written"),
    [("p", float), ("logit", lambda p: math.log(p / (1 - p))), ("logp", math.log)],
)
def test_a_label_that_is_the_guess_in_every_row_is_doubted_only_past_luck(name, written):
    chances = [0.3 + n / 200 for n in range(81) if n != 40]  # all are right once in 10**18
    rows = [f"{int(p > 0.5)},{written(p)}\n" for p in chances]
    given = [max(p, 1 - p) for p in chances]
    assert loss(f"label,{name}\n" + "".join(rows[::8])) == cost(*given[::8])
    assert loss(f"y_true,{name}\n" + "".join(rows)) == cost(*given)
    assert loss(f"label,{name}\n" + "".join(rows)) == cost(*given)  # the only reading there is
    with pytest.raises(ChoiceError, match="own guess") as asked:
        read(data := f"answer_a,{name}\n" + "".join(rows))
    assert score_of(read_table(data.encode(), *asked.value.answers)).loss == cost(*given)


def test_labels_that_never_repeat_are_not_taken_for_guesses():
    chances = [0.1 + n / 1000 for n in range(20)]
    rows = [
        [n, *((1 - p) / 19 if k != 19 - n else p for k in range(20))] for n, p in enumerate(chances)
    ]
    data = "\n".join(",".join(map(str, row)) for row in (["label", *range(20)], *rows))
    assert loss(data) == cost(*((1 - p) / 19 for p in chances))


def test_a_feature_beside_guesses_is_not_taken_for_the_truth():
    rows = "0,1,.9\n1,1,.9\n0,0,.1\n1,0,.1\n" * 5
    with pytest.raises(ChoiceError, match="“prob” does not predict “sex”"):
        read("sex,pred,prob\n" + rows)
    assert loss("y,pred,prob\n" + rows) == cost(0.1, 0.9)
    overconfident = "1,1,.999\n0,0,.001\n" * 8 + "0,1,.999\n1,0,.001\n" * 2
    assert loss("won,pred,prob\n" + overconfident) == cost(*[0.999] * 4, 0.001)


@pytest.mark.parametrize("name", ["likelihood", "label_prob"])
def test_a_vague_name_asks_where_the_chance_of_what_happened_fits_better(name):
    data = f"label,{name}\n0,.4\n0,.4\n0,.9\n1,.8"
    with pytest.raises(ChoiceError) as asked:
        read(data)
    losses = [score_of(read_table(data.encode(), each)).loss for each in asked.value.answers]
    assert losses == [cost(0.4, 0.4, 0.9, 0.8), cost(0.6, 0.6, 0.1, 0.8)]
    assert loss(f"label,{name}\n0,.2\n0,.6\n1,.8") == cost(0.8, 0.4, 0.8)


def test_a_column_that_looks_like_a_confidence_counts_once_its_label_is_named():
    assert loss("y,guess,p\n1,1,0.8\n0,0,0.7", positive="1") == cost(0.8, 0.3)


@pytest.mark.parametrize("classes", [("ÄÖÜ", "ß"), ("≥50K", "<50K"), ("кот", "пёс"), ("α", "β")])
def test_utf8_is_never_taken_for_another_encoding(classes):
    data = "# encoding: cp1252\ny,p\n{},0.5\n{},0.5".format(*classes)
    assert read(data, positive=classes[1]).classes == classes


@pytest.mark.parametrize(
    ("encoding", "classes"),
    [
        ("cp1252", ("négatif", "positif")),
        ("cp1252", ("groß", "kürzer")),
        ("cp1252", ("não", "sí")),
        ("gbk", ("狗", "猫")),
        ("gbk", ("朱镕基", "標籤")),
        ("gbk", ("良性", "恶性")),
        ("utf-32", ("α", "β")),
    ],
)
def test_class_names_survive_the_encodings_that_are_detected(encoding, classes):
    data = "y,p\n{},0.5\n{},0.5".format(*classes).encode(encoding)
    assert read(data, positive=classes[1]).classes == classes


def test_utf16_with_no_byte_order_mark_asks_for_its_encoding():
    data = CLEAN.encode("utf-16-le")
    with pytest.raises(ChoiceError, match="null bytes") as asked:
        read(data)
    assert asked.value.question == "encoding"
    assert loss(data, encoding="utf-16-le") == cost(0.75, 0.6, 0.15)


def test_an_encoding_that_is_not_detected_can_be_named():
    data = "метка;кот;пёс\nкот;0,8;0,2\nпёс;0,3;0,7".encode("cp1251")
    assert read(data, encoding="cp1251").classes == ("кот", "пёс")


def test_classes_go_by_their_labels_and_not_by_their_columns():
    assert read("y,p1,p0\n1,0.8,0.2\n0,0.3,0.7").classes == ("0", "1")


def test_a_stray_cell_far_out_in_a_workbook_is_named():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet().write_row("A1", ["y", "p"])
        book.worksheets()[0].write("XFD1048576", "x")
    with pytest.raises(InputError, match="cell XFD1048576"):
        read(file.getvalue())


def test_a_workbook_keeps_every_digit_and_its_row_numbers():
    rows = [[], ["Results"], ["label", "p"], [True, 1.234567e-13], [], [False, "0,25"]]
    table = read(workbook(Notes=[["Read me"]], Data=rows))
    assert (score_of(table).loss, table.lines.tolist()) == (cost(1.234567e-13, 0.75), [4, 6])


def test_text_in_a_workbook_is_read_as_it_was_typed():
    data = workbook(Data=[["y", "p", "w"], [1, "0,5", "3.000"], [0, "0,2", 1000]])
    assert loss(data, weight="w") == cost(0.5, 0.5, 0.5, 0.8)


def test_a_workbook_with_two_tables_asks_which():
    data = workbook(Old=[["y", "p"], [1, 0.5]], New=[["y", "p"], [1, 0.25]])
    with pytest.raises(ChoiceError, match="“Old”, “New”"):
        read(data)
    assert loss(data, sheet="new") == cost(0.25)


def test_parquet_takes_any_plain_type():
    file = io.BytesIO()
    p = pl.Series([1, 0.25, None, math.nan], dtype=pl.Float32)
    pl.DataFrame({"tags": [[1]] * 4, "y": [True, False] * 2, "p": p}).write_parquet(file)
    table = read(file.getvalue())
    assert (score_of(table).loss, table.origin.skipped) == (cost(1, 0.75), 2)


def test_a_class_that_first_comes_late_in_a_long_file_is_found(monkeypatch):
    monkeypatch.setattr(text, "BATCH_ROWS", 700)
    table = read("label,a,b,c\n" + "a,0.5,0.25,0.25\n" * 2999 + "c,0.5,0.25,0.25\n")
    assert score_of(table).loss == cost(*[0.5] * 2999, 0.25)
    assert score_of(table).costliest[0].line == 3001


def test_files_past_the_limits_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 1 << 20)
    (tmp_path / "large.csv").write_text(CLEAN * 50_000)
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_table(tmp_path / "large.csv")
    monkeypatch.setattr(limits, "MOST_ROWS", 100)
    with pytest.raises(InputError, match="399 rows, but the limit is 100"):
        read(CLEAN * 100)


def test_a_packed_file_is_held_to_the_limit_once_unpacked(monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 1 << 20)
    with pytest.raises(InputError, match="limit of 1 MB"):
        read(gzip.compress(CLEAN.encode() * 50_000))


@pytest.mark.parametrize("cell", ["x" * 135_000, '"' + "a, b\n" * 400_000 + '"'], ids=len)
def test_a_huge_cell_in_an_unused_column_does_no_harm(cell):
    table = read(f"y,p,note\n1,0.5,{cell}\n0,0.2,b")
    assert score_of(table).loss == cost(0.5, 0.8)
    assert table.lines.tolist() == [2, 3 + cell.count("\n")]


@pytest.mark.parametrize(("encoding", "word"), [("gbk", "良性"), ("cp1252", "négatif")])
def test_one_rare_word_late_in_a_long_file_keeps_its_letters(encoding, word):
    data = "text,y,p\n" + "plain,1,0.5\n" * 3000 + f"{word},0,0.5\n" + "plain,1,0.5\n" * 77
    assert read(data.encode(encoding)).name_of(3000) == word


def test_one_rare_character_leaves_a_chinese_file_whole():
    data = "text,y,p\n" + "很好,1,0.5\n" * 3000 + "朱镕基,0,0.5\n"
    assert read(data.encode("gbk")).names[2999:].to_list() == ["很好", "朱镕基"]


def test_a_formula_that_was_never_calculated_is_not_read_as_zero():
    rows = [["y", "p", "spare"], [1, 0.5, "=1/2"], [0, 0.2, "=1/5"]]
    assert loss(workbook(Data=rows), predictions=["p"]) == cost(0.5, 0.8)
    with pytest.raises(InputError, match="“spare” holds formulas that were never calculated"):
        read(workbook(Data=rows), predictions=["spare"])
    with pytest.raises(InputError, match="“p” holds formulas"):
        read(workbook(Data=[["y", "p"], [1, "=1/2"]]))


def test_a_newer_error_harms_only_its_own_column():
    file = io.BytesIO()
    old = zipfile.ZipFile(io.BytesIO(workbook(Data=[["y", "p", "x"], [1, 0.5, 77]])))
    with zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"><v>77<", b' t="e" vm="1"><v>#SPILL!<'))
    assert loss(file.getvalue()) == cost(0.5)
    with pytest.raises(InputError, match="Line 2, column “x”: “#SPILL!” is not a number"):
        read(file.getvalue(), predictions=["x"])


def test_a_hidden_sheet_is_read_only_by_name():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        for name, chance in (("Shown", 0.5), ("Old", 0.25)):
            book.add_worksheet(name).write_column("A1", ["y", 1])
            book.worksheets()[-1].write_column("B1", ["p", chance])
        book.worksheets()[-1].hide()
    assert (loss(file.getvalue()), loss(file.getvalue(), sheet="old")) == (cost(0.5), cost(0.25))


def test_a_truncated_file_gets_a_whole_sentence():
    pl.DataFrame({"y": [1], "p": [0.5]}).write_parquet(parquet := io.BytesIO())
    for data in (workbook(Data=[["y", "p"], [1, 0.5]]), parquet.getvalue()):
        with pytest.raises(
            InputError, match=r"^The file is damaged or cut short, or is no table.$"
        ):
            read(data[:-40])


@pytest.mark.parametrize("inner", ["run/table.csv", "table.xlsx"])
def test_a_zip_is_called_an_archive_unless_it_is_cut_short(inner):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(inner, CLEAN if "csv" in inner else workbook(Data=[["y", "p"], [1, 0.5]]))
    with pytest.raises(InputError, match=r"^The file is a zip archive.*unpack it"):
        read(file.getvalue())
    with pytest.raises(InputError, match="cut short"):
        read(file.getvalue()[:-40])


def test_a_gap_among_one_hot_labels_skips_its_row():
    table = read('y,p_0,p_1\n"[0, 1]",0.2,0.8\nNA,0.5,0.5\n"[1, 0]",0.6,0.4')
    assert (score_of(table).loss, table.origin.first_skipped) == (cost(0.8, 0.6), (3,))


def test_a_guess_with_no_labels_is_refused_and_flips_no_chance():
    with pytest.raises(InputError, match="A guess needs a column of labels"):
        read("g,p\n1,0.8\n0,0.7", no_labels=True, guess="g")


def test_a_feature_needs_no_name():
    assert read_features(b'{"": 1.5, "y": 0}\n{"": 2.5, "y": 1}').x.tolist() == [1.5, 2.5]


def test_bare_quotation_marks_among_tokens_swallow_no_rows():
    with pytest.raises(InputError, match="Line 3 has a quotation mark"):
        read('token\tlogprob\nsaid\t-1\n"\t-2\nhi\t-3\n"\t-4\n')


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("x,y\n1.5,a\n2.5,a", "Every label in “y” is “a”"),
        ("x,y\n1.5,a\n1.5,b", "“x” is the same in every row"),
        ("x,y\n1.5,a\n2.5,b\n3.5,c", "Which is to be told from the others"),
        ("u,v,y\n1.5,7,a\n2.5,3,b", "Which column holds the feature: “u”, “v”"),
        ("x,y\n,a\n,b", "needs a column of numbers"),
        ("x,y\n1.5,a\ninf,b", "Line 3, column “x”: inf is not a finite number"),
    ],
)
def test_rows_that_cannot_be_trained_on_get_a_plain_answer(data, cause):
    with pytest.raises(InputError, match=cause):
        read_features(data.encode())


def test_a_feature_and_its_labels_are_read_as_people_save_them():
    rows = read_features("Trial\nhours;passed\n1,5;no\nNA;no\n−2;Yes\n4;".encode())
    assert (rows.x.tolist(), rows.y.tolist(), rows.skipped) == ([1.5, -2], [0, 1], 2)
    assert (rows.feature, rows.label, rows.classes) == ("hours", "passed", ("no", "Yes"))
    assert read_features(b"hours,passed\n1,0\n2,0\n3,1").x.tolist() == [1, 2, 3]


CELLS = ["label", "p", "a", "0", "1", "0.5", "-2", "", "NA", '"', "5%", "1e999", "yes", "é", "#2"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=5), st.booleans())
def test_any_text_gives_a_result_or_a_clear_error(rows, logits):
    try:
        result = loss("\n".join(map(",".join, rows)), scale="logit" if logits else None)
    except InputError as error:
        result = len(str(error))
    assert result >= 0


def test_saved_losses_name_their_lines_and_run_no_formula():
    file = io.BytesIO()
    table = read("label,p\n=cmd,0.5\n\nok,0.75", positive="=cmd")
    write_losses(PredictionsScene().showing(table), file)
    saved = pl.read_csv(file.getvalue())
    assert saved.select("line", "label", "loss_bits").rows() == [(2, "'=cmd", 1), (4, "ok", 2)]


@pytest.mark.parametrize(
    "data",
    [
        '{"t": "Avengers: Infinity War", "y": 1, "p": 0.8}\n{"t": "a, NaN \\"", "y": 0, "p": 0.3}',
        '[{"x": NaN, "y": 1, "p": 0.8}, {"x": -Infinity, "y": 0, "p": 0.3}, {"x": 1.5}]',
        '{\n  "y": 1,\n  "p": 0.8\n}\n{\n  "y": 0,\n  "p": 0.3\n}\n',
    ],
)
def test_json_as_python_and_jq_write_it(data):
    assert loss(data) == cost(0.8, 0.7)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{\n "y": [1, 0],\n "p": [0.8, 0.2]\n}', "holds columns, not rows"),
        ('{\n "run": 1,\n "rows": [{"y": 1, "p": 0.8}]\n}', "Save the list in “rows”"),
        ('{\n "y": 1,\n "p": 0.8,,\n}', "damaged at line 3"),
        ('text\ty\tp\n"so\t1\t.9\nb\t0\t.2\nbad"\t0\t.4\nd\t1\t.7', "Line 2 has a quotation"),
        ('y\tp\ttext\n1\t.9\t"so\n0\t.2\tb\n0\t.4\tbad"\n1\t.7\td', "Line 2 has a quotation"),
        ('text\ty\tp\n"so\t1\t.9\nb\t0\t.2\n"bad\t0\t.4\nd\t1\t.7', "Line 2 has a quotation"),
        ('text,y,p\n"so,1,.9\nb,0,.2\nbad",0,.4\nd,1,.7', "Line 2 has a quotation"),
    ],
)
def test_json_of_another_shape_and_stray_quotes_are_named(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_a_packed_tar_is_called_an_archive():
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        (entry := tarfile.TarInfo("table.csv")).size = len(CLEAN)
        archive.addfile(entry, io.BytesIO(CLEAN.encode()))
    with pytest.raises(InputError, match="tar archive"):
        read(file.getvalue())


def test_thousands_that_may_be_decimals_are_asked_about():
    data = b'mass,label\n"3,750",0\n"4,800",1\n950,0\n"5,200",1\n"3,300",0\n880,0\n"6,100",1'
    with pytest.raises(ChoiceError, match=r"Line 2.*“3,750” may be 3750 or 3\.750") as asked:
        read_features(data)
    means = [read_features(data, answer).x.mean() for answer in asked.value.answers]
    assert means == pytest.approx([24980 / 7, 1853.15 / 7])


@pytest.mark.parametrize(
    ("data", "x"),
    [
        ('x,y\n"3,750.5",0\n"4,800",1', [3750.5, 4800]),
        ('x,y\n"1,234,567",0\n"4,800",1', [1234567, 4800]),
        ("x;y\n3.750,5;0\n4.800;1", [3750.5, 4800]),
        ("x;y\n3 750,5;0\n4'800;1", [3750.5, 4800]),
        ("x;y\n3,750;0\n4,800;1", [3.75, 4.8]),
        ("x;y\n3.750;0\n4.800;1", [3.75, 4.8]),
        ('x,y\n"3,750",0\n"4,8",1', [3.75, 4.8]),
    ],
)
def test_a_column_shows_which_mark_groups_its_thousands(data, x):
    assert read_features(data.encode()).x.tolist() == x
    assert read(data.replace("x", "logit")).predicted.tolist() == x


def test_spaces_around_a_label_make_no_other_class():
    assert read_features(b"x,y\n1.5,cat\n2, cat \n3,dog").y.tolist() == [0, 0, 1]


def test_two_features_and_several_classes():
    data = b"kind,a,b,site\nowl,1.5,7,x\nLark,2.5,3,x\nlark,3,,y\nwren,4,1,y\nlark,5,2,y"
    found = class_rows(Reader(data), Choice(label="kind"))
    assert found.rows.x.tolist() == [[1.5, 7], [2.5, 3], [4, 1], [5, 2]]
    assert (found.rows.y.tolist(), found.rows.classes) == ([1, 0, 2, 0], ("Lark", "owl", "wren"))
    assert len(found.assumptions) == 2  # line 4, and the two spellings


@pytest.mark.parametrize(
    ("data", "choice", "cause"),
    [
        ("a,b,c,y\n1,5,2,u\n2,3,7,v", {}, "Which columns hold the features"),
        ("a,y\n1.5,u\n2,v", {}, "needs 2 columns of numbers"),
        ("a,b,y\n" + "".join(f"{n}.5,{n % 4},c{n}\n" for n in range(9)), {}, "9 classes"),
        ("a,b,y\n1,5,u\n2,3,v", {"positive": "u"}, "no positive label"),
        ("a,b,y\n1,5,u\n2,3,v", {"weight": "b"}, "not on predictions or weights"),
        ("a,b,y\n1,5,.3\n2,3,1", {"label": "y"}, "soft labels"),
    ],
)
def test_rows_that_do_not_suit_two_features_get_a_plain_answer(data, choice, cause):
    with pytest.raises(InputError, match=cause):
        read_class_rows(data.encode(), Choice(**choice))


def test_soft_labels_are_saved_with_their_table():
    table = read('y,p\n"[.5,.25,.25]","[.5,.25,.25]"')
    again = Table.from_builtins(table.to_builtins())
    assert score_of(again).loss == pytest.approx(1.5 * math.log(2))
