"""Wordnets, embeddings, language models and their downloads."""
