"""From a sheet's cells to the one reading that they allow.

Each step takes a `Draft` and settles one more part of its choice, or asks with every answer that
fits. A step is a list of named `rules`, which are tried in the order that they are written in:

1. `truth`: which column holds the labels. Judged by the first rows.
2. `groups`: which columns hold the predictions. Then `flags` refuses what could have no effect.
   `gather` now reads all rows, with the help of `parsing`, and `padding` asks about some of them.
3. `scales`: what kind of number a prediction is.
4. `classes`, for several predictions a row, or `event`, for one: what each is the probability of.

`candidates`, `models`, `guesses`, `suspect` and `labels` hold the evidence that the rules weigh.
"""
