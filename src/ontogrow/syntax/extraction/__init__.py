"""From repaired parses to tables."""
