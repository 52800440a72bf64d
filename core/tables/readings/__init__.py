"""From a sheet's cells to the one reading that they allow.

Each step takes a `Draft` and settles one more part of its choice, or asks with every answer that
fits. A step is a list of named `rules`, at the end of its file, which are tried in order:

1. `truth`: which column holds the labels. Judged by the first rows.
2. `groups`: which columns hold the predictions. Then `flags` refuses what could have no effect.
3. `scales`: what kind of number a prediction is. Judged by all `rows`, which `parsing` reads.
4. `meanings`: which class each prediction is of.

`candidates`, `models` and `guesses` hold the evidence that the rules weigh.
"""
