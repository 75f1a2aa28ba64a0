"""What speaks for one class being a kind of another."""
