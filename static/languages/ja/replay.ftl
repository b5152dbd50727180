replay-title = リプレイ
replay-back = ルームに戻る
replay-race = レース
replay-listed = { $state ->
    [running] { $race }・{ $game }（進行中）
    [off] { $race }・{ $game }（中止）
   *[done] { $race }・{ $game }
  }

replay-caught-up = 進行中のレースに追いつきました。
replay-empty-title = リプレイはまだありません
replay-empty = レースをすると、ここで1手ずつ見返せます。
replay-to-room = ルームへ
replay-no-such-race = { $evening ->
    [0] このルームに第{ $asked }レースはありません。第{ $number }レースを表示します。
   *[other] このルームに第{ $asked }レースはありません。第{ $evening }回大会の第{ $number }レースを表示します。
  }
replay-jammed = フィルムがからまりました
replay-retry = もう一度
replay-link-opens = { $evening ->
    [0] 第{ $number }レースの{ $move }手目が開きます。
   *[other] 第{ $evening }回大会、第{ $number }レースの{ $move }手目が開きます。
  }

replay-moment = 再生位置
replay-move = { $move }手目/全{ $last }手
replay-rewind = 最初へ
replay-step-back = 1手戻る
replay-step = 1手進む
replay-pause = 一時停止
replay-play = 再生
replay-fetch = 最新の手を読み込む
replay-speed = 速度：{ $speed }倍
replay-chart = グラフ

replay-link = この場面のリンク
replay-read = 盤面を読む
replay-board = 盤面
replay-mute = ミュート

replay-keys = キー操作
replay-key-play = <b>Space</b> 再生と一時停止
replay-key-step = <b>←</b> <b>→</b> 1手ずつ、<b>Shift</b> と同時で10手ずつ
replay-key-ends = <b>Home</b> <b>End</b> 最初と最後へ
