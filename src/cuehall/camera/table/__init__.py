"""Finding the table in a picture."""
