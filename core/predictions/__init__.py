"""A classifier's predictions: their scene, and what they cost."""
