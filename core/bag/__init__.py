"""The bag of coins: its scene, and what can be done with it."""
