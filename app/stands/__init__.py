"""A live room's stands: stored first, then told, like its log, but apart from it.

requests, orders, line   what fans and the host ask
live                     one room's stands in memory
tannoy                   telling the sockets, in batches
till                     deciding a batch, and storing it behind the fence
"""
