"""Typed text into terms that a game can make an order of. Both games' readers are built on this.

`tokens` cuts the text up, `spelling` knows the forms that a word takes, a `vocabulary` gives words their
meanings, `terms` puts these together, and `guessing` turns whatever is unclear into a question.
"""
