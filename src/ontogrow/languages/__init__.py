"""What differs between languages, as one record each."""
