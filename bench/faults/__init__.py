"""What faults and long use do to real servers. Linux only; `docs/hosting.md` has the commands."""
