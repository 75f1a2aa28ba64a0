"""Finds imperative clauses, which the parsers misread, and parses them again."""
