### Why the server said no. An English page shows the refusal's own `message`, and never fetches these.

refused-not-host = Only the host can do that.
