"""Homework: assigning it, doing it, and what its teachers see of that."""
