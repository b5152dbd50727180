### What this language says of itself, and the terms that its messages share.

language-name = English
language-direction = ltr
# Whose rules write the numbers, lists and dates.
language-locale = en-GB
