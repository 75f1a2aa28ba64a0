"""The evaluation protocols of the two papers."""
