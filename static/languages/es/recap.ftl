recap-result = Último resultado
recap-finale = Última clasificación final
recap-none = Aún no ha terminado ninguna carrera.
