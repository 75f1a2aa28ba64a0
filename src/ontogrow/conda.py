"""Fetches one package from conda-forge, which carries spaCy's pipelines and pandoc with their checksums."""

import asyncio
import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import rattler
from rattler.package_streaming import download_to_writer, extract
from tqdm import tqdm

_PATIENCE = 60  # Seconds without a byte. The client's own limit is on a whole transfer, however lively.


def fetch_package(spec: str, scratch: Path, *, native: bool = False) -> Path:
    """Unpacks the newest package that matches `spec` under `scratch`, and returns its folder.

    A `native` package is one that is built for this kind of machine.
    """
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:  # As in a notebook, whose thread cannot run a second loop.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(fetch_package, spec, scratch, native=native).result()
    platform = rattler.Subdir.current() if native else rattler.Subdir("noarch")
    archive, folder = asyncio.run(_download(spec, platform, scratch)), scratch / "package"
    extract(archive, folder)
    return folder


async def _download(spec: str, platform: rattler.Subdir, scratch: Path) -> Path:
    channel = os.environ.get("ONTOGROW_CONDA_CHANNEL", "conda-forge")
    client = rattler.Client()
    query = rattler.Gateway(scratch / "index", client=client).query([channel], [platform], [spec], False)
    records = [record for found in await asyncio.wait_for(query, 2 * _PATIENCE) for record in found]
    if not records:
        raise LookupError(f"{channel} has no {spec}")
    record = max(records, key=lambda each: (each.version, each.build_number, each.file_name))
    archive = scratch / Path(record.file_name).name
    with (
        archive.open("wb") as file,
        tqdm.wrapattr(file, "write", total=record.size, disable=None, leave=False) as writer,
    ):
        transfer = asyncio.create_task(download_to_writer(client, record.url, writer))
        while not transfer.done():
            received = file.tell()
            await asyncio.wait([transfer], timeout=_PATIENCE)
            if not transfer.done() and file.tell() == received:
                raise TimeoutError("the transfer stalled")
        transfer.result()
    with archive.open("rb") as written:
        if hashlib.file_digest(written, "sha256").digest() != record.sha256:
            raise ValueError("the file does not match its checksum")
    return archive
