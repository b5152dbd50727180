recap-result = Último resultado
recap-finale = Última classificação final
recap-none = Nenhuma corrida chegou ao fim ainda.
