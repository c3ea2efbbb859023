"""What the log and a player's removal must know of groups."""
