qm-car = السيارة { $lane }
qm-card-H = { $lane ->
    [11] ولد كبة (11)
    [12] بنت كبة (12)
   *[other] { $lane } كبة
  }
qm-card-S = { $lane ->
    [11] ولد بستوني (11)
    [12] بنت بستوني (12)
   *[other] { $lane } بستوني
  }
qm-card-D = { $lane ->
    [11] ولد ديناري (11)
    [12] بنت ديناري (12)
   *[other] { $lane } ديناري
  }
qm-card-C = { $lane ->
    [11] ولد سباتي (11)
    [12] بنت سباتي (12)
   *[other] { $lane } سباتي
  }
qm-the-card = { $card }
qm-nothing = لا شيء
qm-empty-side = لا شيء
qm-schmorters = { $amount } شمورتر
qm-coin = { $amount ->
   *[other] شمورتر
  }
qm-moneys = { $moneys ->
   *[other] { $figure } موني
  }
qm-under = <{ $percent }

qm-wins = فوز { $car }
qm-is-off = أُلغي السباق
qm-dealt = وُزّعت الأوراق
qm-trade-or-ready = مقايضة، أو «لننطلق»
qm-trading = وقت المقايضة
qm-waiting-for = بانتظار { $name }
qm-waiting-for-some = بانتظار { $count ->
    [one] سائق واحد
    [two] سائقين
    [few] { $count } سائقين
    [many] { $count } سائقًا
   *[other] { $count } سائق
  }
qm-flat = إطار مثقوب
qm-dice-down = { $you ->
    [yes] نردك على الأرض
   *[no] نرد { $name } على الأرض
  }
qm-to-roll = { $you ->
    [yes] دورك في الرمي
   *[no] دور { $name }
  }
qm-rolling = { $you ->
    [yes] نردك يتدحرج…
   *[no] نرد { $name } يتدحرج…
  }
qm-rolled = { $you ->
    [yes] رميتك: { $sum }
   *[no] رمية { $name }: { $sum }
  }
qm-paused = توقف مؤقت
qm-caught = ضبط المسرعات: { $count } من { $all }
qm-crosses = { $car } عند خط النهاية
qm-leads = { $car } أولًا، بقي { $steps }
qm-level = جنبًا إلى جنب
qm-green = الضوء أخضر
qm-full-stop = { $text }.

qm-strip = المضمار
qm-head-parked = موقوفة
qm-head-chance = فرصة الفوز
qm-head-steps = الباقي
qm-head-mine = معي
qm-out = خارج
qm-ticket = مخالفة: { $amount }
qm-won = فوز
qm-to-go = { $steps ->
   *[other] باقية
  }
qm-undercover = متخفٍّ
qm-last-roll = آخر رمية
qm-in-pot = في الصندوق
qm-for-paul = من نصيب Paul
qm-sealed = { $dice ->
    [real] خلط الأوراق مختوم:
   *[server] النرد مختوم:
  }
qm-sealed-next = { $dice ->
    [real] الخلط التالي مختوم:
   *[server] النرد التالي مختوم:
  }

qm-lane-parked = السيارة { $lane } موقوفة، بالمخالفة { $ticket }.
qm-lane-brian = السيارة { $lane } هي Brian، بالمخالفة { $ticket }.
qm-lane-won = السيارة { $lane } فازت.
qm-lane-steps = أمام السيارة { $lane } { $steps ->
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
  }.
qm-lane-odds = أمام السيارة { $lane } { $steps ->
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
  }، وفرصة فوزها { $percent }.
qm-lane-held = معك { $count ->
    [one] ورقة واحدة
    [two] ورقتان
    [few] { $count } أوراق
   *[other] { $count } ورقة
  }.
qm-dice = آخر رمية: { $first } و{ $second }
qm-no-dice = لم يُرمَ النرد بعد
qm-pot-holds = في الصندوق { $amount } شمورتر.
qm-driver = { $name }: { $facts }. { $count ->
    [0] لا أوراق.
   *[other] الأوراق: { $cards }.
  }
qm-paul-holds = { $count ->
    [0] لا أوراق مع Paul.
   *[other] أوراق Paul: { $cards }.
  }

