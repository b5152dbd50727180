feed-title = من البرج
feed-empty = البرج يراقب.
told-arrival =
    .a = سيارة { $who } تصل إلى خط الانطلاق.
    .b = سيارة { $who } تصل، والدخان تحت السيطرة.
    .c = سيارة { $who } تصل، وقد استعملت الإشارة. حدث نادر.
told-queued = { $who } في طابور المقاعد.
told-late = { $who } معنا، والمشاركة من السباق التالي.
told-seated = مقعد شاغر يذهب إلى { $who }.
told-next-drivers = { $count ->
   *[other] التالون في القيادة: { $drivers }.
  }
told-kicked = العلم الأسود يُرفع في وجه { $who }.
told-left = سيارة { $who } تتجه إلى المخرج.
told-back = أهلًا بعودة { $who }.
told-back-queued = أهلًا بعودة { $who }، إلى الطابور.
told-renamed = تغيّر اسم { $before } إلى { $name }.
told-host = الاستضافة الآن بيد { $who }.
told-locked = أُقفلت الغرفة.
told-unlocked = فُتحت الغرفة من جديد.
told-paused = سيارة الأمان: توقفت المؤقّتات والروبوتات.
told-resumed = خرجت سيارة الأمان. يُستأنف السباق.
told-stand-in = روبوت يتسلم المقود عن { $who }.
told-stand-in-over = عاد المقود إلى { $who }.
told-auto-roll = سيارة { $who } تشغّل مثبّت السرعة.
told-auto-roll-over = سيارة { $who } تطفئ مثبّت السرعة.
told-pass = رابط من { $by } إلى مقعد { $who }.
told-pass-used = { $who } معنا من جهاز آخر.
told-handed-back = عودة { $who } من جهاز جديد، بإذن من { $by }.
told-taken-back = عاد مقعد { $who } إلى جهازه السابق.
told-chat = { $who }: { $text }
told-game = التالي: { $title }.
told-undone = الحكّام يلغون آخر رمية.
told-host-played = لُعب دور { $who } بيد المضيف.
told-clock-played = لعب المؤقّت نيابة عن { $who }.
told-evening-won = { $count ->
   *[other] السهرة من نصيب { $winners }.
  }
told-evening-over = انتهت السهرة.

trouble-stalled = لا يستطيع الخادم تسلّم نقلتك الآن. ستُسجَّل في أقرب فرصة.
trouble-offline = وقفة صيانة: نعيد الاتصال…
trouble-blocked = الخادم يجيب، لكن اتصاله المباشر لا. الأرجح أن خادمًا وكيلًا لا يمرر ترقيات WebSocket: يُرجى إبلاغ إدارة الخادم.
trouble-gone = أخذت شاحنة القطر هذه الغرفة.
trouble-start-another = إنشاء غيرها
trouble-reload = إعادة التحميل

warming-up = جارٍ تسخين المحرك
stands-label = المدرجات

progress-lobby = الردهة
progress-finished = انتهت
race-name = السباق { $race }
race-name-evening = السباق { $race } من السهرة { $evening }
progress-race-of = سباق { $race } من { $races }
progress-raced = بعد { $count ->
    [one] سباق واحد
    [two] سباقين
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  }
progress-raced-of = { $count ->
   *[other] اكتمل { $count } من { $races }
  }

time-left = الوقت المتبقي
time-left-minutes = { $minutes }د

badge-host = المضيف
badge-bot = { $level ->
    [easy] روبوت سهل
    [hard] روبوت صعب
   *[normal] روبوت
  }
badge-sits-out = إدارة فقط
badge-left = مغادرة
badge-away = غياب
badge-stand-in = روبوت بديل
badge-waiting = السباق التالي
badge-auto-roll = رمي تلقائي
seat-yours = (أنت)
seat-here = (هنا)
seat-away = غياب:

primer-title = طريقة اللعب
podium = منصة التتويج
options = الخيارات
next-race = السباق التالي
final-standings = الترتيب النهائي
next-race-soon = السباق التالي يبدأ قريبًا
waiting-for-any-host = الاستضافة لأول من يأخذ مقعدًا
waiting-for-host = بانتظار إشارة البدء من { $host }
end-evening = إنهاء السهرة
end-evening-short = إنهاء
end-evening-sure = إنهاء السهرة؟
end-evening-final = يصبح الترتيب نهائيًا.
end-evening-calls-off = يُلغى هذا السباق، ويصبح الترتيب نهائيًا.

replaced = { $game ->
    [quarter-mile] استُبدلت لوحتك.
    [loop-race] استُبدلت حلبتك.
   *[other] استُبدلت إعداداتك.
  }
replaced-how = زر «تراجع» يعيدها.
replaced-undo = { $game ->
    [quarter-mile] يعيد لوحتك.
    [loop-race] يعيد حلبتك.
   *[other] يعيد إعداداتك.
  }

chart-start = البداية
chart-off = ملغى
chart-summary = { $title }. في النهاية: { $values }.

fair-check-dice = فحص النرد
fair-check-draw = فحص القرعة

bets-open = حان وقت الرهان
bets-first = يبدأ السباق عند إغلاق الرهان.
