import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from ontogrow.user_cache import cache_dir


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOGROW_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def forget_results(tmp_path_factory, monkeypatch):
    """Each call switches to a cache with the models but none of their results."""
    usual = cache_dir()

    def forget():
        cache = tmp_path_factory.mktemp("cache")
        for name in ("models", "converted"):
            (usual / name).mkdir(parents=True, exist_ok=True)
            (cache / name).symlink_to(usual / name)
        monkeypatch.setenv("ONTOGROW_CACHE", str(cache))

    return forget


class Files(BaseHTTPRequestHandler):
    """Serves `server.files`. Of a path in `server.cut`, it sends half and hangs up."""

    def do_HEAD(self):
        self.server.seen.append(self.path)
        body = self.server.files.get(self.path)
        refused = self.server.token and self.headers["Authorization"] != f"Bearer {self.server.token}"
        self.send_response(401 if refused else 404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(body or b"").hexdigest()}"')
        self.end_headers()
        return body or b""

    def do_GET(self):
        body = self.do_HEAD()
        self.wfile.write(body[: len(body) // 2] if self.path in self.server.cut else body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host():
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.files, server.cut, server.seen, server.token = {}, set(), [], None
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
