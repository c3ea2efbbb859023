"""Footage of shots whose stroke is known, made from the page's own 3D scene."""
