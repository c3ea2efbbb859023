"""Keeping the score of a match on a real table."""
