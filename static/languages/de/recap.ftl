recap-result = Letztes Rennen
recap-finale = Letzter Endstand
recap-none = Noch wurde kein Rennen zu Ende gefahren.
