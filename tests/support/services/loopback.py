"""An HTTP server on a free port of loopback, which serves from a thread until it is closed."""

import socket
import threading
from contextlib import suppress
from http.server import ThreadingHTTPServer


class LoopbackServer(ThreadingHTTPServer):
    """A handler finds `owner` as `self.server.owner`."""

    request_queue_size = 512

    def __init__(self, handler, owner, tls=None):
        super().__init__(("127.0.0.1", 0), handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.owner = owner
        self.url = f"http://127.0.0.1:{self.server_port}"
        self._is_open = True
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def close(self):
        self._is_open = False
        if self._thread.is_alive():
            with suppress(OSError):
                socket.create_connection(self.server_address).close()  # Wakes the thread.
            self._thread.join()
        self.server_close()

    def _serve(self):
        """`serve_forever` would poll, and make every test wait for its next poll."""
        while self._is_open:
            self.handle_request()

    def verify_request(self, *_):
        return self._is_open
