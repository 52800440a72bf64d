"""Running a neural language model on a text, with `transformers`. Only `coinbag tokens` does.

torch and transformers come with the extra `coinbag[models]`, and are imported when first used.
"""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from coinbag.core.errors import InputError
from coinbag.core.replies import Sample, Token, spelled

ALTERNATIVES = 5
LARGEST_WINDOW = 2048  # tokens, unless more are asked for: memory grows with its square
_SAMPLE_TOKENS = 24
_CAUSAL_TOLERANCE = 1e-4
_ONE_BYTE = re.compile(r"<0x([0-9A-F]{2})>")  # SentencePiece's, for what it has no token for


class Transformer:
    """A causal model with its tokenizer. Only safetensors are loaded, and none of its own code."""

    def __init__(self, name: str, window: int | None = None) -> None:
        from transformers.convert_slow_tokenizer import bytes_to_unicode

        self._name = name
        self._tokenizer, self._model = _loaded(name)
        config = self._model.config.get_text_config()
        starts = self._tokenizer.bos_token_id, self._tokenizer.eos_token_id
        if (start := next((token for token in starts if token is not None), None)) is None:
            raise InputError("{model} has no token that marks the start of a text.", model=name)
        self._start: int = start
        own = getattr(config, "max_position_embeddings", None) or window or LARGEST_WINDOW
        self.window = max(min(own, window or LARGEST_WINDOW), 2)
        backend = getattr(self._tokenizer, "backend_tokenizer", None)
        spells_bytes = "ByteLevel" in repr(getattr(backend, "decoder", None))  # as GPT-2's does
        self._byte_of = {sign: byte for byte, sign in bytes_to_unicode().items() if spells_bytes}
        self._check_causal()

    def tokens(self, text: str, progress: Callable[[int, int], None]) -> tuple[Token, ...]:
        """Every token of the text, scored after a start-of-text token."""
        ids, pieces = self._split(text)
        tokens: list[Token] = []
        progress(0, len(ids))
        for first, scored, stop in windows(len(ids), self.window):
            logits = self._logits(ids[first : stop - 1])[scored - first :]
            for at, row in enumerate(logits, scored):
                logs = row.double().log_softmax(-1)
                best = logs.topk(min(ALTERNATIVES, len(logs)))
                names = [spelled(self._bytes_of(token)) for token in best.indices.tolist()]
                others = tuple(zip(names, best.values.tolist(), strict=True))
                tokens.append(Token(pieces[at], logs[ids[at]].item(), others))
            progress(stop, len(ids))
        return tuple(tokens)

    def sample(self, seed: int, temperature: float) -> Sample:
        """A short text that the model writes by itself, drawing each token from its softmax."""
        import torch

        draws = torch.Generator().manual_seed(seed)
        ids: list[int] = []
        for _ in range(min(_SAMPLE_TOKENS, self.window - 1)):
            logits = self._logits(ids)[-1].double()
            logits[self._tokenizer.all_special_ids] = -torch.inf  # or it might end at once
            chances = (logits / temperature).softmax(-1)
            ids.append(int(torch.multinomial(chances, 1, generator=draws)))
        return Sample(self._tokenizer.decode(ids), temperature)

    def _logits(self, ids: list[int]) -> Any:
        """The logits of the token after the start, and after each of these."""
        import torch

        with torch.no_grad():
            return self._model(torch.tensor([[self._start, *ids]]), use_cache=False).logits[0]

    def _check_causal(self) -> None:
        """A model such as BERT loads too, but sees what it is asked to guess."""
        one, other = (self._logits([last])[0] for last in (0, 1))
        if not one.allclose(other, atol=_CAUSAL_TOLERANCE):
            raise _not_causal(self._name)

    def _split(self, text: str) -> tuple[list[int], list[bytes]]:
        """The ids of the text's tokens, and the bytes of the text that each stands for."""
        ids = self._tokenizer(text, add_special_tokens=False, split_special_tokens=True).input_ids
        pieces, whole = list(map(self._bytes_of, ids)), text.encode()
        if b"".join(pieces) == b" " + whole:  # SentencePiece puts a space before the first word
            pieces[0] = pieces[0][1:]
        if b"".join(pieces) != whole:
            raise InputError(
                "The tokenizer of {model} changes or drops part of this text, so its costs would "
                "be those of another text. Try another model.",
                model=self._name,
            )
        return ids, pieces

    def _bytes_of(self, token: int) -> bytes:
        letters: str = self._tokenizer.convert_ids_to_tokens(token) or ""
        if self._byte_of:
            plain = not self._byte_of.keys() >= set(letters)  # as added tokens are
            return letters.encode() if plain else bytes(map(self._byte_of.__getitem__, letters))
        if byte := _ONE_BYTE.fullmatch(letters):
            return bytes.fromhex(byte[1])
        return letters.replace("▁", " ").encode()


def windows(count: int, window: int) -> Iterator[tuple[int, int, int]]:
    """Passes that score each of `count` tokens once: first seen, first scored, and the stop.

    After the first pass the window slides by half its length, so that every token has at least
    that much context.

    >>> list(windows(9, 4))
    [(0, 0, 4), (2, 4, 6), (4, 6, 8), (5, 8, 9)]
    """
    done = 0
    while done < count:
        stop = min(done + (window // 2 if done else window), count)
        yield max(stop - window, 0), done, stop
        done = stop


def _loaded(name: str) -> tuple[Any, Any]:
    import torch
    import transformers

    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"  # or it asks the hub to convert pickles
    transformers.logging.set_verbosity_error()
    try:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        if (
            type(config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING
            or config.is_encoder_decoder
        ):
            raise _not_causal(name)
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        model, report = transformers.AutoModelForCausalLM.from_pretrained(
            name,
            use_safetensors=True,
            trust_remote_code=False,
            dtype=torch.float32,
            attn_implementation="eager",  # a model's settings may name a kernel to download
            output_loading_info=True,
        )
    except InputError:
        raise
    except Exception as error:  # each of its libraries has errors of its own
        raise _not_loaded(name, error) from None
    if report["missing_keys"]:  # they would be filled in at random
        raise InputError("{model} lacks some of a language model's weights.", model=name)
    return tokenizer, model.eval()


def _not_causal(name: str) -> InputError:
    return InputError(
        "{model} is no causal language model: it does not guess each token from those before it.",
        model=name,
    )


def _not_loaded(name: str, error: Exception) -> InputError:
    """One sentence for the library's paragraphs."""
    said = " ".join(str(error).split())
    if "trust_remote_code" in said:
        return InputError("{model} needs code of its own, which coinbag never runs.", model=name)
    if isinstance(error, OSError) and "safetensors" in said:
        return InputError(
            "{model} has no safetensors weights, the only kind that coinbag loads.", model=name
        )
    if isinstance(error, OSError) and not Path(name).is_dir():
        return InputError(
            "Cannot get {model}: check its name and your connection, or give a folder that holds "
            "the model.",
            model=name,
        )
    return InputError("Cannot load {model}: {cause}", model=name, cause=said[:200])
