rename-new = الاسم الجديد
rename-hint = يظهر الاسم الجديد في النتائج السابقة والإعادات أيضًا.
rename-taken = الاسم { $typed } محجوز، فصار { $name }.

leave-title = التخلي عن مقعد { $who }؟
leave-shared = هذا المقعد مفتوح على جهاز آخر أيضًا، ويمكن أن يبقى هناك.
leave-here = مغادرة من هذا الجهاز فقط
leave-or-everywhere = أو التخلي عنه على كل الأجهزة.
leave-host-keeps = يبقى المقعد على جهاز المضيف السابق.
leave-bot-drives = يقود روبوت حتى نهاية هذا السباق.
leave-unlocks = لم يبقَ هنا غيرك، فسيُفتح قفل الغرفة.
leave-locked = الغرفة مقفلة: لا يمكنك العودة قبل فتحها من المضيف.
leave-score-kept = نتيجتك محفوظة إن عدت من هذا الجهاز في هذه السهرة، ما دام هناك متسع.
leave-join-again = يمكنك الانضمام ثانية ما دام هناك متسع.
leave-yes = مغادرة
leave-yes-all = مغادرة من الكل
leave-carries-on = المقعد مستمر على الجهاز الآخر.

former-looking = جارٍ البحث عن مقعدك
former-left = غادرت هذه الغرفة
former-kicked = أُخرجت من هذه الغرفة بقرار من المضيف
former-revoked = عاد ذلك المقعد إلى جهازه السابق
former-can-watch = ما زال بإمكانك المشاهدة.
former-score = نتيجة الليلة محفوظة. وباسم جديد تبدأ من الصفر.
former-back = العودة باسم { $who }
former-new-seat = أخذ مقعد جديد

claim-title = هل هذا مقعدك؟
claim-how = إن سبق لك اللعب هنا من جهاز آخر، فيمكنك استعادة مقعدك.
claim-not-away = لم يعد ذلك المقعد في حالة غياب.
claim-me = إنه مقعدي
claim-me-label = إنه مقعدي: { $who }
claim-new = انضمام بمقعد جديد
claim-asking = نسأل الطاولة
claim-ask = { $count ->
   *[other] المطلوب «نعم» من { $names }. هذا الرقم ظاهر هناك أيضًا.
  }
claim-nobody = تلزم موافقة المضيف، أو أحد ممن سابقوا { $who }، ولا أحد منهم هنا بعد.
claim-nobody-host = هذا مقعد المضيف. تلزم موافقة أحد ممن سابقوا { $who } ولا ينوبون عن المضيف، ولا أحد منهم هنا بعد.
claim-turned-down = جاء الرد بالرفض.
claim-lapsed = سقط الطلب: لم يصل رد، أو لم يعد المقعد في حالة غياب.
claim-granted = عاد المقعد إليك.

vouch-question = هل هذا جهاز { $who } الجديد؟ على شاشته الرقم { $number }.
vouch-covered = هناك طلب على مقعد { $who }. للرد يلزم إغلاق هذه النافذة.
vouch-yes = نعم
vouch-no = لا
vouch-enough = لن يتكرر هذا السؤال حتى إعادة تحميل الصفحة.

handover-question = { $whose ->
   *[yours] دخل جهاز آخر إلى مقعدك بإذن من { $by }. هل هو جهازك؟
    [theirs] دخل جهاز آخر إلى مقعد { $who } بإذن من { $by }. هل هو جهازك؟
  }
handover-me = إنه جهازي
handover-undo = استعادة المقعد
handover-undone = عاد المقعد لك وحدك.
