"""Each reader's own language: the catalogue of messages, and which of its languages a request gets."""
