### What a newcomer sees when the host of the room lets each person in by hand, like a doorkeeper.

# A heading.
door-waiting = You are at the door
# $name is the name that the reader has just typed, and $host is the host's.
door-waiting-for = Waiting for { $host } to let you in as { $name }.
door-keep-open = Keep this page open. It moves on by itself.
# A heading, for someone who was turned away or removed.
door-shut = The host is keeping you out
door-can-watch = You cannot join in, but you can still watch.
door-ask-again = Ask the host again
