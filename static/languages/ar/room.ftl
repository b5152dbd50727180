home-link = رئيسية Schmorter Speedway
top-room = الغرفة
rules = القواعد
menu = القائمة
mute = كتم
unmute = إلغاء الكتم
crowd-count = { $count ->
   *[other] المشاهدون: { $count }
  }
notices = التنبيهات

attention = { $call ->
   *[yours] دورك
    [theirs] دور { $who }
    [seat] لديك مقعد
  }
attention-said = { $call ->
   *[yours] حان دورك.
    [theirs] حان دور { $who }.
    [seat] صار لديك مقعد.
  }

join-invites = دعوة إلى السباق من { $host }
join-drivers = { $count ->
    [one] سائق واحد
    [two] سائقان
    [few] { $count } سائقين
    [many] { $count } سائقًا
   *[other] { $count } سائق
  } في الغرفة { $code }
join-locked = الغرفة مقفلة بقرار من المضيف. يمكنك المشاهدة.
join-full = كل المقاعد مشغولة. يمكنك المشاهدة.
join-full-queue = كل المقاعد مشغولة. الانضمام يضعك في الطابور لأول مقعد يشغر.
join-racing = هناك سباق جارٍ. الانضمام الآن يدخلك في التالي.
join-your-name = اسمك
join-their-name = الاسم
join = انضمام
join-add = إضافة
join-watch = مشاهدة فقط
join-have-seat = لديّ مقعد بالفعل
take-seat = أخذ مقعد
add-player = إضافة لاعب هنا
numbered = هنا اسم يشبه { $typed }، فاسمك { $name }.
numbered-ghost = هذا اسم المتسابق الشبح، فاسمك { $name }.
numbered-keep = إبقاء الاسم
numbered-change = تغيير

lobby-tonight = سباق الليلة
lobby-set-up = إعدادات المضيف
lobby-all-options = كل الخيارات
lobby-open-seat = مقعد شاغر
lobby-start = بدء
lobby-needs-two = { $way ->
   *[friend] السباق يحتاج اثنين: دعوة للأصدقاء، أو إضافة روبوت.
    [crowd] السباق يحتاج اثنين: دعوة للجمهور، أو إضافة روبوت.
    [here] السباق يحتاج اثنين: إضافة لاعب هنا، أو روبوت.
  }
show-on-tv = عرض على التلفاز
switch-game = تبديل إلى { $title }
switch-game-sure = التبديل إلى { $title }؟
switch-game-final = يصبح هذا الترتيب نهائيًا، ويحتفظ الجميع بمقاعدهم.
switch-game-yes = تبديل
play-again = اللعب مجددًا
host-picks-next = الخطوة التالية بيد { $host }
last-result = آخر نتيجة
last-standings = آخر ترتيب نهائي

invite-label = الدعوة
invite-friends = دعوة الأصدقاء
invite-code = رمز الغرفة
invite-how = ينضم الأصدقاء بمسح المربع أو كتابة الرمز.
invite-local = هذا الرابط يعمل على هذا الحاسوب فقط.
invite-local-how = هذا العنوان لا يصلح للهواتف. للأصدقاء على شبكتك اللاسلكية، يلزم تشغيل الخادم مع { $lan }؛ وخلف خادم وكيل، مع { $url }.
invite-locked = الغرفة مقفلة: للقادمين الجدد المشاهدة فقط.

roster-title = الاصطفاف
roster-tally = { $taken } من { $seats }
players = اللاعبون
queue = الطابور
roster-add-bot = إضافة روبوت
roster-remove = إخراج { $who }
roster-seat = مقعد { $who }
roster-look = اللون والقطعة: { $who }
bot-title = إضافة روبوت
bot-easy = سهل
bot-easy-hint = ما زال في مدرسة القيادة.
bot-normal = عادي
bot-normal-hint = يعرف الطريق، ولا يلفّ ولا يدور.
bot-hard = صعب
bot-hard-hint = يحسب خطواته، ولا يمزح.