qm-drivers = السائقون
qm-dice-go = النرد يدور عكس عقارب الساعة
qm-dossiers = السائقون وأوراقهم
qm-is-your-roll = دورك
qm-is-rolling = الرمي الآن
qm-is-no-licence = بلا رخصة
qm-is-out = خارج السباق
qm-is-ready = على استعداد
qm-is-next = الدور التالي
qm-owes = دَين { $amount }
qm-borrowed = قرض { $amount }
qm-strikes = { $count ->
    [one] إنذار واحد
    [two] إنذاران
    [few] { $count } إنذارات
    [many] { $count } إنذارًا
   *[other] { $count } إنذار
  }
qm-tow-driver = شاحنة القطر
qm-holds-winner = فرصة امتلاك الفائزة { $percent }
qm-borrows = قرض { $amount }
qm-ghost = المتسابق الشبح
qm-ghost-is = المتسابق الشبح لا يرمي ولا يدفع ولا يقايض. وأرباحه تبقى في الصندوق.
qm-bump-with = هزّة: { $name }
qm-trade-with = مقايضة: { $name }

qm-hand = { $you ->
    [yes] أوراقك
   *[no] أوراق { $name }
  }
qm-hand-chance = فرصة فوز إحدى أوراقك <b>{ $percent }</b>
qm-hand-chance-brief = فرصتك <b>{ $percent }</b>
qm-hand-unlicensed = لا رخصة، فلا أوراق حتى التوزيع التالي.
qm-hand-empty = نفدت أوراقك. الحل شراء ورقة، أو انتظار إعارة.
qm-discarded = مستبعَدة
qm-trade = مقايضة
qm-ready = لننطلق
qm-roll = رمي
qm-grab = التقاط
qm-grabs = التقاط: { $name }
qm-bump = هزّة
qm-call-flat-brief = ثقب
qm-call-bump = احتساب هزّة
qm-call-flat = إعلان إطار مثقوب
qm-who-bumped = مَن وراء هزّة الطاولة؟

qm-real-dice = نرد حقيقي
qm-tap-faces = { $you ->
    [yes] ما وجها النرد في رميتك؟
   *[no] ما وجها النرد في رمية { $name }؟
  }
qm-other-die = { $face }، والنرد الآخر؟
qm-face = الوجه { $face }
qm-already-in = هذه الرمية مسجّلة من قبل.
qm-clear = مسح
qm-undo-roll = إلغاء الرمية
qm-undo-brief = تراجع
qm-undo-ask = إلغاء آخر رمية؟
qm-undo-yes = تراجع
qm-mistyped = هل أُدخلت آخر رمية خطأً؟
qm-undo-also = { $count ->
   *[other] هذا يلغي أيضًا { $dealings }.
  }
qm-dealing-trade = المقايضة بين { $from } و{ $to }
qm-dealing-bump = إنذار { $name } بالقيادة المترنّحة
qm-dealing-tow = أجرة { $name } عن القطر

qm-pit = ممر الصيانة
qm-no-offers = لا عروض على الطاولة.
qm-no-offers-yet = لا عروض. لمس إحدى أوراقك يبدأ عرضًا، في أي وقت.
qm-tower-waits = البرج يراقب.
qm-more = المزيد: { $count }
qm-offers-trade = { $you ->
    [yes] عرض مقايضة من { $from }
   *[no] عرض مقايضة من { $from } إلى { $to }
  }
qm-offers-loan = { $you ->
    [yes] عرض إعارة من { $from }
   *[no] عرض إعارة من { $from } إلى { $to }
  }
qm-lot-get = لك
qm-lot-give = منك
qm-lot-gives = العرض
qm-lot-for = مقابل
qm-accept = قبول
qm-decline = رفض
qm-withdraw = سحب
qm-see-deals = الصفقات
qm-plea = إعارة ورقة
qm-plea-who = نفدت أوراق { $name }
qm-plea-why = ورقة منك تعني العودة إلى الرمي.
qm-lend = إعارة
qm-not-now = ليس الآن
qm-lend-to = إعارة ورقة إلى { $name }
qm-lend-how = أي ورقة للإعارة؟ إنها تذكرة عودة إلى السباق، وكل أرباحها تذهب معها.
qm-lend-late = لم تعد لدى { $name } حاجة إلى ورقة منك.

