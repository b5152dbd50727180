lr-ed-title = الحلبة
lr-ed-canvas = محرر الحلبة
lr-ed-keys = الحلبة. الأسهم لاختيار خانة، وEnter لوضع عائق فيها أو إزالته.
lr-ed-spot = الصف { $row }، المسار { $lane }.
lr-ed-removed = أُزيل العائق.
lr-ed-on-grid = من هنا تنطلق السيارات. مكانه أبعد قليلًا.
lr-ed-fell-off = سقط { $n ->
    [one] عائق واحد
    [two] عائقان
    [few] { $n } عوائق
    [many] { $n } عائقًا
   *[other] { $n } عائق
  } من الحلبة بعد تصغيرها.
lr-ed-kinds = نوع العائق
lr-ed-tap = لمس خانة يضيف عائقًا، ولمس عائق يزيله.
lr-ed-still = الحاجز يبقى مكانه.
lr-ed-forward = المخروط يزحف صفًا بعد كل جولة.
lr-ed-sweep = البرميل يتدحرج مسارًا بعد كل جولة، ويستدير عند الحافة أو إذا سُدّ طريقه.
lr-ed-rows = الصفوف
lr-ed-rows-hint = طول اللفة.
lr-ed-lanes = المسارات
lr-ed-lanes-hint = مسارات أقل، حصار أكثر.
lr-ed-laps = اللفات
lr-ed-laps-hint = اللفة المكتملة لا تضيع.
lr-ed-direction-hint = يغيّر الرسم فقط.
lr-ed-ready = حلبات جاهزة
lr-ed-ready-hint = حلبة جاهزة، أو واحدة من تصميمك.

lr-about-club-circuit = الكلاسيكية: حاجز أو اثنان في منتصف اللفة، ومسارات تزيد مع السيارات.
lr-about-chicane = إلى الخارج ثم إلى الداخل. الفوز غالبًا للقيادة الأمهر.
lr-about-needles-eye = فتحة واحدة بعرض سيارة. الانطلاق أولًا نقمة.
lr-about-road-works = مخاريط تزحف معك. هادئة، وإعادة اللفة فيها نادرة.
lr-about-barrel-run = براميل تتدحرج بعرض الطريق. إعادة اللفة واردة جدًا.
lr-about-go-karts = لفتان قصيرتان، وصدارة لا تستقر.
lr-about-grand-prix = طويلة وعريضة، وفيها من كل شيء. تناسب الجمع الكبير.

lr-ed-scatter = نثر
lr-ed-clear = مسح
lr-ed-save = حفظ ملف
lr-ed-print = طباعة
lr-ed-size = الحجم واللفات
