notice-from = サーバーの管理者より
notice-quoted = サーバーの管理者より：{ $words }
notice-restart-in =
    { $minutes ->
       *[other] 約{ $minutes }分後にサーバーを再起動します。
    }
notice-restart-now = まもなくサーバーを再起動します。
notice-nothing-lost = このページのままでOK。席も、ここまでの進行も残ります。
notice-closed-title = このルームは閉鎖されました
notice-closed = サーバーの管理者が、ルームを閉鎖して削除しました。端末や接続の問題ではありません。
notice-closed-club = オーナーかサーバーの管理者が、クラブを削除しました。端末や接続の問題ではありません。
