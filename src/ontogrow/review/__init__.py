"""What to ask the user next, and what their answers refer to."""
