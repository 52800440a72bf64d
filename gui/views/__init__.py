"""A folder for each view. None imports another."""
