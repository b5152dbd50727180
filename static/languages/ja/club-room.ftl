club-office = クラブ
club-members = メンバー
club-former = 元メンバー
club-owner = オーナー
club-steward = 幹事

club-join-about =
    { $count ->
       *[other] メンバー{ $count }人のレースクラブ、シーズン{ $season }を開催中
    }
club-join-pick = メンバーなら、自分の名前をタップしよう。
club-join-new = はじめての人は
club-join-connected = { $who }は別の端末で接続中です。その端末でメニューを開き、「別の端末に移る」をタップしてください。
club-join-full = 満席です。今クラブに入っておけば、席が空きしだい走れます。

club-here = 今夜の顔ぶれ
club-bench = ベンチ
club-bench-why =
    { $why ->
        [out] 欠場中
        [missing] 到着待ち
       *[full] 空席待ち
    }
club-sit-out = 欠場にする
club-deal-in = 出場にする
club-deal-in-who = { $who }を出場にする
club-come-in = 出場する
club-start-without =
    { $more ->
        [0]
            { $count ->
               *[other] { $names }抜きで始めます。
            }
       *[other] { $names }ほか{ $more }人抜きで始めます。
    }
club-strip-out = あなたは欠場中です。
club-strip-last-race = このレースのあとは欠場します。
club-strip-full = 満席です。席が空きしだい走れます。
club-told-in = { $who }が出場します。
club-told-out = { $who }は欠場します。

club-link = 自分専用リンク
club-link-about = どのスマホからでも、だれの確認もなしで自分の席に戻れるリンクです。無効にするまで使えます。
club-link-standing = すでに作成済みです。再表示はできません。作り直すと、前のリンクは使えなくなります。
club-link-make = リンクを作る
club-link-replace = リンクを作り直す
club-link-keep = 表示は今回だけです。人に見られない場所に保存してください。開いた人はだれでも、{ $who }として走れます。
club-link-revoke = リンクを無効にする
club-link-revoke-theirs = 専用リンクを無効にする
club-link-revoke-sure = { $who }のリンクを無効にする？
club-link-revoke-means = すぐに使えなくなります。
club-link-sign-out = 端末もログアウトさせる
club-link-sign-out-hint = このリンクで入った端末は、すべて席を使えなくなります。
club-link-revoked = そのリンクは使えなくなりました。

club-leave-title = { $who }はクラブを退会する？
club-leave-no-need = 今日は帰るだけ？ページを閉じればOK。次回も席は残っています。
club-leave-means = 退会しても結果は順位表に残りますが、入り直すと別のメンバーとして最初からになります。
club-leave-owner = クラブは幹事が、いなければ最古参のメンバーが引き継ぎます。
club-leave = 退会する
club-remove-sure = { $who }を退会させる？
club-remove-means = 席はなくなりますが、結果は順位表に残ります。
club-remove-forget = 名前も消す
club-remove-forget-hint = 結果は、名前なしで残ります。

club-merge = 別のメンバーと統合
club-merge-title = { $who }を統合
club-merge-how = 同じ人が二重に登録されていますか？{ $who }が本当はだれなのかを選んでください。選んだほうの名前が残ります。
club-merge-sure = { $who }を{ $into }に統合する？
club-merge-means = { $who }の結果と端末を、{ $into }が引き継ぎます。両方が出場した大会は、よいほうの結果が残ります。元には戻せません。
club-merge-yes = 統合する
club-merged = { $who }を{ $into }に統合しました。

club-strike = 大会を無効にする
club-strike-means = 無効にした大会は、順位表にも歴代記録にも数えません。あとで元に戻せます。
club-strike-none = 今シーズンの大会はまだありません。
club-strike-yes = 無効にする
club-strike-undo = 元に戻す
club-end-season = シーズンを終了
club-end-season-sure = シーズン{ $season }を終了する？
club-end-season-tonight = 今の大会も終了し、集計に入ります。
club-end-season-means = 首位の人が歴代チャンピオンに載り、次のシーズンはまっさらな順位表で始まります。元には戻せません。

club-take-charge = ホストになる
club-steward-name = 幹事をまかせる
club-steward-unname = 幹事から外す
club-steward-named = { $who }が幹事になりました。あなたがいなくても大会を進行できます。
club-steward-unnamed = { $who }を幹事から外しました。
club-told-steward = あなたは幹事になりました。ホストがいないときに大会を進行できます。
club-hand-over = クラブをゆずる
club-hand-over-sure = { $who }にクラブをゆずる？
club-hand-over-means = { $who }がオーナーに、あなたは幹事になります。元に戻せるのは、新しいオーナーだけです。
club-told-owner = あなたがこのクラブのオーナーになりました。

club-delete = クラブを削除
club-delete-sure = 「{ $name }」を削除する？
club-delete-means = 全員分のメンバー情報、結果、リプレイ、チャットがすべて消え、リンクも使えなくなります。元には戻せません。
club-delete-type = 確認のため、クラブ名を入力
club-delete-mismatch = 名前が違います。削除するには「{ $name }」と入力してください。
club-delete-yes = 完全に削除
