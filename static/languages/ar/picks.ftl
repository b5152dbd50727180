pick-crowd = { $count ->
    [one] مشجع واحد
    [two] مشجعان
    [few] { $count } مشجعين
    [many] { $count } مشجعًا
   *[other] { $count } مشجع
  } في المدرجات
pick-react = تفاعل
pick-backing = توقعك: { $pick }
pick-due = لمن الفوز؟

pick-title = المدرجات
pick-name = اسمك
pick-ballot = لمن الفوز؟
pick-backers = { $count ->
    [one] مشجع واحد
    [two] مشجعان
    [few] { $count } مشجعين
    [many] { $count } مشجعًا
   *[other] { $count } مشجع
  }
pick-open = لمن الفوز؟ التوقع متاح حتى الانطلاق.
pick-open-backed = توقعك: { $pick }. يمكنك التغيير حتى الانطلاق.
pick-closed = { $until ->
    [evening] تعود التوقعات مع السهرة التالية.
   *[race] تعود التوقعات بعد هذا السباق.
  }
pick-closed-backed = { $until ->
    [evening] توقعك: { $pick }. تعود التوقعات مع السهرة التالية.
   *[race] توقعك: { $pick }. تعود التوقعات بعد هذا السباق.
  }
pick-no-tipsters = لا أحد بعد. توقّعٌ صائب يضع اسمك هنا.

pick-needs-name = يلزم اسم للوحة الصدارة قبل التوقع.
pick-made = توقعك: { $pick }.
pick-lapsed = { $pick } خارج هذا السباق، فلا يُحسب توقعك. يمكنك التوقع من جديد.
pick-won = صدق توقعك: الفوز من نصيب { $pick }!
pick-lost = لا حظ مع { $pick } هذه المرة.
