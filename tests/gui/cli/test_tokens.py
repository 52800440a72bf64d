"""`coinbag tokens`. The tests that run a model need the extra, and download DistilGPT2."""

import json
import math
import os
from importlib.util import find_spec

import pytest
from programs import coinbag

from coinbag.core.language import extra
from coinbag.core.language.neural import bundled_results, result_in
from coinbag.core.language.scene import PENGUIN
from coinbag.gui.cli import main

DISTILGPT2 = "distilbert/distilgpt2"
INSTALLED = bool(find_spec("torch") and find_spec("transformers"))

needs_the_extra = pytest.mark.skipif(
    not INSTALLED and not os.environ.get("COINBAG_MODELS"), reason="needs coinbag[models]"
)


@pytest.fixture
def tokens(tmp_path, capsys):
    """Runs the command on a text, and gives its result, or else its last line."""

    def run(text, *flags, out="out.json"):
        (tmp_path / "text.txt").write_bytes(text.encode())
        status = main(["tokens", *map(str, (tmp_path / "text.txt", tmp_path / out, *flags))])
        run.said = capsys.readouterr().err
        assert (tmp_path / out).exists() == (status == 0)
        return run.said.splitlines()[-1] if status else result_in((tmp_path / out).read_bytes())

    return run


@pytest.fixture
def tiny(tmp_path):
    """A folder with a small random model, whose window is 8 tokens; and that model."""
    import torch
    import transformers

    torch.manual_seed(0)
    config = transformers.GPT2Config(n_positions=8, n_embd=8, n_layer=1, n_head=1)
    config.initializer_range = 0.5
    model, folder = transformers.GPT2LMHeadModel(config).eval(), tmp_path / "tiny"
    model.save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(DISTILGPT2).save_pretrained(folder)
    return folder, model


@pytest.mark.parametrize(
    ("text", "flags", "out", "cause"),
    [
        ("\n", (), "out.json", "no text"),
        ("a\0", (), "out.json", "not UTF-8"),
        ("a", (), "out.csv", "must end in .json"),
        ("a", (), "nowhere/out.json", "no folder"),
        ("a", ("--window", 1), "out.json", "2 or more"),
        ("a", (), "out.json", "[models]"),
    ],
)
def test_what_cannot_work_is_refused_in_a_sentence(tokens, monkeypatch, text, flags, out, cause):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    assert cause in tokens(text, *flags, out=out)


@needs_the_extra
def test_distilgpt2_gives_the_known_values_and_score_reads_them(tokens, tmp_path):
    result = tokens(PENGUIN + "\r\n", "--model", DISTILGPT2, "--write", 1)
    assert (result.text, len(result.tokens)) == (PENGUIN, 19)
    assert result.total / 19 == pytest.approx(3.13275, abs=1e-4)
    assert "Scored 19 of 19 tokens" in tokens.said
    assert len(result.samples[0]) > 20
    scored = json.loads(coinbag("score", tmp_path / "out.json", "--json").stdout)
    assert scored["total_bits"] == pytest.approx(85.873, abs=2e-3)
    assert scored["bits_per_character"] == pytest.approx(1.1604, abs=1e-4)


@needs_the_extra
def test_the_bundled_results_are_distilgpt2s(tokens):
    for text, stored in bundled_results().items():
        result = tokens(text)
        assert result.tokens == stored.tokens
        assert result.logprobs == pytest.approx(stored.logprobs, abs=1e-3)


@needs_the_extra
def test_a_text_longer_than_the_window_keeps_at_least_half_of_it_as_context(tokens, tiny):
    import torch
    import transformers

    folder, model = tiny
    result = tokens(PENGUIN, "--model", folder)
    ids = transformers.AutoTokenizer.from_pretrained(folder)(PENGUIN).input_ids

    def logprob(first, at):
        logits = model(torch.tensor([[50256, *ids[first:at]]])).logits
        return logits[0, -1].log_softmax(-1)[ids[at]].item()

    firsts = [0] * 8 + [4] * 4 + [8] * 4 + [11] * 3
    assert result.logprobs == pytest.approx([*map(logprob, firsts, range(19))], abs=1e-4)
    assert result.model == "tiny"


@needs_the_extra
def test_any_script_and_a_special_tokens_name_stay_text(tokens, tiny):
    text = "企鹅 😀 <|endoftext|>\n\n é"
    result = tokens(text, "--model", tiny[0])
    assert result.text == text
    assert "<|endoftext|>" not in result.tokens
    assert math.isfinite(result.total)


@needs_the_extra
def test_only_safetensors_are_loaded(tokens, tiny):
    import torch

    folder, model = tiny
    (folder / "model.safetensors").unlink()
    torch.save(model.state_dict(), folder / "pytorch_model.bin")
    assert "no safetensors" in tokens("a", "--model", folder)


@needs_the_extra
def test_a_models_own_code_is_never_run(tokens, tiny, tmp_path):
    folder, mark = tiny[0], tmp_path / "ran"
    (folder / "own.py").write_text(f"open({str(mark)!r}, 'w').close()")
    own = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (folder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": own}))
    assert "code of its own" in tokens("a", "--model", folder)
    assert not mark.exists()


@needs_the_extra
def test_a_model_that_sees_the_future_is_refused(tokens, tiny):
    import transformers

    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = transformers.BertConfig(vocab_size=50257, intermediate_size=8, **sizes)
    config.initializer_range = 0.5
    transformers.BertForMaskedLM(config).save_pretrained(tiny[0])
    assert "no causal language model" in tokens("a b", "--model", tiny[0])


@needs_the_extra
def test_offline_one_sentence_says_what_to_do(tmp_path):
    (tmp_path / "text.txt").write_text("a")
    empty = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "cache")}
    done = coinbag("tokens", "text.txt", "out.json", cwd=tmp_path, **empty)
    assert done.returncode == 2
    assert "check its name and your connection" in done.stderr.splitlines()[-1]
