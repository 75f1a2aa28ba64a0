import asyncio
import hashlib
import io
import json
import os
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from ontogrow.errors import DownloadError, InputError
from ontogrow.models import catalogue
from ontogrow.models.downloads import HUB_FILES, download, hub_model, parser_revision, spacy_model
from ontogrow.user_cache import staged

NAME = "it_core_news_md"
FILE = f"spacy-model-{NAME}-3.8.0-0.tar.bz2"
TINY = catalogue.HubModel("someone/tiny", 1, "MIT", "0" * 40, hashlib.sha256(b"{}" * 3).hexdigest())


@pytest.fixture
def channel(host, empty_cache, monkeypatch):
    """A conda channel with one small pipeline."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:bz2") as tar:
        for name in ("config.cfg", "parser/model"):
            member = tarfile.TarInfo(f"site-packages/{NAME}/{NAME}-3.8.0/{name}")
            member.size = 5
            tar.addfile(member, io.BytesIO(b"[nlp]"))
    monkeypatch.setitem(catalogue.PARSER_HASHES, NAME, hashlib.sha256(b"[nlp]").hexdigest())
    package = archive.getvalue()
    record = {"name": f"spacy-model-{NAME}", "version": "3.8.0", "build": "0", "build_number": 0}
    record |= {"subdir": "noarch", "size": len(package), "sha256": hashlib.sha256(package).hexdigest()}
    host.files["/c/noarch/repodata.json"] = json.dumps({"packages": {FILE: record}}).encode()
    host.files[f"/c/noarch/{FILE}"] = package
    monkeypatch.setenv("ONTOGROW_CONDA_CHANNEL", f"{host.url}/c")
    monkeypatch.setattr("ontogrow.models.downloads.find_spec", lambda name: None)
    return host


def place(folder, files):
    folder.mkdir(parents=True)
    for file in files:
        (folder / file).write_text("{}")
    return folder


def test_a_parser_is_fetched_once_and_its_licence_is_told(channel, capsys):
    folder = spacy_model(NAME)
    assert (folder / "config.cfg").read_text() == "[nlp]"
    assert "CC BY-NC-SA" in capsys.readouterr().err
    channel.seen.clear()
    assert spacy_model(NAME) == folder
    assert (channel.seen, tuple(capsys.readouterr())) == ([], ("", ""))


def test_a_parser_is_fetched_from_inside_an_event_loop(channel):
    async def notebook():
        return spacy_model(NAME)

    assert asyncio.run(notebook()).is_dir()


@pytest.mark.parametrize("fault", ["cut", "altered", "absent"])
def test_a_broken_download_leaves_nothing_and_the_next_succeeds(channel, empty_cache, fault):
    path, good = f"/c/noarch/{FILE}", dict(channel.files)
    if fault == "cut":
        channel.cut.add(path)
    elif fault == "altered":
        channel.files[path] = good[path][::-1]
    else:
        channel.files = {}
    with pytest.raises(DownloadError, match=f"^Cannot download the model {NAME}: .*--models.$"):
        spacy_model(NAME)
    assert not [each for each in (empty_cache / "models").iterdir() if each.is_dir()]
    channel.files, channel.cut = good, set()
    assert (spacy_model(NAME) / "config.cfg").is_file()


def test_a_parser_with_other_weights_is_refused_and_a_damaged_one_is_fetched_again(channel, monkeypatch):
    weights = spacy_model(NAME) / "parser/model"
    weights.write_bytes(bytes(5))
    assert (spacy_model(NAME) / "parser/model").read_text() == "[nlp]"
    monkeypatch.setitem(catalogue.PARSER_HASHES, NAME, "0" * 64)
    with pytest.raises(DownloadError, match="hash"):
        spacy_model(NAME)


def test_a_users_own_parser_has_its_own_revision(channel, tmp_path):
    place(place(tmp_path / NAME, ["config.cfg"]) / "parser", ["model"])
    assert parser_revision(NAME) == f"{NAME}@sha256:{catalogue.PARSER_HASHES[NAME]}"
    assert parser_revision(NAME, tmp_path) == f"{NAME}@sha256:{hashlib.sha256(b'{}').hexdigest()}"
    assert not channel.seen


def test_a_named_folder_comes_first(channel, tmp_path):
    nested = place(tmp_path / "models" / NAME / f"{NAME}-3.8.0", ["config.cfg"])
    tiny = place(tmp_path / "models/tiny", HUB_FILES)
    assert spacy_model(NAME, tmp_path / "models") == nested
    assert hub_model(TINY, tmp_path / "models") == tiny
    assert not channel.seen


def test_an_installed_package_is_used(empty_cache, tmp_path, monkeypatch):
    place(tmp_path / "site/xx_tiny", ["__init__.py"])
    pipeline = place(tmp_path / "site/xx_tiny/xx_tiny-3.8.0", ["config.cfg"])
    monkeypatch.syspath_prepend(tmp_path / "site")
    assert spacy_model("xx_tiny") == pipeline


def test_bad_folders_and_languages_are_named(tmp_path):
    with pytest.raises(InputError, match="nowhere does not exist"):
        spacy_model(NAME, tmp_path / "nowhere")
    place(tmp_path / "tiny", ["model.safetensors"])
    with pytest.raises(InputError, match=r"tiny lacks config\.json"):
        hub_model(TINY, tmp_path)
    (place(tmp_path / "other/tiny", HUB_FILES) / "model.safetensors").write_text("other weights")
    with pytest.raises(InputError, match=f"is not someone/tiny@{TINY.revision}"):
        hub_model(TINY, tmp_path / "other")
    with pytest.raises(InputError, match="en, fr, it"):
        download("xx")


def test_download_fills_a_folder_that_is_enough_alone(channel, tmp_path, monkeypatch):
    monkeypatch.setattr("ontogrow.models.downloads.models_for", lambda _: catalogue.Models(NAME, TINY, TINY))
    place(tmp_path / "models/tiny", HUB_FILES)
    assert download("it", tmp_path / "models") == [tmp_path / "models" / NAME, tmp_path / "models/tiny"]
    monkeypatch.setenv("ONTOGROW_CACHE", str(tmp_path / "another machine"))
    channel.seen.clear()
    assert spacy_model(NAME, tmp_path / "models") == tmp_path / "models" / NAME
    assert not channel.seen


@pytest.fixture
def fetch_from_hub(host, tmp_path):
    """In a process of its own, because the hub's client reads its settings when it is imported."""
    script = f"""
from ontogrow.errors import DownloadError
from ontogrow.models.catalogue import HubModel
from ontogrow.models.downloads import hub_model
try:
    print((hub_model({TINY!r}) / "model.safetensors").read_text())
except DownloadError as error:
    print(error)
"""
    environment = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
    environment |= {"HF_ENDPOINT": host.url, "HF_HOME": str(tmp_path), "HF_HUB_DISABLE_XET": "1"}
    host.files = {f"/someone/tiny/resolve/{TINY.revision}/{file}": b"{}" for file in HUB_FILES}

    def fetch(**variables):
        command = [sys.executable, "-c", script]
        return subprocess.run(command, env=environment | variables, capture_output=True, text=True).stdout

    return fetch


