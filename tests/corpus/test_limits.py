import gzip
import subprocess
import sys
import zipfile
import zlib

import pytest

from ontogrow.corpus.files import MAX_NESTING, MAX_TEXT, MB

READ_UNDER_CAPS = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (200 << 20, 200 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from ontogrow.corpus.reading import list_files, read
for source in list_files(sys.argv[1:]):
    for result in read(source):
        print(result.name, result.cause, sep="\\t")
"""


def save_docx(path, blocks):
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file,
        file.open("word/document.xml", "w") as part,
    ):
        part.writelines(blocks)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_files_past_a_limit_are_refused_under_caps_on_memory_and_time(tmp_path, save, make_pdf):
    block = b" " * MB
    for name in ("bomb.txt.gz", "bomb.jsonl.gz"):
        save(name, gzip.compress(block) * 1000)
    packer = zlib.compressobj()
    packed = [packer.compress(block) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)]
    save("bomb.pdf", make_pdf([packed[0] + packed[1] * 1000]))
    save_docx(tmp_path / "bomb.docx", [block] * 70)
    save_docx(tmp_path / "deep.docx", [b"<a>" * 1_000_000])
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    save_docx(
        tmp_path / "entities.docx", [f'<!DOCTYPE p [<!ENTITY e0 "ha">{entities}]><p>&e12;</p>'.encode()]
    )
    save("deep.html", "<div>" * 1_000_000)
    save("line.jsonl", b"a" * (65 * MB))
    with (tmp_path / "large.txt").open("wb") as file:
        file.truncate(MAX_TEXT + 1)

    run = subprocess.run([sys.executable, "-c", READ_UNDER_CAPS, tmp_path], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    causes = dict(line.split("\t") for line in run.stdout.splitlines())
    expected = {
        "bomb": "200 times its size",
        "deep": f"nested deeper than the limit of {MAX_NESTING}",
        "entities": "XML entities",
        "line": "line 1 is longer than the limit of 64 MB",
        "large": "limit of 256 MB",
    }
    assert len(causes) == 9
    for name, cause in causes.items():
        assert expected[name.partition(".")[0]] in cause


def test_nesting_within_the_limit_is_read(text_of):
    assert text_of("a.html", "<div>" * (MAX_NESTING - 1) + "Chop the onions.") == "Chop the onions."
