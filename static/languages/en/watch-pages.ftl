### The frames of the TV's page and the replay's: their titles, and what a screen reader calls their parts.

page-tv-title = On the big screen at Schmorter Speedway
page-tv-rail = Joining in
page-replay-title = A replay at Schmorter Speedway
page-replay-controls = Controls
page-replay-side = Chart and tools
