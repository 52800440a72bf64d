"""The former name of `dataset`."""

from coinbag.core.train.dataset import penguins as penguins