qm-primer-cards = أوراقك رهانات: الورقة 7 على السيارة 7.
qm-primer-dice = رمية 7 تحرّك السيارة 7. ورقم سيارة مسرعة يغرّمك.
qm-primer-pot = ورقة السيارة الفائزة تمنحك نصيبًا من الصندوق.
qm-hint-trading = أوراقك رهانات على السيارات المعلَّمة بالأصفر. إن فازت إحداها فلك نصيب من الصندوق.
qm-hint-speeders = أول أربع رميات تضبط المسرعات: تخرج من السباق، وعلى أوراقها غرامة.
qm-hint-racing = رمية { $lane } تحرّك السيارة { $lane } خطوة. ورقم سيارة مسرعة يكلّفك مخالفتها.

qm-go = انطلاق!
qm-brian = الشرطي Brian متخفٍّ
qm-brian-text = السيارة { $lane } تعود إلى السباق. إن فاز خسر الجميع.
qm-lemon = بيعت خردة!
qm-lemon-text = انطلت ورقة مستبعَدة على { $to }، والثمن 1 شمورتر إلى { $from }.
qm-dwi = قيادة مترنّحة: { $name }
qm-dwi-text = { $strike ->
    [1] اهتزت الطاولة! الإنذار الأول: 2 للصندوق.
    [2] هزّة أخرى! الإنذار الثاني: أتعاب المحاماة، 2 لكل لاعب.
   *[3] هزّة ثالثة! سُحبت الرخصة، ومعها كل الأوراق.
  }
qm-tow = وصلت النجدة
qm-tow-text = شاحنة القطر بقيادة { $name }.
qm-photo-finish = الصورة تحسم!
qm-flag = علم النهاية!
qm-flag-text = الفوز من نصيب { $car }.
qm-flat-banner = إطار مثقوب!
qm-flat-text = { $you ->
    [yes] نردك على الأرض. عسى ألا يسرع إليه أحد.
   *[no] لأسرع يد تلتقط النرد شمورتر.
  }

qm-say-dealt = وُزّعت أوراق السباق { $race }، والبداية عند { $name }.
qm-say-hand = { $count ->
   *[other] معك { $lanes }.
  }
qm-say-trap = نُصب الرادار. نرد { $name } سيضبط أربع مسرعات.
qm-say-again = نرد { $name } يعطي { $sum }، لكن هذه السيارة مضبوطة سلفًا. مرة أخرى!
qm-say-roll = نرد { $name } يعطي { $sum }.
qm-say-pulled-over =
  .a = الشرطة توقف السيارة { $lane }: كل ورقة { $lane } تكلّف { $amount }.
  .b = السيارة { $lane }، على اليمين من فضلك: كل ورقة { $lane } تكلّف { $amount }.
  .c = السيارة { $lane } لديها ما تشرحه للضابط: كل ورقة { $lane } تكلّف { $amount }.
  .d = السيارة { $lane } تكتشف أن في العجلة الندامة: كل ورقة { $lane } تكلّف { $amount }.
  .e = السيارة { $lane } ترى أضواء زرقاء في المرآة: كل ورقة { $lane } تكلّف { $amount }.
  .f = السيارة { $lane } نسيت رخصتها في البيت: كل ورقة { $lane } تكلّف { $amount }.
  .g = السيارة { $lane } مدعوّة إلى فنجان قهوة في المخفر: كل ورقة { $lane } تكلّف { $amount }.
qm-say-you-lose = { $count ->
   *[other] السيارة { $lane } مسرعة، فعليك دفع { $amount } والتخلي عن { $cards }.
  }
qm-say-loses = { $count ->
   *[other] السيارة { $lane } مسرعة، فعلى { $name } دفع { $amount } والتخلي عن { $cards }.
  }
qm-say-brian = السيارة { $lane } هي Brian، شرطي متخفٍّ، وسيخوض السباق.
qm-say-green = الضوء أخضر!
qm-say-out = { $count ->
   *[other] بلا أوراق: { $names }.
  }
qm-say-ticket =
  .a = نرد { $name } يعطي { $sum }، ومعه مخالفة سرعة: { $amount } للصندوق.
  .b = نرد { $name } يعطي { $sum }، والرادار لا ينام: { $amount } للصندوق.
  .c = نرد { $name } يعطي { $sum }. «الكل كان مسرعًا يا حضرة الضابط»: { $amount } للصندوق.
  .d = نرد { $name } يعطي { $sum }، والواسطة لا تردّ على الهاتف: { $amount } للصندوق.
  .e = نرد { $name } يعطي { $sum }، واللوم كله على العدّاد: { $amount } للصندوق.
  .f = نرد { $name } يعطي { $sum }. «ظننت اللافتة مجرد اقتراح»: { $amount } للصندوق.
  .g = نرد { $name } يعطي { $sum }، وصورة تذكارية من الرادار: { $amount } للصندوق.
  .h = نرد { $name } يعطي { $sum }. «تأخرت عن العرس، صدقًا»: { $amount } للصندوق.
  .i = نرد { $name } يعطي { $sum }، وإدارة المرور تشكر التبرع: { $amount } للصندوق.
  .j = نرد { $name } يعطي { $sum }، والضابط صار من العائلة: { $amount } للصندوق.
  .k = نرد { $name } يعطي { $sum }. تجري الرياح بما لا تشتهي المحفظة: { $amount } للصندوق.
