"""Fits the weights that ship with ontogrow. `python -m training` refits them all."""
