"""The Curves view: what does it cost to assume p̂ when the truth is p?"""
