"""The tables: their shapes, their constants, and where a ball may be put."""
