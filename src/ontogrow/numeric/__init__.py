"""Vector arithmetic and model fitting that several stages share."""
