"""Finds each model on this machine, and fetches it the first time that it is missing.

A model's folder appears in one rename. One that has the pinned hash is used with no network call.
"""

import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from ontogrow.errors import DownloadError, InputError
from ontogrow.languages.registry import LANGUAGES
from ontogrow.models.catalogue import PARSER_HASHES, PARSER_VERSION, HubModel, models_for
from ontogrow.models.checksums import sha256_of
from ontogrow.user_cache import cache_dir, staged

HUB_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_REMEDY = (
    "Check the network and try again, or run `ontogrow download --models FOLDER` on a connected machine "
    "and name that folder with --models."
)
_NOT_PINNED = (
    "The download of {} does not have the hash of the published model, and is not used. "
    "Try again, and check the mirror if {} names one."
)


def spacy_model(name: str, models: Path | None = None) -> Path:
    """The folder to give `spacy.load`: from `models`, an installed package or the cache, else fetched."""
    if found := _users_parser(name, models):
        return found

    def is_pinned(folder: Path) -> bool:
        return folder.is_dir() and _weights_hash(folder) == PARSER_HASHES[name]

    folder = cache_dir() / "models" / name
    if not is_pinned(folder):
        with staged(folder, is_pinned) as stage:
            if stage:
                _fetch_parser(name, stage)
    return folder


def parser_revision(name: str, models: Path | None = None) -> str:
    """A parser's name and the hash of its weights, for cache keys and provenance. Nothing is fetched."""
    found = _users_parser(name, models if models and models.is_dir() else None)
    return f"{name}@sha256:{_weights_hash(found) if found else PARSER_HASHES[name]}"


def hub_model(model: HubModel, models: Path | None = None) -> Path:
    """The folder of a model's HUB_FILES: from `models` or Hugging Face's own cache, else fetched."""
    if found := _named(models, model.name, "model.safetensors"):
        if missing := [file for file in HUB_FILES if not (found / file).is_file()]:
            raise InputError(f"{found} lacks {missing[0]}. Delete the folder and download the model again.")
        if not _is_published(found, model):
            raise InputError(
                f"The model in {found} is damaged, or is not {model.pinned}: its hash differs. "
                "Delete the folder and download the model again."
            )
        return found
    from huggingface_hub import try_to_load_from_cache

    cached = [try_to_load_from_cache(model.repository, file, revision=model.revision) for file in HUB_FILES]
    if all(isinstance(path, str) for path in cached):
        if _is_published(folder := Path(str(cached[0])).parent, model):
            return folder
        for file in HUB_FILES:  # The hub's client would hand back the same damaged files.
            (folder / file).resolve().unlink(missing_ok=True)
            (folder / file).unlink(missing_ok=True)
    return _fetch_from_hub(model)


def download(lang: str, models: Path | None = None) -> list[Path]:
    """Fetches all that a language needs, into `models` if it is given, and returns the folders."""
    needed = models_for(lang)
    present = models if models and models.is_dir() else None
    folders = {needed.parser: spacy_model(needed.parser, present)}
    folders |= {model.name: hub_model(model, present) for model in (needed.embedder, needed.language_model)}
    if models is None:
        return list(folders.values())
    for name, source in folders.items():
        with staged(models / name) as stage:
            if stage and name == needed.parser:
                shutil.copytree(source, stage)
            elif stage:
                stage.mkdir()
                for file in HUB_FILES:
                    shutil.copyfile(source / file, stage / file)
    return [models / name for name in folders]


def _users_parser(name: str, models: Path | None) -> Path | None:
    if found := _named(models, name, "config.cfg"):
        return found
    package = find_spec(name)
    return _holding(Path(package.origin).parent, "config.cfg") if package and package.origin else None


def _weights_hash(pipeline: Path) -> str:
    return sha256_of([*sorted(pipeline.glob("*/model")), *pipeline.glob("vocab/vectors")])


def _is_published(folder: Path, model: HubModel) -> bool:
    return sha256_of([folder / file for file in HUB_FILES]) == model.sha256


def _named(models: Path | None, name: str, marker: str) -> Path | None:
    if models is None:
        return None
    if not models.is_dir():
        raise InputError(
            f"The models folder {models} does not exist. `ontogrow download --models` fills one."
        )
    return _holding(models / name, marker)


def _holding(folder: Path, marker: str) -> Path | None:
    """The shallowest folder with that file, since packages wrap a pipeline in a folder or three."""
    holders = sorted((len(path.parts), path.parent) for path in folder.rglob(marker))
    return holders[0][1] if holders else None


def _failure(name: str, error: Exception) -> DownloadError:
    cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
    refused = getattr(getattr(error, "response", None), "status_code", None) in (401, 403)
    remedy = "The server asks for a valid token. Set HF_TOKEN to one." if refused else _REMEDY
    return DownloadError(f"Cannot download the model {name}: {cause}. {remedy}")


def _fetch_parser(name: str, stage: Path) -> None:
    from ontogrow.conda import fetch_package

    licence = {each.parser: each.parser_licence for each in LANGUAGES.values()}.get(name, "see its meta.json")
    print(f"Downloading the parser {name} (licence: {licence}).", file=sys.stderr)
    try:
        pipeline = _holding(
            fetch_package(f"spacy-model-{name} =={PARSER_VERSION}", stage.parent), "config.cfg"
        )
    except Exception as error:  # rattler's errors have no common base.
        raise _failure(name, error) from error
    if pipeline is None:
        raise DownloadError(f"The package of {name} holds no spaCy pipeline. {_REMEDY}")
    if _weights_hash(pipeline) != PARSER_HASHES[name]:
        raise DownloadError(_NOT_PINNED.format(name, "ONTOGROW_CONDA_CHANNEL"))
    pipeline.rename(stage)


def _fetch_from_hub(model: HubModel) -> Path:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url

    print(f"Downloading {model.name} ({model.megabytes} MB, licence: {model.licence}).", file=sys.stderr)
    constants.HF_HUB_DISABLE_TELEMETRY = True
    # The models are public, so a saved login is not sent. A mirror may ask for a token.
    token = os.environ.get("HF_TOKEN", "").strip() or False
    name, revision = model.repository, model.revision
    try:
        # With no network this fails at once, where a download would retry for half a minute.
        get_hf_file_metadata(hf_hub_url(name, HUB_FILES[0], revision=revision), token=token, timeout=15)
        paths = [hf_hub_download(name, file, revision=revision, token=token) for file in HUB_FILES]
    except Exception as error:  # The hub's own errors, its HTTP client's and the disk's.
        raise _failure(
            model.name, error.__cause__ if isinstance(error.__cause__, Exception) else error
        ) from error
    if not _is_published(folder := Path(paths[0]).parent, model):
        raise DownloadError(_NOT_PINNED.format(model.name, "HF_ENDPOINT"))
    return folder
