import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.fixture
def pantry(tmp_path):
    path = tmp_path / "pantry.ttl"
    path.write_text("".join(f'<urn:item:{n}> <urn:name> "item {n}" .\n' for n in range(300)))
    return path


@pytest.fixture
def stub():
    """Starts loopback servers. Each lists its `requests`, and answers with `respond(headers, body)`."""
    servers = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.server.requests.append((self.headers, body))
            status, headers, content = self.server.respond(self.headers, body)
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(content)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST

        def log_message(self, *_):
            pass

    def start(respond):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.respond, server.requests = respond, []
        server.url = f"http://127.0.0.1:{server.server_port}/sparql"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def other_store(stub):
    """An endpoint that answers every query with one empty row."""
    row = b'{"head": {"vars": []}, "results": {"bindings": [{}]}}'
    return stub(lambda *_: (200, {"Content-Type": "application/sparql-results+json"}, row))
