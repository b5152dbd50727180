### Dialogs that show an earlier result again.

recap-result = Last result
recap-finale = Last final standings
recap-none = No race has been run to its finish yet.
