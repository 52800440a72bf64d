"""Learn: gradient descent on the assumption, in any view that sets one against a truth."""
