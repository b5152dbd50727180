page-tv-title = Schmorter Speedwayを大画面で
page-tv-rail = 参加方法
page-replay-title = Schmorter Speedwayのリプレイ
page-replay-controls = 再生操作
page-replay-side = グラフとツール
