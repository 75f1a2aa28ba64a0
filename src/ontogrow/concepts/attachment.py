"""Organises a glossary, where every term is wanted and its parent is most likely another of them."""

from ontogrow.concepts.links import acyclic, pooled, reduced


def attach(nouns, evidence, lexicon):
    return reduced(acyclic(pooled(evidence)))
