"""A webhook's receiver for `record`, which prints its URL.

It takes every post until the file that its argument names exists. From then on it refuses them,
and leaves the last one's body in that file.
"""

import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

refused = Path(sys.argv[1])


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["content-length"]))
        if refused.exists():
            draft = refused.with_suffix(".draft")
            draft.write_bytes(body)
            draft.replace(refused)
            self.send_response_only(503)
        else:
            self.send_response_only(204)
        self.end_headers()


server = HTTPServer(("127.0.0.1", 0), Receiver)
print(f"http://127.0.0.1:{server.server_port}/results", flush=True)
server.serve_forever()
