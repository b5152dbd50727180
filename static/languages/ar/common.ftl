game-title = { $game ->
    [quarter-mile] ربع الميل
    [loop-race] سباق الحلقة
   *[other] { $game }
  }
game-blurb = { $game ->
    [quarter-mile] إحدى عشرة سيارة تتسابق بالنرد. ورقة الفائزة معك؟ الصندوق لك.
    [loop-race] لا نرد. المتصدرة أقل السيارات حركة، والمهارة في سدّ الطريق.
   *[other] لعبة سباق لوحية.
  }
game-rules = قواعد { $title }

place = { $place }
two-sentences = { $first } { $second }
list-comma = { "، " }
you = أنت
someone = شخص ما

close = إغلاق
cancel = إلغاء
done = تم
undo = تراجع
got-it = فهمت
step-less = { $label }: أقل
step-more = { $label }: أكثر

unreachable = الحلبة لا تجيب. يُرجى فحص الاتصال وإعادة المحاولة.
signed-out = انتهت جلستك. يلزم إعادة التحميل لتسجيل الدخول من جديد، ومكانك محفوظ.
tapping-blindly = رفقًا بالدواسة. لحظة انتظار، ثم اللمس.
part-missing = ضاع جزء من الصفحة في الطريق. إعادة التحميل تجلبه، ومكانك محفوظ.
language-picker = اللغة
language-missing = لم تصل تلك اللغة. يُرجى فحص الاتصال وإعادة المحاولة.

share-link = الرابط
share-qr = رمز QR للرابط
share-copy = نسخ الرابط
share-copied = نُسخ الرابط.
share-by-hand = الرابط محدد: يمكنك نسخه يدويًا.
