"""Pretrained models: their downloads, their runtime, the embedder and the language model."""
