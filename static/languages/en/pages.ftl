### What the server writes into its pages.

too-old-title = This browser is too old to race
