"""Attested and induced relations, after Béchet, Roche and Chauché."""
