"""The speed benchmark. `docs/performance.md` says how to run it, and what it found."""