qm-say-borrows = محفظة { $name } لا تكفي، فتقترض { $amount } شمورتر.
qm-say-first =
  .a = { $car } تعثر على الغيار الأول.
  .b = { $car } تتذكر فرملة اليد.
  .c = { $car } تغادر الخط.
  .d = { $car } تصحو من القيلولة وتنطلق.
  .e = { $car } تدور من المحاولة الثالثة.
  .f = { $car } فرغت من ضبط المرايا.
  .g = { $car } قالت «أنا في الطريق»، وصدقت أخيرًا.
  .h = { $car } تنطلق وكوب الشاي على سقفها.
  .i = { $car } تسعل، ثم تمشي.
  .j = { $car } تجد مفاتيحها.
  .k = { $car } تترك الخط، وبقعة زيت للذكرى.
qm-say-plain =
  .a = { $car } تكسب خطوة.
  .b = { $car } تتجاوز حمامة.
  .c = { $car } لا تلوي على شيء.
  .d = { $car } تواصل، وفي الجو رائحة شياط.
  .e = { $car } ترفع الغيار.
  .f = { $car } تتجاهل جهاز الملاحة.
  .g = { $car } تتقدم وكل ما فيها يخشخش.
  .h = { $car } تفقد غطاء عجلة، وتشعر بالخفة.
  .i = { $car } تترك توقيعها على الأسفلت.
  .j = { $car } تسير بالبركة، فالخزان فارغ.
  .k = { $car } تشدّ حيلها.
  .l = { $car } ترفع صوت الراديو.
  .m = { $car } تجد حصانًا إضافيًا تحت الغطاء.
  .n = { $car } تمضي، والقافلة تسير.
  .o = { $car } إشارتها تومض منذ البداية.
  .p = { $car } تصدر صوتًا يُسعد الميكانيكي.
  .q = { $car } تنجو من مطبّ بأعجوبة.
qm-say-level =
  .a = { $car } تدرك التعادل!
  .b = { $car } تحاذي المتصدرة وتلقي التحية.
  .c = { $car } تجعلها جنبًا إلى جنب!
  .d = { $car } بمحاذاة المتصدرة، وتتظاهر بأنها لا تعرفها.
  .e = { $car } تلحق بالمتصدرة!
qm-say-lead =
  .a = { $car } تقتحم الصدارة!
  .b = { $car } تتقدم بشعرة!
  .c = { $car } تأخذ الصدارة بلا إشارة!
  .d = { $car } تتصدر، ولا تسعها الدنيا.
  .e = { $car } في المقدمة، وهي أول المندهشين.
  .f = { $car } تتصدر وبابها الخلفي مفتوح.
  .g = { $car } تخطف الصدارة! يا سلام!
qm-say-last =
  .a = { $car } على بعد خطوة من الخط!
  .b = { $car } تسمع الزغاريد من الآن!
  .c = { $car } قاب قوسين أو أدنى!
  .d = { $car } بقيت لها خطوة، وتكتب خطاب الفوز!
  .e = { $car } تكاد تلمس العلم!
qm-say-roll-pays = نرد { $name } يعطي { $sum }، والمخالفة { $amount }.
qm-say-brian-moves =
  .a = يتسلل Brian إلى الأمام.
  .b = يتصرف Brian بطبيعية مريبة.
  .c = يؤكد Brian أنه متسابق عادي جدًا.
  .d = يهمس Brian بشيء في كمّه.
  .e = يخبئ Brian صفارته.
qm-say-roll-wins = نرد { $name } يعطي { $sum }، وقُضي الأمر!
qm-say-wins = الفوز من نصيب { $car }!
qm-say-collect = { $count ->
    [1] نصيب { $names }: { $amount }.
   *[other] نصيب كل من { $names }: { $amount }.
  }
