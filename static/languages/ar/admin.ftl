op-page-title = إدارة الخادم · Schmorter Speedway
op-title = صفحة إدارة الخادم
op-password = كلمة مرور الإدارة
op-sign-in = دخول
op-sign-out = خروج
op-stale = قد لا تكون هذه البيانات محدّثة.

op-on-now = النشاط الآن
op-count-players = اللاعبون
op-count-spectators = المشاهدون
op-count-races = السباقات
op-count-rooms = الغرف
op-server = الخادم
op-version = الإصدار { $version }
op-started = بدأ التشغيل { $ago }.
op-server-line = { $people ->
   *[other] الإصدار { $version }، بدأ التشغيل { $ago }، والمتصلون: { $people }.
  }
op-no-redis = انقطع اتصاله بخدمة Redis. اللعب مستمر، لكنه أبطأ.
op-storage = التخزين
op-health-ok = سليم
op-health-down = يتعذّر حفظ النقلات. يُرجى فحص القرص أو قاعدة البيانات.
op-health-lost = ملف قاعدة البيانات مفقود. يلزم إرجاعه، أو استعادة نسخة احتياطية.
op-health-damaged = قاعدة البيانات تالفة. خطوات الحل في سجل الخادم.
op-database = حجم البيانات في { $kind }: { $size }.
op-stored = { $rooms ->
   *[other] الغرف المحفوظة: { $rooms }، والحد الأقصى { $most }.
  }
op-free = المتاح على القرص: { $free }.
op-free-low = لم يبقَ على القرص إلا { $free }.
op-free-unknown = لا تكشف PostgreSQL مساحتها المتاحة.

op-backups = النسخ الاحتياطية
op-download = تنزيل نسخة احتياطية
op-downloading = جارٍ إعداد النسخة…
op-downloaded = النسخة الاحتياطية في تنزيلاتك.
op-download-private = يلزم إبقاؤها سرية: يمكن استنتاج رميات النرد القادمة منها.
op-unscheduled = لا نسخ احتياطية مجدولة. لتفعيلها يلزم تشغيل الخادم مع { $flag }.
op-schedule = تُحفظ نسخة احتياطية في { $folder } كل { $hours ->
    [one] ساعة
    [two] ساعتين
    [few] { $hours } ساعات
   *[other] { $hours } ساعة
  }.
op-rotation = { $keep ->
    [one] تبقى أحدث نسخة فقط.
    [two] تبقى أحدث نسختين.
    [few] تبقى أحدث { $keep } نسخ.
   *[other] تبقى أحدث { $keep } نسخة.
  }
op-last-backup = أُخذت آخر نسخة { $ago }، وحجمها { $size }.
op-no-backup-yet = لا نسخة احتياطية بعد.
op-backup-failed = فشل النسخ الاحتياطي { $ago }. سيعيد الخادم المحاولة.

op-notice = تنبيه لكل الغرف
op-notice-restart = الإعلان عن إعادة تشغيل
op-notice-no-restart = بلا إعادة تشغيل
op-notice-minutes = بعد { $minutes ->
    [one] دقيقة
    [two] دقيقتين
    [few] { $minutes } دقائق
   *[other] { $minutes } دقيقة
  }
op-notice-text = رسالة منك (اختيارية)
op-notice-hint = يصل خبر إعادة التشغيل إلى كل شخص بلغته، وتصل رسالتك كما كُتبت. أما إعادة التشغيل نفسها فعليك.
op-notice-empty = يلزم اختيار موعد لإعادة التشغيل، أو كتابة رسالة.
op-notice-send = إرسال إلى كل الغرف
op-notice-sent = التنبيه ظاهر على كل الشاشات.
op-notice-showing = يظهر الآن في كل الغرف:
op-notice-withdraw = سحب التنبيه

op-rooms = الغرف
op-search = رمز أو رابط أو اسم لاعب
op-show-on = النشطة
op-show-all = كل الغرف
op-none-on = لا أحد متصل الآن.
op-none-stored = لا غرف هنا.
op-none-found = لا غرفة بهذا الرمز أو الاسم.
op-still-reading = ما زالت قراءة الغرف الأقدم جارية، فقد يغيب بعضها عن البحث بالاسم.
op-found = { $rooms ->
   *[other] الغرف المعروضة: { $rooms }.
  }
op-club = النادي: { $club }
op-phase = { $phase ->
    [lobby] في الردهة
    [playing] اللعب جارٍ
   *[finished] انتهى اللعب
  }
op-damaged = هذه الغرفة تالفة، أو من إصدار أحدث.
op-last-move = آخر نقلة { $ago }
op-watching = { $spectators ->
   *[other] المشاهدون: { $spectators }
  }
op-seat-on = (على اتصال)
op-seat-bot = (روبوت)
op-more-seats = { $count ->
   *[other] و{ $count } غيرهم
  }
op-watch = مشاهدة
op-close = إغلاق وحذف
op-watch-room = مشاهدة الغرفة { $code }
op-close-room = إغلاق وحذف: الغرفة { $code }
op-close-title = إغلاق الغرفة { $code }؟
op-close-warning = يُبلَّغ كل من فيها، وتُحذف سباقاتها ونتائجها ودردشتها نهائيًا. لا تعيدها إلا نسخة احتياطية.
op-close-club = هذا هو النادي «{ $club }». تُحذف معه كل مواسمه.
op-closed = أُغلقت الغرفة { $code } وحُذفت.
op-pages = صفحات الغرف
op-page = الصفحة { $page }
op-previous = السابقة
op-next = التالية
