"""Run a neural language model on a text, and save each token with its log-probability.

OUT is JSON, which `coinbag score` and the window's Language and Predictions views read.
The model is any causal one, by its Hugging Face name, which may download it, or from a folder.
Only safetensors are loaded, and none of a model's own code is run. Needs the extra coinbag[models].
"""

import argparse
import math
import sys
from pathlib import Path

from coinbag.core.cost import convert
from coinbag.core.errors import InputError
from coinbag.core.language.extra import DEFAULT_MODEL, check_installed
from coinbag.core.language.texts import MOST_FILE_BYTES, normalised, of_file
from coinbag.core.opening import read_text
from coinbag.core.replies import Reply, write_reply
from coinbag.gui.cli.output import print_table, six_digits
from coinbag.gui.saving import check_folder, save

_MOST_SAMPLES = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("text", type=Path, metavar="TEXT_FILE", help="a UTF-8 text")
    add("out", type=Path, metavar="OUT", help="the .json file to write")
    add("--model", default=DEFAULT_MODEL, metavar="NAME", help=f"default: {DEFAULT_MODEL}")
    add("--whole", action="store_true", help="keep the line ends at the end of the file")
    add("--window", type=int, metavar="N", help="tokens seen at once; default: up to 2048")
    add("--write", type=int, default=0, metavar="N", help="also let the model write N short texts")
    add("--temperature", type=float, default=1.0, metavar="T", help="of those texts; default: 1")


def run(args: argparse.Namespace) -> None:
    _check(args)
    text = (normalised if args.whole else of_file)(read_text(args.text, MOST_FILE_BYTES).text)
    check_installed()
    _report(f"Loading {args.model}…")
    from coinbag.core.language.transformer import Transformer

    model = Transformer(args.model, args.window)
    tokens = model.tokens(text, lambda done, count: _report(f"Scored {done} of {count} tokens"))
    samples = tuple(model.sample(seed, args.temperature) for seed in range(1, args.write + 1))
    folder = Path(args.model)
    name = folder.resolve().name if folder.is_dir() else args.model  # files travel; paths stay here
    save(args.out, write_reply(Reply(name, tokens, samples)))
    nats = -math.fsum(token.logprob or 0.0 for token in tokens)
    bits = convert(nats, "nats", "bits")
    print_table(
        {
            "tokens": str(len(tokens)),
            "nats a token": six_digits(nats / len(tokens)),
            "total bits": six_digits(bits),
            "bits a character": six_digits(bits / len(text)),
        }
    )


def _check(args: argparse.Namespace) -> None:
    """Refuse what is wrong with the command before the model is loaded, which is slow."""
    check_folder(args.out)
    if args.out.suffix.lower() not in (".json", ".jsonl"):
        raise InputError("OUT will hold JSON, so its name must end in .json.")
    if args.out.resolve() == args.text.resolve():
        raise InputError("OUT would replace the text. Give it another name.")
    if args.window is not None and args.window < 2:
        raise InputError("--window must be 2 or more.")
    if not 0 <= args.write <= _MOST_SAMPLES:
        raise InputError("--write takes 0 to {most}.", most=_MOST_SAMPLES)
    if not 0.01 <= args.temperature <= 100:
        raise InputError("--temperature takes 0.01 to 100.")


def _report(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)
