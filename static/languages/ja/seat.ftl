rename-new = 新しい名前
rename-hint = 過去の結果やリプレイも、新しい名前になります。
rename-taken = 「{ $typed }」は使われているので、「{ $name }」になりました。

leave-title = { $who }の席を手放す？
leave-shared = この席は別の端末でも使われていて、そちらに残せます。
leave-here = この端末だけ退出
leave-or-everywhere = すべての端末で手放すこともできます。
leave-host-keeps = 席はホストの前の端末に残ります。
leave-bot-drives = このレースの残りは、CPUが代走します。
leave-unlocks = あなたが最後の1人なので、ルームのロックは解除されます。
leave-locked = ルームはロック中です。ホストが解除するまで戻れません。
leave-score-kept = この大会中、空席があるうちにこの端末で戻れば、スコアを引き継げます。
leave-join-again = 空席があれば、また参加できます。
leave-yes = 退出する
leave-yes-all = 全端末で退出
leave-carries-on = この席は、別の端末で続きます。

former-looking = 席を探しています
former-left = このルームから退出しました
former-kicked = ホストにより、退出になりました
former-revoked = その席は前の端末に戻りました
former-can-watch = 観戦はできます。
former-score = 今夜のスコアは残っています。新しい名前で入ると、最初からになります。
former-back = { $who }で戻る
former-new-seat = 新しい席につく

claim-title = これはあなた？
claim-how = 別の端末で遊んでいたなら、その席に戻れます。
claim-not-away = その席は、もう離席中ではありません。
claim-me = 私です
claim-me-label = 私です：{ $who }
claim-new = 新しく参加する
claim-asking = みんなに確認中
claim-ask =
    { $count ->
       *[other] { $names }に「はい」をタップしてもらおう。相手にも同じ番号が出ています。
    }
claim-nobody = ホストか、{ $who }と対戦した人の確認が必要ですが、まだどちらもいません。
claim-nobody-host = ここはホストの席です。{ $who }と対戦した、ホスト代理以外の人の確認が必要ですが、まだいません。
claim-turned-down = 答えは「いいえ」でした。
claim-lapsed = リクエストは無効になりました。返事がなかったか、その席の人が戻っています。
claim-granted = 席に戻りました。

vouch-question = 新しい端末にいるのは{ $who }ですか？相手の画面の番号は{ $number }です。
vouch-covered = { $who }の席に戻りたい人がいます。この画面を閉じて答えてください。
vouch-yes = はい
vouch-no = いいえ
vouch-enough = 再読み込みするまで、この確認は表示されません。

handover-question =
    { $whose ->
       *[yours] { $by }が、別の端末をあなたの席に通しました。あなたの端末ですか？
        [theirs] { $by }が、別の端末を{ $who }の席に通しました。あなたの端末ですか？
    }
handover-me = 私です
handover-undo = 取り戻す
handover-undone = 席を取り戻しました。
