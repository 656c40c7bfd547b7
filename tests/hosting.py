"""A real `powderhorn serve` on loopback that can be killed, and a cable to it that can be cut."""

import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import powderhorn


class Server:
    program = ("-m", "powderhorn")

    def __init__(self, folder, *flags):
        self.flags = ["--data", str(folder), "--no-browser", *flags]
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.kill()

    def start(self):
        """On the port that it had before, if any."""
        command = [sys.executable, *self.program, "serve", "--port", str(self.port), *self.flags]
        env = {**os.environ, "PYTHONPATH": str(Path(powderhorn.__file__).parents[1]), "POWDERHORN_LANGUAGE": "en"}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)
        self.owners_link, self.address = re.search(r"((http://\S+:\d+)\S*)", self.process.stdout.readline()).groups()
        self.port = int(self.address.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()


class SeededServer(Server):
    def __init__(self, folder, seed):
        super().__init__(folder)
        self.program = (Path(__file__).with_name("seeding.py"), seed)


class Cable:
    """Passes bytes between a port of its own and the server's."""

    def __init__(self, port):
        self.port = port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.ends = []
        self.whole = True
        self.lock = threading.Lock()  # or a connection that is being made would outlast a cut

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.cut()
        self._close(self.listener)

    def cut(self):
        with self.lock:
            self.whole = False
            while self.ends:
                self._close(self.ends.pop())

    def mend(self):
        self.whole = True

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                with self.lock:
                    self._join(near)

    def _join(self, near):
        try:
            if not self.whole:
                raise ConnectionError
            far = socket.create_connection(("127.0.0.1", self.port))
        except OSError:
            self._close(near)
            return
        self.ends += [near, far]
        for source, sink in [(near, far), (far, near)]:
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._pass, args=(source, sink), daemon=True).start()

    def _pass(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
        self._close(sink)

    @staticmethod
    def _close(end):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