qm-say-unclaimed = لا أرباح لأحد، والصندوق باقٍ.
qm-say-brian-wins = يفوز Brian ويُبرز شارته، والصندوق باقٍ.
qm-say-off = { $reason ->
    [host] علم أحمر من المضيف. أُلغي السباق، والصندوق باقٍ.
   *[no_cards] لم تبقَ ورقة مع أحد. أُلغي السباق، والصندوق باقٍ.
  }
qm-say-offer = عرض من { $from } إلى { $to }: { $give } مقابل { $take }.
qm-say-offer-loan = عرض إعارة من { $from } إلى { $to }: { $give }.
qm-say-deal = تمت الصفقة! { $give } إلى { $to }، و{ $take } إلى { $from }.
qm-say-loan = إعارة من { $from } إلى { $to }: { $give }. يا للكرم!
qm-say-declined =
  .a = عرض { $from } يرسب في الفحص الفني عند { $to }: لا صفقة.
  .b = عرض { $from } يثير ضحك { $to }: لا صفقة.
  .c = جواب { $to } على عرض { $from }: «يفتح الله». لا صفقة.
qm-say-lapsed = سقط عرض { $from } إلى { $to }.
qm-say-withdrawn = سُحب عرض { $from } إلى { $to }.
qm-say-lemon = { $count ->
   *[other] خردة! بيعت { $cards } من الأوراق المستبعَدة إلى { $to }، و1 في جيب { $from }.
  }
qm-say-bump = { $strike ->
    [1] هزّة للطاولة من { $name }: قيادة مترنّحة، و2 للصندوق.
    [2] هزّة ثانية من { $name }، وأتعاب المحاماة 2 لكل لاعب.
   *[3] هزّة ثالثة من { $name }، فضاعت الرخصة والأوراق.
  }
qm-say-undone = { $count ->
   *[other] الحكّام يلغون آخر رمية، ومعها { $dealings }.
  }
qm-say-flat = إطار مثقوب! نرد { $name } على الأرض. إلى الالتقاط!
qm-say-towed = عاد النرد مقابل 1، وشاحنة القطر الآن بقيادة { $name }.
qm-say-no-tow = لم تأتِ شاحنة القطر. يعود النرد إلى { $name } مجانًا.

qm-result = النتيجة
qm-you-win = ربحت { $amount }!
qm-stays = يبقى في الصندوق
qm-unpaid-brian = الشرطة لا تأخذ أرباحًا.
qm-unpaid-paul = كانت الورقة مع Paul.
qm-unpaid = لا أرباح لأحد.
qm-pot-kept = يبقى في الصندوق { $amount } شمورتر للسباق التالي.
qm-pot-pauls = يأخذ Paul الصندوق، وفيه { $amount }.
qm-uncounted = هذا السباق لا يُحسب، فهناك سباق إضافي.
qm-own-place = { $way ->
    [up] مركزك الليلة { $place } من { $count }، بربح إجمالي { $amount }.
    [down] مركزك الليلة { $place } من { $count }، بخسارة إجمالية { $amount }.
   *[even] مركزك الليلة { $place } من { $count }، بلا ربح ولا خسارة.
  }
qm-tonight = صافي الليلة

qm-purses = المحافظ، سباقًا بعد سباق
qm-col-driver = الاسم
qm-col-purse = المحفظة
qm-col-stake = البداية
qm-col-borrowed = القروض
qm-col-net = الصافي
qm-paul-leaves = يتلاشى Paul ومعه ما بقي في الصندوق: { $amount } شمورتر.
qm-awards = الجوائز
qm-award-best_trade = التجارة شطارة
qm-for-best_trade = أكبر ربح في سباق بأوراق من مقايضة: { $value }
qm-award-most_tickets = قدم ثقيلة
qm-for-most_tickets = أكثر مخالفات سرعة: { $value }
qm-award-biggest_win = ضربة العمر
qm-for-biggest_win = أكبر ربح في سباق واحد: { $value }
qm-award-most_loans = كرم حاتمي
qm-for-most_loans = أكثر أوراق مُعارة: { $value }
qm-award-most_tricks = وجه بريء
qm-for-most_tricks = أكثر خردة مبيعة: { $value }
qm-award-most_tows = نجدة الطريق
qm-for-most_tows = أكثر إنقاذ للنرد: { $value }
qm-award-most_borrowed = قرّة عين البنك
qm-for-most_borrowed = أكبر قروض بالشمورتر: { $value }

