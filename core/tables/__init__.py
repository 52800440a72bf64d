"""Users' tables of predictions, read as people save them."""
