"""The routes that ask for decisions, take them and undo them."""

from collections.abc import Callable
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ontogrow.errors import InputError
from ontogrow.project import Project
from ontogrow.web.browsing import Count
from ontogrow.web.replies import Json
from ontogrow.web.session import Session

Tab = Literal["classes", "unplaced", "groups", "candidates", "statements", "relations"]

_RANKED_AS = {"candidates": "term", "statements": "statement", "relations": "relation"}


class Proposal(BaseModel):
    kind: Literal["term", "relation", "parent", "definition", "synonym", "statement"]
    item: str
    target: str = ""
    role: str = ""


class Verdict(Proposal):
    verdict: Literal["accept", "reject"]
    universal: bool = False


class Verdicts(BaseModel):
    proposals: list[Verdict]


class Undo(BaseModel):
    """An action's id, or a proposal, or with neither the last action."""

    id: str | None = Field(None, min_length=1)
    proposal: Proposal | None = None


class Edit(BaseModel):
    edit: Literal["add", "define", "rename", "move", "merge", "split", "remove"]
    concept: str = ""
    target: str = ""  # The parent, which is empty for the top; or the class to merge into.
    leaving: str | None = None  # The parent that a move takes the class away from.
    label: str = ""
    text: str = ""
    members: list[str] = []
    branch: bool = False


def routes(session: Session) -> APIRouter:
    router, project = APIRouter(prefix="/api"), session.project

    def act(action: Callable[[Project], Any]) -> dict[str, Any]:
        review = session.decide(action)
        return {"action": review.action, "notice": project.pages().notice(review)}

    @router.get("/queue")
    def queue(kind: Tab = "classes", text: str = "", limit: Count = 50, held: str = "") -> Json:
        pages, classes = project.pages(), project.queue(kind="class")
        ranked = project.queue(kind=_RANKED_AS[kind]) if kind in _RANKED_AS else classes
        progress = pages.progress(project.coverage(), classes)
        return Json(pages.queue(kind, ranked, text, limit, held) | {"coverage": progress})

    @router.get("/card")
    def card(
        kind: Literal["term", "relation", "statement"], item: str, target: str = "", role: str = ""
    ) -> Json:
        return Json(project.pages().card(kind, item, target, role))

    @router.get("/branch")
    def branch(name: str) -> Json:
        return Json(project.pages().branch(name))

    @router.get("/decisions")
    def history(text: str = "", limit: Count = 50) -> Json:
        return Json(project.pages().decisions(text, limit))

    @router.post("/decisions")
    def decide(asked: Verdicts) -> Json:
        rows = [one.model_dump() for one in asked.proposals]
        return Json(act(lambda project: project.review(rows)) if rows else {"action": ""})

    @router.post("/undo")
    def undo(asked: Undo) -> Json:
        one = asked.proposal
        what, role = ((one.kind, one.item, one.target), one.role) if one else ((asked.id,), "")
        before = project.pages()
        if one and before.edits_of(**one.model_dump()) & {"add", "split"}:  # Undoing it would remove a class.
            raise InputError("It is part of adding a class. Reject it, or undo that action under Decisions.")
        review = session.decide(lambda project: project.undo(*what, role=role))
        return Json({"action": review.action, "notice": before.undo_notice(review)})

    @router.post("/classes")
    def edit(asked: Edit) -> Json:
        reply = act(lambda project: _edit(project, asked))
        made = project.find(asked.label) if asked.edit in ("add", "split") else None
        return Json(reply | {"concept": made or (asked.target if asked.edit == "merge" else asked.concept)})

    @router.get("/learned")
    def learned() -> Json:
        return Json(project.learned().changes)

    @router.post("/learned")
    def apply_learned() -> Json:
        return Json({"action": session.decide(lambda project: project.learned(apply=True)).action})

    return router


def _edit(project: Project, asked: Edit) -> Any:
    concept, target = asked.concept, asked.target or None
    return {
        "add": lambda: project.add(asked.label, target, definition=asked.text or None),
        "define": lambda: project.define(concept, asked.text),
        "rename": lambda: project.rename(concept, asked.label),
        "move": lambda: project.move(concept, target, leaving=asked.leaving),
        "merge": lambda: project.merge(concept, asked.target),
        "split": lambda: project.split(concept, asked.label, asked.members),
        "remove": lambda: project.remove(concept, branch=asked.branch),
    }[asked.edit]()
