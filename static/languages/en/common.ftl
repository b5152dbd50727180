### What every page's script may say.

language-picker = Language
language-missing = That language did not arrive. Check your connection and try again.
