"""The Bag view: why is the cost a number of yes/no questions?"""
