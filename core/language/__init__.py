"""Language models: counted ones that learn from a corpus, and the results of neural ones."""
