"""What the views of a language model's text share: its shading, and a token's alternatives."""
