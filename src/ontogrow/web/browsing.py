"""The routes that only read."""

from typing import Annotated

from fastapi import APIRouter, Query

from ontogrow.sparql.library import named_queries
from ontogrow.sparql.local import PREFIXES
from ontogrow.web.replies import Json
from ontogrow.web.session import Session

Count = Annotated[int, Query(ge=0, le=10**7)]


def routes(session: Session) -> APIRouter:
    router, project = APIRouter(prefix="/api"), session.project

    def title() -> str:
        return project.pages().built.settings.title or project.path.resolve().name

    @router.get("/status")
    def status() -> Json:
        state = {"behind": not project.is_current(), "problem": session.problem}
        return Json(state | {"title": title(), "version": project.pages().version})

    @router.get("/overview")
    def overview() -> Json:
        review = {"coverage": project.coverage()._asdict(), "contradictions": project.contradictions()}
        return Json(project.pages().overview(project.summary()) | review | {"title": title()})

    @router.get("/changes")
    def changes(text: str = "", limit: Count = 50) -> Json:
        return Json(project.pages().changes(project.changes(), text, limit))

    @router.get("/tree")
    def tree() -> Json:
        return Json(project.pages().classes())

    @router.get("/concept")
    def concept(name: str) -> Json:
        pages = project.pages()
        return Json(pages.concept(name if pages.knows(name) else project.find(name) or name))

    @router.get("/links")
    def links(name: str) -> Json:
        return Json(project.pages().links(name))

    @router.get("/statements")
    def statements(
        subject: str = "",
        predicate: str = "",
        object: str = "",
        status: str = "",
        concept: str = "",
        text: str = "",
        limit: Count = 50,
    ) -> Json:
        wanted = {"subject": subject, "predicate": predicate, "object": object}
        return Json(project.pages().statements(text, limit, status=status, concept=concept, **wanted))

    @router.get("/sentences")
    def sentences(
        kind: str, item: str, target: str = "", role: str = "", text: str = "", limit: Count = 50
    ) -> Json:
        return Json(project.pages().sentences(kind, item, target, role, text, limit))

    @router.get("/documents")
    def documents(text: str = "", limit: Count = 50, skipped: bool = False) -> Json:
        return Json(project.pages().documents(text, limit, skipped=skipped))

    @router.get("/document")
    def document(
        name: str,
        at: Annotated[int | None, Query(ge=0, lt=2**32)] = None,
        before: Count = 30,
        after: Count = 60,
    ) -> Json:
        return Json(project.pages().document(name, at, before, after))

    @router.get("/verbs")
    def verbs() -> Json:
        return Json(project.pages().verbs())

    @router.get("/verb")
    def verb(name: str, role: str | None = None) -> Json:
        return Json(project.pages().verb(name, role))

    @router.get("/comparison")
    def comparison(first: str, second: str, role: str | None = None) -> Json:
        return Json(project.pages().comparison(first, second, role))

    @router.get("/search")
    def search(
        text: Annotated[str, Query(max_length=500)],
        limit: Count = 50,
        classes: bool = False,
        within: str = "",
    ) -> Json:
        return Json(project.pages().search(text, limit, classes=classes, within=within))

    @router.get("/queries")
    def queries() -> Json:
        return Json(
            {"queries": [query._asdict() for query in named_queries().values()], "prefixes": PREFIXES}
        )

    return router
