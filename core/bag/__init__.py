"""The bag of coins: its scene, and all that can be done with it."""
