### Japanese: what it says of itself, and its glossary.
###
### Style
### Notices and rules are in friendly です・ます, with ～しよう for prompts. Labels are bare nouns or plain verbs.
### Commentary is a lively announcer's plain style. Names take no honorific, since one may be a car, a team or a bot.
### Punctuation is full-width, figures are half-width, and no space stands beside a figure or a name.
### Schmorter Speedway, Paul and Brian stay in Latin letters, as the boards draw them.
###
### The room
### room ルーム · seat 席 · host ホスト · bot CPU（よわい・ふつう・つよい） · device 端末 · queue 順番待ち
### evening 大会 · race 2 第2レース · standings 順位 · the tower 実況席 · race caller 実況ボイス · TV テレビ
### watch 観戦 · the stands 観客席 · fan ファン · pick 予想 · ruling 裁定 · board (the position) 盤面
### race night レースナイト · bet ベット, 賭ける · stake 賭け金 · pool プール · runner 出走車 · door 入口
### seal 封印 · secret シード · draw 抽選 · log ログ
###
### Clubs and the server
### club クラブ · member メンバー · owner オーナー · steward 幹事 · leave the club 退会 · merge 統合
### season シーズン · the table 順位表 · its points ポイント, pt (a game's are 点) · win 優勝 · champion チャンピオン
### results 結果 · honours board 歴代チャンピオン · records 歴代記録 · form 調子 · head to head 対戦成績
### sit out 欠場 · deal in 出場 · not racing ベンチ · private link 専用リンク · revoke, strike out 無効にする
### operator 管理者 · notice お知らせ · backup バックアップ · restart (a server) 再起動 · close a room 閉鎖
###
### Quarter Mile: ゼロヨン, the Japanese name of the quarter-mile drag race
### schmorter シュモーター (コイン where English gives a bare sum) · Money マネー · pot ポット
### purse 所持金 · stake 元手 · net 収支 · car 7 7号車 · lane レーン · step マス · board ボード
### dice サイコロ · speeder 違反車 · ticket キップ · fine 罰金 · green light 青信号 · discarded card 捨て札
### trade 交換 · offer 提案 · lend 貸す · lemon ポンコツ · DWI 飲酒運転 · bump 台ゆらし · strike 警告
### flat tire パンク · tow truck レッカー車 · Ghost Racer ゴーストレーサー · undercover cop 覆面警官
###
### Loop Race: ループレース
### field コース · row 列 · lane レーン · spot, step マス · lap 周 · the line ライン · grid グリッド
### turn ターン · move 手 · blocking ブロック · boxed in 立ち往生 · box in 閉じこめる · restart やり直し
### road block 障害物 · barrier バリケード · cone コーン · barrel ドラム缶 · takeback 待った · coach コーチ

language-name = 日本語
language-direction = ltr
language-locale = ja-JP
