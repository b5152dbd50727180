"""Live rooms: one command at a time, stored first, then told to everyone.

The map, from the top down. A part imports only from those below it, which import-linter checks.

    upkeep          caretaker
    import          room_file, rehearsal
    what is asked   directory, requests, devices, picks, chat, history, reviews
    one room        live
    who is here     asks, crowd, presence, gossip, updates, changes, audience
    time            timers, services, thinking, study
    the log         journal, ledger, milestones, allowance
    words           messages, codec, stands_codec, codes, lengths, breath
"""