def test_hub_files_must_have_the_pinned_hash_and_then_need_no_network(host, fetch_from_hub):
    published, weights = dict(host.files), f"/someone/tiny/resolve/{TINY.revision}/model.safetensors"
    del host.files[weights]
    assert fetch_from_hub().startswith("Cannot download the model tiny")
    host.files[weights] = b"[]"
    assert "does not have the hash" in fetch_from_hub()
    host.files = published
    assert fetch_from_hub() == "{}\n"
    assert all(path in published for path in host.seen)
    host.seen.clear()
    assert (fetch_from_hub(), host.seen) == ("{}\n", [])


def test_a_mirror_gets_the_token_that_it_asks_for(host, fetch_from_hub):
    host.token = "hf_abc"
    assert "Set HF_TOKEN" in fetch_from_hub()
    assert fetch_from_hub(HF_TOKEN="hf_abc") == "{}\n"


def test_only_one_of_many_builds_a_folder_and_a_killed_one_is_cleared(tmp_path):
    place(tmp_path / ".made.partial/model", ["half"])

    def build(_):
        with staged(tmp_path / "made") as stage:
            if stage:
                place(stage, ["whole"])
        return stage is not None

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(build, range(4))) == 1
    assert [file.name for file in (tmp_path / "made").iterdir()] == ["whole"]
