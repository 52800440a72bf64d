"""Print the entropy, cross entropy and KL divergence of an assumption against a truth.

P and Q are lists such as 1/2,1/4,1/8,1/8. A single number x means (x, 1-x).
"""

import argparse

from coinbag.core.cost import NATS_PER, cost_of
from coinbag.core.measures import check_outcomes_match
from coinbag.core.numbers import parse_distribution
from coinbag.gui.cli.output import print_json, print_table, six_digits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--true", required=True, metavar="P", help="the true probabilities")
    parser.add_argument("--assumed", required=True, metavar="Q", help="the assumed probabilities")
    parser.add_argument("--unit", choices=NATS_PER, default="bits", help="default: bits")
    parser.add_argument("--json", action="store_true", help="print JSON, at full precision")


def run(args: argparse.Namespace) -> None:
    truth = parse_distribution(args.true, "--true")
    assumed = parse_distribution(args.assumed, "--assumed")
    check_outcomes_match(len(truth), len(assumed))
    cost = cost_of(truth, assumed, args.unit)
    results = (cost.entropy, cost.cross_entropy, cost.excess)
    if args.json:
        keys = ("entropy", "cross_entropy", "kl_divergence")
        print_json({"unit": args.unit} | dict(zip(keys, results, strict=True)))
    else:
        names = ("entropy", "cross entropy", "KL divergence")
        shown = (f"{six_digits(value)} {args.unit}" for value in results)
        print_table(dict(zip(names, shown, strict=True)))
