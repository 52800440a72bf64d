"""The Predictions view: why is it the loss of a classifier, and how good is mine?"""
