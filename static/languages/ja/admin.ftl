op-page-title = 管理者 · Schmorter Speedway
op-title = 管理者ページ
op-password = 管理者パスワード
op-sign-in = ログイン
op-sign-out = ログアウト
op-stale = 表示が最新でない可能性があります。

op-on-now = 接続中
op-count-players = プレイヤー
op-count-spectators = 観戦者
op-count-races = レース
op-count-rooms = ルーム
op-server = サーバー
op-version = バージョン{ $version }
op-started = 起動は{ $ago }です。
op-server-line =
    { $people ->
       *[other] バージョン{ $version }、起動は{ $ago }、{ $people }人が接続中。
    }
op-no-redis = Redisとの接続が切れています。遅くなりますが、プレイは続けられます。
op-storage = ストレージ
op-health-ok = 正常
op-health-down = 操作を保存できません。ディスクかデータベースを確認してください。
op-health-lost = データベースファイルがありません。元に戻すか、バックアップから復元してください。
op-health-damaged = データベースが壊れています。対処法はサーバーのログにあります。
op-database = { $kind }のデータ量は{ $size }です。
op-stored =
    { $rooms ->
       *[other] 保存中のルームは{ $rooms }件（上限{ $most }件）です。
    }
op-free = ディスクの空きは{ $free }です。
op-free-low = ディスクの空きが{ $free }しかありません。
op-free-unknown = PostgreSQLの空き容量は取得できません。

op-backups = バックアップ
op-download = バックアップを保存
op-downloading = バックアップ中…
op-downloaded = バックアップをダウンロードしました。
op-download-private = この先の出目を計算できるので、人には渡さないでください。
op-unscheduled = 定期バックアップはオフです。オンにするには、{ $flag }を付けてサーバーを起動してください。
op-schedule =
    { $hours ->
       *[other] { $hours }時間ごとに{ $folder }へバックアップします。
    }
op-rotation =
    { $keep ->
       *[other] 最新の{ $keep }件を残します。
    }
op-last-backup = 前回のバックアップは{ $ago }、サイズは{ $size }です。
op-no-backup-yet = バックアップはまだありません。
op-backup-failed = バックアップに失敗しました（{ $ago }）。自動で再試行します。

op-notice = 全ルームへのお知らせ
op-notice-restart = 再起動の予告
op-notice-no-restart = 再起動なし
op-notice-minutes =
    { $minutes ->
       *[other] { $minutes }分後
    }
op-notice-text = メッセージ（任意）
op-notice-hint = 再起動の予告は読む人の言語で、メッセージは入力したまま表示されます。再起動そのものは手動で行ってください。
op-notice-empty = 再起動の予告を選ぶか、メッセージを入力してください。
op-notice-send = 全ルームに送信
op-notice-sent = すべての画面にお知らせを出しました。
op-notice-showing = 全ルームに表示中：
op-notice-withdraw = 取り下げる

op-rooms = ルーム
op-search = コード、リンク、名前
op-show-on = 接続中
op-show-all = すべて
op-none-on = 今はだれも接続していません。
op-none-stored = ルームはありません。
op-none-found = そのコードや名前のルームはありません。
op-still-reading = 古いルームを読み込み中です。名前の検索では、見つからないことがあります。
op-found =
    { $rooms ->
       *[other] { $rooms }件のルームを表示しています。
    }
op-club = クラブ：{ $club }
op-phase =
    { $phase ->
        [lobby] 開始前
        [playing] プレイ中
       *[finished] 終了
    }
op-damaged = このルームは壊れているか、より新しいバージョンのものです。
op-last-move = 最終操作：{ $ago }
op-watching =
    { $spectators ->
       *[other] 観戦{ $spectators }人
    }
op-seat-on = （接続中）
op-seat-bot = （CPU）
op-more-seats =
    { $count ->
       *[other] ほか{ $count }人
    }
op-watch = 観戦
op-close = 閉鎖して削除
op-watch-room = 観戦：ルーム{ $code }
op-close-room = 閉鎖して削除：ルーム{ $code }
op-close-title = ルーム{ $code }を閉鎖する？
op-close-warning = 中にいる全員に通知し、レース、結果、チャットを完全に削除します。バックアップからしか復元できません。
op-close-club = これはクラブ「{ $club }」です。全シーズンの結果も消えます。
op-closed = ルーム{ $code }を閉鎖して削除しました。
op-pages = ルーム一覧のページ
op-page = { $page }ページ目
op-previous = 前へ
op-next = 次へ
