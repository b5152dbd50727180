"""The server: it keeps time, stores records and tells everyone. The rules are in `engine`."""
