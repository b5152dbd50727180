"""The stands: fans, their purses and the tote. They follow a room, and are no part of its log.

state       what is stored
fans        signing up, the door, and the line for a seat
tote        slips, loans and payouts
following   bringing the stands up to date with the room
view        what everyone sees, and what each fan does
"""
