"""The routes that ask for decisions, take them and undo them."""

from typing import Annotated, Any, Literal

import polars as pl
from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports import cards
from ontogrow.reports.preview import Preview
from ontogrow.reports.search import holds
from ontogrow.review.reviewer import Review, Reviewer
from ontogrow.web.replies import Json
from ontogrow.web.session import Session

Kind = Literal["term", "relation", "parent"]

_HISTORY = 500


class Window(BaseModel):
    """The part of the queue that a page shows."""

    kind: Kind | None = None
    text: str = ""
    limit: int = Field(50, ge=0, le=10_000)


class Proposal(BaseModel):
    kind: Kind
    item: str
    target: str = ""
    role: str = ""


class Verdicts(BaseModel):
    proposals: list[Proposal] = Field(min_length=1)
    verdict: Literal["accept", "reject"]
    window: Window | None = None


class Undo(BaseModel):
    """An action's or a decision's id, or a proposal, or with neither the last action."""

    id: str | None = None
    proposal: Proposal | None = None
    window: Window | None = None


class Edit(BaseModel):
    """`target` is the new label, the new parent, the class to merge into or the new class's label."""

    edit: Literal["rename", "move", "merge", "split"]
    concept: str
    target: str
    members: list[str] = []


def routes(session: Session) -> APIRouter:
    router = APIRouter(prefix="/api")

    def answer(review: Review, window: Window | None = None) -> Json:
        return Json({"decisions": review.decisions, "queue": window and _queue(session.preview, window)})

    @router.get("/queue")
    def queue(window: Annotated[Window, Query()]) -> Json:
        return Json(_queue(session.preview, window))

    @router.get("/card")
    def card(proposal: Annotated[Proposal, Query()]) -> Json:
        return Json(session.read(lambda built: _card(built, proposal), classes=False))

    @router.get("/decisions")
    def history() -> Json:
        def latest(built: Snapshot) -> dict[str, Any]:
            rows = built["decisions"].reverse()
            return {"rows": cards.labelled(built, rows.head(_HISTORY)), "total": rows.height}

        return Json(session.read(latest))

    @router.post("/decisions")
    def decide(asked: Verdicts) -> Json:
        table = pl.DataFrame([one.model_dump() | {"verdict": asked.verdict} for one in asked.proposals])
        return answer(session.decide(lambda reviewer: reviewer.decide_table(table, None)), asked.window)

    @router.post("/undo")
    def undo(asked: Undo) -> Json:
        one = asked.proposal
        what = (one.kind, one.item, one.target, one.role) if one else (asked.id, "", "", "")
        return answer(session.decide(lambda reviewer: reviewer.undo(*what)), asked.window)

    @router.post("/classes")
    def edit(asked: Edit) -> Json:
        return answer(session.decide(lambda reviewer: _edit(reviewer, asked), classes=True))

    return router


def _queue(preview: Preview, window: Window) -> dict[str, Any]:
    rows, built = preview.queue(window.kind), preview.reviewer.built
    if text := window.text.strip():
        words = pl.concat_str("item_label", "role", "target_label", separator=" ").str.replace(
            " object ", " "
        )
        rows = cards.labelled(built, rows).filter(holds(words, text))
    return {"rows": cards.labelled(built, rows.head(window.limit)), "total": rows.height}


def _card(built: Snapshot, one: Proposal) -> cards.Card:
    if one.kind == "term":
        return cards.term_card(built, one.item)
    if one.kind == "relation":
        return cards.relation_card(built, one.item, one.role, one.target)
    return cards.parent_card(built, one.item, one.target)


def _edit(reviewer: Reviewer, asked: Edit) -> Review:
    if asked.edit == "move":
        return reviewer.move(asked.concept, asked.target, None)
    if asked.edit == "split":
        return reviewer.split(asked.concept, asked.target, asked.members, None)
    return reviewer.decide(asked.edit, asked.concept, asked.target, "accept", "", None)


# mypy: ignore-errors