garage = اللون والقطعة
garage-colour = اللون
garage-piece = القطعة
colour-name = { $colour ->
    [1] سماوي
    [2] برتقالي
    [3] أخضر
    [4] وردي
    [5] رملي
    [6] أزرق
    [7] عسلي
    [8] بنفسجي
    [9] ليموني
    [10] توتي
    [11] ثلجي
   *[12] فضي
  }
piece-name = { $piece ->
   *[car] سيارة سباق
    [coin] عملة
    [eraser] ممحاة
    [toy] بطة لعبة
  }

presets = إعدادات جاهزة
preset-friends = أصدقاء
preset-friends-hint = هاتف لكل شخص، وأربعة سباقات، ومؤقّت يلعب عن المتباطئين.
preset-family = عائلة
preset-family-hint = جهاز واحد يدور على الجميع، وسباق قصير، بلا عدّ تنازلي.
preset-night = ليلة السباق
preset-night-hint = لجمهور وشاشة كبيرة. الجميع يراهن بنقود اللعب، والقيادة بالتناوب.
preset-pub = مقهى
preset-pub-hint = الإدارة لك على التلفاز دون لعب. والجمهور يصطف للمقاعد.
preset-own = خلطتك: { $races ->
    [0] سباقات بلا عدد محدد
    [one] سباق واحد
    [two] سباقان
    [few] { $races } سباقات
    [many] { $races } سباقًا
   *[other] { $races } سباق
  }، و{ $time } للدور.
preset-own-no-clock = خلطتك: { $races ->
    [0] سباقات بلا عدد محدد
    [one] سباق واحد
    [two] سباقان
    [few] { $races } سباقات
    [many] { $races } سباقًا
   *[other] { $races } سباق
  }، بلا مؤقّت.
option-seconds = { $seconds } ث
option-minutes = { $minutes } د
option-no-clock = بلا
option-any-races = مفتوح
option-evening = السهرة
option-clock = مؤقّت الدور
option-clock-hint = عند انتهائه يُلعب الدور نيابة عنك.
option-pace = مهلة الروبوتات
option-pace-hint = الوقت الذي يأخذه الروبوت في دوره.
option-chat-hint = يمكن للاعبين الكتابة للغرفة.
option-races = السباقات
option-races-hint = بعدها يأتي الترتيب النهائي.
option-races-extra = سباق بلا أرباح لأحد لا يُحسب.
option-seats = المقاعد
option-seats-hint = وللبقية المشاهدة.
option-queue-hint = يصطف المشاهدون للمقاعد التي تشغر.
option-host-plays = مشاركة المضيف
option-host-plays-hint = عند التعطيل: للمضيف إدارة الغرفة فقط، ولا تنتقل الاستضافة أبدًا.
option-one-device = جهاز واحد
option-one-device-hint = الجميع يلعب على شاشة المضيف.
options-later = يمكن تغيير الباقي بين السباقات.

menu-title = الغرفة { $code }
menu-players-watched = { $count ->
   *[other] اللاعبون، والمشاهدون { $count }
  }
menu-read-board = قراءة اللوحة
menu-board = اللوحة
menu-nothing-told = لا شيء بعد.
menu-replays = الإعادات
menu-results = النتائج
menu-make-club = تحويل إلى نادٍ
menu-home = الرئيسية
menu-host = المضيف
menu-play-for = لعب هذا الدور عن { $who }
menu-play-for-someone = لعب هذا الدور بالنيابة
menu-pause = إيقاف مؤقت
resume = استئناف
menu-lock = قفل الغرفة
menu-unlock = فتح الغرفة
menu-sound = الصوت
menu-caller = المعلّق
menu-caller-hint = يعلّق على السباق بصوته.
menu-glue = لصق العجلات
menu-glue-hint = لا حركة على هذه الشاشة.
rules-fetching = جارٍ جلب كتاب القواعد…
rules-missing = لم يصل كتاب القواعد. يُرجى فحص الاتصال وفتحه مجددًا.

