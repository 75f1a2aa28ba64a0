"""The tables and explanations that people read."""
