"""Turns the `counts` setting into a source. Nothing is read or sent until counts are asked for."""

from pathlib import Path
from typing import TYPE_CHECKING

from ontogrow.relations.sources.base import CountSource

if TYPE_CHECKING:
    from ontogrow.models.lexicon import Lexicon


def open_source(setting: str, lexicon: "Lexicon", *, budget: int = 10_000) -> CountSource:
    """`setting` is "model", "infini-gram[:INDEX]", "mediawiki:URL" or the path of a reference corpus."""
    name, _, detail = setting.partition(":")
    if setting == "model":
        from ontogrow.relations.sources.model import ModelCounts

        return ModelCounts(lexicon)
    if name in ("infini-gram", "mediawiki"):
        from ontogrow.relations.sources.services import InfiniGram, MediaWiki
        from ontogrow.relations.sources.web import WebCounts

        service = MediaWiki(detail) if name == "mediawiki" else InfiniGram(detail)
        return WebCounts(service, lexicon.lang, budget=budget)
    from ontogrow.relations.sources.reference import ReferenceCounts

    return ReferenceCounts(Path(setting), lexicon.lang)
