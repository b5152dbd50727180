"""The image's health check: it succeeds if the server in this container can take a command."""

import os
import sys
from http.client import HTTPConnection

# Not urllib, which would go through any HTTP_PROXY that the container is given.
server = HTTPConnection("127.0.0.1", int(os.environ.get("SPEEDWAY_PORT") or 8000), timeout=6)
try:
    server.request("GET", "/healthz")
    answer = server.getresponse()
except OSError as error:
    sys.exit(f"The server does not answer: {error}")
print(answer.read().decode())
sys.exit(answer.status != 200)
