"""Playing for the run: each stroke is worth its point and the points that its leave should bring."""
