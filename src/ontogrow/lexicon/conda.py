"""Fetches one package from conda-forge, which carries spaCy's pipelines with their checksums."""

import hashlib
import os
import shutil
from pathlib import Path

import rattler
from rattler.package_streaming import download_to_writer, extract, extract_tar_bz2
from tqdm import tqdm


async def fetch_package(spec: str, scratch: Path) -> Path:
    """Unpacks the newest package that matches `spec` under `scratch`, and returns its folder."""
    channel = os.environ.get("ONTOGROW_CONDA_CHANNEL", "conda-forge")
    client = rattler.Client(timeout=60)
    gateway = rattler.Gateway(cache_dir=scratch / "index", client=client)
    found = await gateway.query([channel], ["noarch"], [spec], recursive=False)
    records = [record for records in found for record in records]
    if not records:
        raise LookupError(f"{channel} has no {spec}")
    record = max(records, key=lambda each: (each.version, each.build_number, each.file_name))
    archive, folder = scratch / record.file_name, scratch / "package"
    with archive.open("wb") as file, tqdm.wrapattr(file, "write", total=record.size, leave=False) as writer:
        await download_to_writer(client, record.url, writer)
    with archive.open("rb") as written:
        if hashlib.file_digest(written, "sha256").digest() != record.sha256:
            raise ValueError("the file does not match its checksum")
    shutil.rmtree(folder, ignore_errors=True)
    (extract if archive.suffix == ".conda" else extract_tar_bz2)(archive, folder)
    return folder
