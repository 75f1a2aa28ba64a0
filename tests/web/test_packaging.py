import re
import subprocess
import sys
import zipfile

STATIC = "ontogrow/web/static/"


def test_the_wheel_holds_each_library_that_the_pages_name_with_its_licence(root, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(command, cwd=root, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        files = {name.removeprefix(STATIC) for name in wheel.namelist() if name.startswith(STATIC)}
        ours = "".join(wheel.read(STATIC + name).decode() for name in files if not name.startswith("vendor/"))
    named = set(re.findall(r"vendor/[\w./-]+", ours))
    assert named
    assert named | {f"{name.rpartition('/')[0]}/LICENSE" for name in named} <= files
