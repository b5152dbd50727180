"""The image's health check: it succeeds if the server in this container can take a command."""

import os
import sys
from http.client import HTTPConnection


def setting(name):
    return os.environ.get(f"SPEEDWAY_{name}", "").strip().strip("\"'").strip()


# Kubernetes may have put a Service's address in place of the port. The server ignores that too.
port = int(setting("PORT")) if setting("PORT").isdecimal() else 8000
host = "127.0.0.1" if setting("HOST") in ("", "0.0.0.0", "::") else setting("HOST")
# Not urllib, which would go through any HTTP_PROXY that the container is given.
server = HTTPConnection(host, port, timeout=6)
try:
    server.request("GET", "/healthz")
    answer = server.getresponse()
except OSError as error:
    sys.exit(f"The server does not answer: {error}")
print(answer.read().decode())
sys.exit(answer.status != 200)