seat-rename = تغيير الاسم
seat-move = نقل إلى جهاز آخر
seat-move-how = هذا الرابط يُفتح على الجهاز الآخر. يعمل مرة واحدة، وأي جهاز يفتحه يأخذ هذا المقعد.
seat-leave = مغادرة الغرفة
seat-leave-queue = مغادرة الطابور
seat-roll-for-me = الرمي نيابة عني
seat-roll-for = الرمي نيابة عن { $who }
seat-roll-hint = النرد يرمي نفسه. ولك المقايضة والفرجة.
seat-stand-in = إنابة روبوت
seat-hand-back = إعادة مقعد مفقود
seat-hand-back-title = إعادة المقعد
seat-hand-back-how = هذا الرابط لا يُعطى إلا إلى { $who }. يعمل مرة واحدة، وأي جهاز يفتحه يأخذ ذلك المقعد.
seat-make-host = تسليم الاستضافة
seat-make-host-sure = تسليم الاستضافة إلى { $who }؟
seat-swap = لا سباق للمضيف هنا. فمكان { $who } يصبح خارج السباق، ومكانك داخله.
seat-swap-next = لا سباق للمضيف هنا. فمن السباق التالي يصبح مكان { $who } خارج السباق، ومكانك داخله.
seat-swap-yes = تبادل الأماكن
seat-host-moved = { $who } على جهاز جديد، والاستضافة لا تنتقل إليه وحدها.
seat-host-away = الاستضافة من حق { $who }، وهي بيدك مؤقتًا حتى انتهاء الغياب.
seat-remove = إخراج من الغرفة
seat-remove-sure = إخراج { $who }؟
seat-remove-means = يُسحب المقعد، وتبقى المشاهدة متاحة. ولمنع الانضمام ثانية، يمكنك قفل الغرفة.
seat-remove-yes = إخراج

news-renamed = { $whose ->
   *[yours] صار اسمك { $name } بقرار من المضيف.
    [theirs] تغيّر اسم { $who } إلى { $name } بقرار من المضيف.
  }
news-kicked = { $whose ->
   *[yours] سُحب مقعدك بقرار من المضيف.
    [theirs] سُحب مقعد { $who } بقرار من المضيف.
  }
news-given-up = { $whose ->
   *[yours] تخلّى جهاز آخر عن مقعدك.
    [theirs] تخلّى جهاز آخر عن مقعد { $who }.
  }
news-stand-in = { $whose ->
   *[yours] روبوت يقود نيابة عنك.
    [theirs] روبوت يقود نيابة عن { $who }.
  }
news-seat-gone = لم يعد لك مقعد هنا.
news-seated = { $race ->
    [this] شغر مقعد! أنت في هذا السباق أيضًا.
   *[next] شغر مقعد! أنت في السباق التالي.
  }
news-seated-clock = { $race ->
    [this] شغر مقعد! أنت في هذا السباق أيضًا
   *[next] شغر مقعد! أنت في السباق التالي
  }، ولكل دور { $seconds ->
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
  }.

strip-watching = { $others ->
    [0] وضع المشاهدة
    [one] وضع المشاهدة، مع شخص آخر
    [two] وضع المشاهدة، مع شخصين
   *[other] وضع المشاهدة، مع { $others } غيرك
  }
strip-queue-up = إلى الطابور
strip-lost-seat = ضاع مقعدك؟
strip-queued = ترتيبك { $place } في طابور المقاعد
strip-running = إدارة الغرفة بيدك
strip-next-race = أنت معنا من السباق التالي
strip-turn = دور { $who }
strip-playing-as = اللعب باسم { $who }
strip-switch = تبديل اللاعب
strip-switch-title = مع مَن الجهاز؟
strip-back = عدتُ
strip-paused = توقف مؤقت: المؤقّتات والروبوتات تنتظر.
strip-away = { $who } في غياب.
strip-play-for = لعب هذا الدور
strip-send-bot = إنابة روبوت

chat = الدردشة
chat-unread = { $count ->
   *[other] الدردشة، غير المقروء: { $count }
  }
chat-messages = الرسائل
chat-message = رسالة
chat-send = إرسال
chat-empty = اللاسلكي صامت حتى الآن.
chat-earlier = رسائل أقدم
chat-off = الدردشة معطّلة بقرار من المضيف.
chat-needs-seat = المشاركة تحتاج إلى مقعد.
chat-queueing = يمكنك المشاركة حين يصبح لك مقعد.
