"""What keeps a player's secrets and removed text out of the database."""
