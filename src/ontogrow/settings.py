"""The options of a build, as kept in a project's ontogrow.toml."""

import difflib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, ValidationError, ValidationInfo, field_validator

from ontogrow.errors import InputError

_WEB_SOURCES = ("infini-gram", "mediawiki:")


def _anchor(path: Path, info: ValidationInfo) -> Path:
    return Path(os.path.normpath(Path(info.context or ".").resolve() / path.expanduser()))


Anchored = Annotated[Path, AfterValidator(_anchor)]


class Settings(BaseModel, frozen=True, extra="forbid"):
    """Everything that decides what a build gives. docs/commands.md describes each field."""

    inputs: list[Anchored] = []
    lang: str | None = None
    text_column: str | None = None
    seed: Anchored | None = None
    fetch_imports: bool = False
    under: list[str] = []
    free_standing: bool = False
    id_pattern: str | None = None
    id_range: str | None = None
    glossary: Anchored | None = None
    glossary_only: bool = False
    base_iri: str | None = None
    title: str | None = None
    models: Anchored | None = None
    wordnet: bool = True
    max_classes: int = Field(8000, ge=1)
    ranker: Literal["default", "phi", "sigma", "lambda", "phi-sigma", "phi-lambda", "phi-sigma-lambda"] = (
        "default"
    )
    verb_measure: Literal["blended", "asium"] = "blended"
    method: Literal["learned", "vectors", "counts", "weighted", "adaptive"] = "learned"
    thesaurus: Anchored | None = None
    counts: str = "model"
    query_budget: int = Field(10_000, ge=0)
    k: float = Field(0.5, ge=0, le=1)
    n: int = Field(1000, ge=0)

    @field_validator("lang")
    @classmethod
    def _lower(cls, lang: str | None) -> str | None:
        return lang and lang.strip().lower()

    @field_validator("under", mode="before")
    @classmethod
    def _listed(cls, under: Any) -> Any:
        return [under] if isinstance(under, str) else under

    @field_validator("counts")
    @classmethod
    def _anchor_corpus(cls, counts: str, info: ValidationInfo) -> str:
        named = counts == "model" or counts.startswith(_WEB_SOURCES)
        return counts if named else str(_anchor(Path(counts), info))

    @property
    def reference(self) -> Path | None:
        """The corpus that `counts` names, unless it names the model or a web source."""
        return Path(self.counts) if Path(self.counts).is_absolute() else None

    @classmethod
    def parse(cls, values: Mapping[str, Any], *, source: Path | None = None) -> Self:
        """Check options from the file `source`, or from a caller, whose paths start at the working folder."""
        try:
            return cls.model_validate(values, context=source and source.parent)
        except ValidationError as error:
            first = error.errors()[0]
            name, problem = str(first["loc"][0]), first["msg"]
            if first["type"] == "extra_forbidden":
                near = difflib.get_close_matches(name, cls.model_fields, n=1)
                problem = "There is no such setting" + (f"; did you mean {near[0]}" if near else "")
            raise InputError(
                f"{f'{source}: ' if source else ''}{name} = {first['input']!r}. {problem}."
            ) from None

    def updated(self, options: Mapping[str, Any]) -> Self:
        """With the given options on top. None leaves one as it is, and "" restores its default."""
        values = self.model_dump(exclude_unset=True) | {k: v for k, v in options.items() if v is not None}
        return self.parse({name: value for name, value in values.items() if value not in ("", [""])})

    def stored(self, project: Path) -> dict[str, Any]:
        """As TOML values. Paths near the project are relative, so that the two can move together."""
        project = project.resolve()

        def plain(value: Any) -> Any:
            if isinstance(value, list):
                return [plain(item) for item in value]
            if not isinstance(value, Path):
                return value
            near = value.is_relative_to(project.parent)
            return (Path(os.path.relpath(value, project)) if near else value).as_posix()

        return {name: plain(value) for name, value in self.model_dump(exclude_unset=True).items()}