qm-chart-odds = فرصة كل سيارة في الفوز
qm-chart-steps = ما قطعته كل سيارة
qm-chart-moves = النقلات
qm-chart-early = لا احتمالات بعد

qm-board = اللوحة
qm-board-sprint = خاطفة
qm-board-street = الشارع
qm-board-marathon = ماراثون
qm-board-classic = كلاسيكية
qm-board-custom = مخصصة
qm-about-sprint = قصيرة وحامية.
qm-about-street = لوحة كل يوم.
qm-about-marathon = الأطول والأعدل.
qm-about-classic = اللوحة الخشبية القديمة، حيث تفوز 2 و12 أكثر مما ينبغي.
qm-about-custom = طول كل مسار بيدك، لتطابق لوحة في البيت.
qm-board-tag = لوحة { $board }
qm-fairness = { $verdict ->
    [fair] عادلة
    [uneven] متفاوتة
   *[lopsided] مختلّة
  }: فرصة أفضل مسار { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) } ضعف فرصة أسوأ مسار.
qm-hopeless = مختلّة: بعض المسارات فرصتها شبه معدومة.
qm-rolls = نحو { $count ->
    [one] رمية واحدة
    [two] رميتين
    [few] { $count } رميات
   *[other] { $count } رمية
  } في السباق.
qm-plan-lane = السيارة { $lane }: { $steps ->
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
  }، وفرصة الفوز { $percent }
qm-lane = المسار { $lane }
qm-to-win = فرصة الفوز { $percent }
qm-print = طباعة هذه اللوحة
qm-house-rules = قواعد البيت
qm-rule-brian = الشرطي المتخفي Brian
qm-rule-dealer = تاجر السيارات المستعملة
qm-rule-dwi = قيادة مترنّحة
qm-rule-tow_truck = شاحنة القطر
qm-about-brian = ثاني المسرعات تعود إلى السباق. إن فاز Brian بقي الصندوق.
qm-about-dealer = عرض ورقة مستبعَدة: إن انطلت الحيلة فلك 1.
qm-about-dwi = هزّ الطاولة: غرامة، ثم أتعاب محاماة، ثم سحب الرخصة.
qm-about-tow_truck = النرد على الأرض! لأسرع يد تلتقطه 1.
qm-bumps = الهزّات
qm-flats = ثقوب الإطارات
qm-mishap-hint = معدل حدوثها تلقائيًا. وللمضيف إعلانها في أي وقت.
qm-one-in = 1 من { $odds }
qm-never = أبدًا
qm-dice-kind = النرد
qm-dice-hint = مع النرد الحقيقي، الرمي وإدخال الوجهين عليك. والتطبيق هو اللوحة والبنك.
qm-screen-dice = على الشاشة
qm-odds = احتمالات مباشرة
qm-odds-hint = عرض فرصة الفوز الدقيقة لكل سيارة.
qm-paul = المتسابق الشبح Paul
qm-paul-hint = يتلقى أوراقًا، وتبقى أرباحه في الصندوق. حاضر دائمًا مع لاعبَين.
qm-pause = مهلة المقايضة
qm-pause-hint = بعد التوزيع، وقبل أن تُعرف المسرعات.
qm-seconds = { $seconds } ث
qm-no-pause = بلا
qm-stake = رصيد البداية
qm-stake-hint = ما في كل محفظة من شمورتر عند البداية: { $moneys }.
qm-stake-late = رصيد القادمين الجدد
qm-stake-late-hint = من تسابقوا الليلة يحتفظون بمحافظهم. ويسري على الجميع من السهرة التالية.
qm-starter = مقعد البداية
qm-starter-next = التالي: { $name }
qm-starter-draw = بالقرعة
qm-gimmick =
  .a = مَن آخر من صدم شيئًا أثناء الرجوع بسيارة؟
  .b = لمن كانت آخر مخالفة وقوف؟
  .c = سيارة مَن هي الأحوج إلى الغسيل؟
  .d = سيارة مَن نفد وقودها آخر مرة؟
  .e = رخصة مَن احتاجت إلى أكثر المحاولات؟
  .f = سيارة مَن ضاعت في الموقف آخر مرة؟
  .g = درج سيارة مَن فيه أكثر الكراكيب؟
  .h = لمن كان آخر جدال خاسر مع جهاز الملاحة؟
