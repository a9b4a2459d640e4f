"""Analogies: sums of words, lists of pairs, and the odd one out."""
