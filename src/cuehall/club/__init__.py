"""At the club: the scoreboard for a real table, and groups with their homework and standings."""
