"""Lining up a stroke: thickness, changes of aim, and the path ahead."""
