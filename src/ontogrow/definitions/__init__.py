"""Chooses the sentence that defines each term, and the annotations on offer for each class."""
