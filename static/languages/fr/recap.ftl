recap-result = Dernier résultat
recap-finale = Dernier classement final
recap-none = Aucune course n’est encore allée à son terme.
