"""Following the balls through a video."""
