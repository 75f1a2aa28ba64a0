"""Seeds in, OWL out, and checks on both."""
