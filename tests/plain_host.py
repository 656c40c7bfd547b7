"""A plain web host: it serves a folder under a path, or else its 404.html, and counts the bytes."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PATH = "/club/powderhorn/"


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.path.startswith(PATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(PATH[:-1])
        return super().do_GET()

    @property
    def error_message_format(self):
        return Path(self.directory, "404.html").read_text("utf-8").replace("%", "%%")

    def send_header(self, keyword, value):
        self.server.sent += int(value) if keyword == "Content-Length" else 0
        super().send_header(keyword, value)

    def log_message(self, *_words):
        pass


class PlainHost(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.asked, self.sent = [], 0
        self.address = f"http://127.0.0.1:{self.server_port}{PATH}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()
