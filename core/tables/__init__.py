"""Users' tables, read in one direction: bytes, `cells`, the `readings` that they allow, numbers.

`read.py` goes the whole way. `rival.py` goes it for two models, and `features.py` for training.
"""
