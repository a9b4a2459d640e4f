"""A local stand-in for the servers that publish vectors."""

import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Publisher(ThreadingHTTPServer):
    content, tag, kind, status = b"", '"one"', "application/zip", 200
    honours_ranges = True
    stop_after = None  # bytes, after which the connection is held until `released`, and then dropped

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.released = [], threading.Event()
        self.address = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, size = self.server, len(self.server.content)
        server.requests.append((self.path, self.headers["Range"]))
        asked = re.fullmatch(r"bytes=(\d+)-", self.headers["Range"] or "")
        resumes = asked and server.honours_ranges and self.headers["If-Range"] in (None, server.tag)
        start = int(asked[1]) if resumes else 0
        self.send_response(416 if resumes and start >= size else 206 if resumes else server.status)
        headers = {"ETag": server.tag, "Content-Type": server.kind, "Content-Length": max(0, size - start)}
        for name, value in (
            headers | ({"Content-Range": f"bytes {start}-{size - 1}/{size}"} if resumes else {})
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(server.content[start : (stop := server.stop_after)])
            if stop:
                server.released.wait(60)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(tls=None):
    with Publisher(tls) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()
