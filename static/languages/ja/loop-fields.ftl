lr-direction = 向き
lr-counterclockwise = 反時計回り
lr-clockwise = 時計回り

lr-ready-club-circuit = クラブコース
lr-ready-chicane = シケイン
lr-ready-needles-eye = 針の穴
lr-ready-road-works = 道路工事
lr-ready-barrel-run = ドラム缶通り
lr-ready-go-karts = ゴーカート
lr-ready-grand-prix = グランプリ

lr-file-load = 読み込む
lr-file-huge = コースにしては大きすぎるファイルです。コースは数行のテキストです。
lr-file-unsent = ファイルを送れませんでした。接続を確認して、もう一度お試しください。
refused-field-empty = ファイルが空です。
refused-field-heading = コースのファイルではありません。1行目は「{ $heading }」にしてください。
refused-field-no-rows = ファイルに列の数がありません。途中で切れていませんか？
refused-field-no-lanes = ファイルにレーンの数がありません。途中で切れていませんか？
refused-field-other = { $kind ->
    [pdf] このファイルはPDFです。
    [zip] このファイルはZIPかオフィス文書です。
    [gzip] これは圧縮ファイルです。
    [picture] このファイルは画像です。
    [rtf] このファイルはリッチテキストです。
    [json] このファイルはJSONです（ルームのログかもしれません）。
    [markup] このファイルはウェブページか図形です。
   *[binary] このファイルはテキストではありません。
  }コースのファイルは、「保存」で書き出されるプレーンテキストです。
refused-field-large = ファイルが{ $kib } KiBを超えています。コースにしては大きすぎます。
refused-field-long = コースにしては、ファイルの行数が多すぎます。
refused-field-line = { $line }行目：「{ $text }」は、{ $names }、blockのどれかとコロンで始めてください。
refused-field-block = { $line }行目：障害物は「{ $example }」のように書きます。
refused-field-twice = { $line }行目：「{ $name }」が2回指定されています。
refused-field-number = { $line }行目：設定「{ $name }」は{ $low }～{ $high }の整数にしてください。
refused-field-choice = { $line }行目：設定「{ $name }」は{ $choices }のどれかにしてください。
