recap-result = 前回の結果
recap-finale = 前回の最終順位
recap-none = 最後まで走ったレースは、まだありません。
