"""Finding and naming the balls on a table that has been found."""
