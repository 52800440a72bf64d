"""The Bag view: why is that cost a number of yes/no questions?"""
