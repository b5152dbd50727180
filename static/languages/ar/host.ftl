host-bar = أدوات المضيف
host-in-charge = الاستضافة بيدك
host-close-bets = إغلاق الرهان
host-pause = إيقاف
host-at-door = { $count ->
   *[other] { $count } عند الباب
  }
host-people = الحضور
host-desk = إدارة الليلة

host-title = عنوان الليلة
host-title-example = ديربي ليلة الخميس
host-cars = تسمية السيارات
host-cars-hint = باسم راعٍ أو طاولة أو حيوان أليف. تظهر الأسماء على كل هاتف وعلى التلفاز.
host-car-name = اسم السيارة { $lane }
host-races = السباقات
host-follow = سباقات متتابعة
host-follow-hint = بدء الأول عليك. ويقود روبوت مكان الغائبين.
host-interval = الاستراحة بين السباقات
host-bet-time = مهلة الرهان
host-bet-time-hint = قبل كل سباق. يمكنك إغلاقه مبكرًا.
host-no-betting = بلا
host-rotate = القيادة بالتناوب
host-rotate-hint = بعد كل سباق تذهب المقاعد إلى الأقل قيادة.
host-between-races = التغيير متاح بين السباقات.
host-crowd = الجمهور
host-door = استئذان عند الباب
host-door-hint = لا دخول إلا بإذنك. هذا وحده يمنع دخول شخص بعدة أسماء.
host-hide-code = إخفاء الرمز
host-hide-code-hint = لا يعرض التلفاز رمز الغرفة ولا رمز QR، كما يناسب البث.
host-reactions = التفاعلات
host-reactions-hint = هتاف واستهجان من المدرجات.
host-picks = التوقعات
host-picks-hint = الجمهور يتوقع لمن الفوز.

host-search = بحث بالاسم
host-refresh = تحديث القائمة
host-found = { $count ->
    [0] لا أحد بهذا الاسم.
    [one] شخص واحد
    [two] شخصان، الأحدث أولًا
    [few] { $count } أشخاص، الأحدث أولًا
    [many] { $count } شخصًا، الأحدث أولًا
   *[other] { $count } شخص، الأحدث أولًا
  }
host-more = عرض المزيد
host-role = { $role ->
    [driver] خلف المقود
    [queue] في الطابور
    [bench] خارج السباق
    [past] خارج الغرفة
    [tipster] توقعات فقط
   *[fan] في المدرجات
  }
host-rename = تغيير الاسم
host-rename-who = تغيير اسم { $who }
host-new-name = الاسم الجديد
host-rename-means = يختفي الاسم القديم من كل الشاشات، ومن النتائج السابقة والإعادات.
host-remove-means = يختفي الاسم من كل الشاشات. تبقى المشاهدة متاحة، لكن ذلك الهاتف لن ينضم ثانية إلا بتفعيل الاستئذان عند الباب والسماح له.

host-door-title = عند الباب
host-door-empty = لا أحد في الانتظار.
host-let-in = سماح
host-turn-away-who = رفض دخول { $who }
host-let-all-in = { $count ->
   *[other] السماح للجميع ({ $count })
  }
host-let-everyone-in = السماح للجميع
