"""Results on a real table: the scoreboard's matches, and those that were typed in."""
