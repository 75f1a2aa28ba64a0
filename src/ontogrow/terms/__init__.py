"""Terminology, after Basili, Pazienza and Zanzotto."""
