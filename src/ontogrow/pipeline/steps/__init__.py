"""Hands each stage the tables and settings that it takes. See `pipeline/wiring.py`.

Each module lists its `STAGES`, with their progress labels, and the `SHARED` functions whose results
several of them take. Imports wait, since most stages are skipped.
"""
