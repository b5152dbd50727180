refused-no-race = لا سباق جاريًا. بدء السباق بيد المضيف.
refused-text-far-too-long = هذا النص أطول من اللازم بكثير.
refused-stale-turn = هذا الدور لُعب بالفعل.
refused-not-host = هذا للمضيف فقط.
refused-not-seated = هذا للاعبين. سيكون لك مقعد حين يشغر واحد.
refused-nothing-to-play = لا دور يمكن للخادم لعبه الآن.
refused-race-under-way = هذا مؤجل حتى ينتهي السباق.
refused-evening-over = انتهت هذه السهرة. للسباق مجددًا يلزم بدء لعبة جديدة.
refused-race-already-run = السباق { $run } جرى بالفعل. يلزم اختيار { $least } أو أكثر، أو إنهاء السهرة.
refused-too-few-players = السباق يحتاج لاعبَين. يمكنك دعوة الأصدقاء، أو إضافة روبوت.
refused-starter-outside = يجب أن يكون مقعد البداية ضمن السباق.
refused-evening-not-begun = لم تبدأ السهرة بعد.
refused-undo-too-late = لا تُلغى إلا رمية أُدخلت يدويًا، وقبل حدوث أي شيء آخر.
refused-seat-in-use = { $name } هنا الآن. يمكنك استعمال «نقل إلى جهاز آخر» من ذلك الجهاز.
refused-not-voucher = تأكيد هوية { $name } يجب أن يأتي من غيرك.
refused-no-handover = لم يُسلَّم هذا المقعد إلى جهاز أحدث في هذه السهرة.
refused-unknown-seat = لا أحد في ذلك المقعد. ربما أُخلي بالفعل.
refused-bad-seat = { $name } روبوت، وهذا للبشر.
refused-no-other-host = لا أحد غيرك هنا لتولّي الاستضافة.
refused-host-only-away = الاستضافة من حق { $name }، والغياب مؤقت. لا يحق لأحد آخر المساس بذلك المقعد.
refused-never-left = ما غادرت أصلًا: المقعد لك.
refused-nothing-to-pause = لا سباق لإيقافه.
refused-chat-off = الدردشة معطّلة بقرار من المضيف.
refused-bad-text = يلزم كتابة شيء أولًا.
refused-bad-name = يلزم اسم، ليعرف الآخرون سيارة مَن تتجاوزهم.
refused-same-name = هكذا يبقى الاسم { $name }. يلزم اسم ليس لأحد غيرك هنا.
refused-rename-not-host = تغيير أسماء الآخرين للمضيف فقط.
refused-unknown-fan = لا مشجع هنا بهذا المعرّف.
refused-bad-pass = هذا الرابط استُعمل أو استُبدل. يلزم طلب رابط جديد.
refused-room-full = كل المقاعد ({ $seats }) مشغولة. ما زال هناك متسع للمشاهدة.
refused-room-locked = الغرفة مقفلة بقرار من المضيف. يمكنك المشاهدة.
refused-seat-gone = ذلك المقعد لم يعد موجودًا. يمكنك الانضمام ثانية بمقعد جديد.
refused-too-few-seats = هكذا لا تكفي المقاعد للاعبين هنا، وعددهم { $players }.
refused-kick-self = لا يمكنك طرد نفسك، لكن يمكنك مغادرة الغرفة.
refused-link-not-host = إنشاء روابط لمقاعد الآخرين للمضيف فقط.
refused-colour-taken = هذا لون { $name }. يلزم اختيار غيره.
refused-undo-changed = انتقل شيء من يد إلى يد للتو، وسيُلغى أيضًا. تلزم نظرة أخرى.
refused-name-too-long = هذا الاسم طويل جدًا. الحد { $most ->
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
  }.
refused-line-too-long = هذا السطر طويل جدًا. الحد { $most ->
    [one] حرف واحد
    [two] حرفان
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
  }.
refused-bad-option = لا يقبل الخيار «{ $option }» هذه القيمة.
refused-option-range = يجب أن يكون الخيار «{ $option }» عددًا صحيحًا من { $low } إلى { $high }.
refused-option-seconds = يجب أن يكون الخيار «{ $option }» من { $low } إلى { $high ->
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $high } ثوانٍ
   *[other] { $high } ثانية
  }.
refused-option-text = يقبل الخيار «{ $option }» نصًا من حرف إلى { $most ->
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
  }.
refused-nothing-to-undo = لا رمية يمكن إلغاؤها الآن.

refused-must-move = أمام هذه السيارة طريق، والقادرة على الحركة ملزَمة بها.
refused-bad-spot = لا يمكن للسيارة الذهاب إلى هناك. يلزم اختيار خانة مضاءة.
refused-must-place = لم يبدأ السباق. يلزم وضع سيارتك على شبكة الانطلاق أولًا.
refused-must-restart = هذه السيارة محاصَرة. يلزم اختيار خانة لإعادة اللفة منها.
refused-not-your-move = هذا دور { $name }.
refused-bad-path = يتكوّن الطريق من F (للأمام) وI (للداخل) وO (للخارج).
refused-path-length = طول هذا الطريق { $length ->
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $length } خطوات
   *[other] { $length } خطوة
  }، والمركز { $steps } يتطلب { $steps ->
    [one] خطوة واحدة
    [two] خطوتين
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
  }.
refused-path-past-home = تصل السيارة بعد الخطوة { $step }، فينتهي الطريق هناك.
refused-path-goes-back = الخطوة { $step } تعود إلى خانة مرّت بها السيارة للتو.
refused-path-off-road = الخطوة { $step } تخرج عن الطريق.
refused-path-hits-car = الخطوة { $step } تصطدم بالسيارة { $car }.
refused-path-hits-block = الخطوة { $step } تصطدم بعائق.
refused-team-name = اسم الفريق من حرف إلى { $most ->
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
  }.

refused-rule-off = هذه القاعدة غير مفعّلة في هذا السباق.
refused-before-green-light = هذا لا يحدث قبل الضوء الأخضر.
refused-bump-outsider = لا تُحتسب الهزّة إلا على لاعبي هذا السباق.
refused-licence-lost = رخصة { $name } مسحوبة أصلًا.
refused-flat-already = النرد على الأرض أصلًا.
refused-nothing-to-grab = فات الأوان: عاد النرد إلى الطاولة.
refused-own-dice = لا يمكنك قطر نفسك. إن لم يأتِ أحد عاد إليك النرد مجانًا.
refused-still-trading = لا رمي قبل انتهاء مهلة المقايضة.
refused-not-your-turn = النرد مع { $name }.
refused-flat-tire = النرد على الأرض. لا رمي قبل التقاطه.
refused-bad-dice = هذه الطاولة تلعب بنرد حقيقي: يلزم إدخال الوجهين، كلٌّ من 1 إلى 6.
refused-faces-unwanted = الخادم يرمي النرد في هذا السباق، فلا تُرسَل الأوجه.
refused-pause-over = انتهت مهلة المقايضة، لكن المقايضة ما زالت ممكنة.
refused-ready-already = استعدادك مسجّل. الآخرون ما زالوا يساومون.
refused-unknown-offer = هذا العرض لم يعد قائمًا.
refused-not-in-race = هذا للاعبي هذا السباق.
refused-offer-to-outsider = العروض لغيرك من لاعبي هذا السباق فقط. أما Paul فلا يقايض.
refused-bad-offer = يحتاج العرض إلى ورقة واحدة على الأقل.
refused-lemon-for-nothing = الخردة للمبادلة فقط. يلزم طلب ورقة واحدة على الأقل في المقابل.
refused-too-many-offers = عروضك المفتوحة بلغت { $offers }. يلزم سحب أحدها أولًا.
refused-no-such-card = الورقة رتبة ونوع، مثل 7H أو 10S أو JD أو QC.
refused-card-twice = لا تُذكر الورقة في العرض إلا مرة واحدة.
refused-negative-offer = لا يقل الشمورتر في العرض عن صفر.
refused-not-your-offer = هذا العرض موجّه إلى غيرك.
refused-offer-of-others = هذا العرض بين لاعبَين آخرَين.
refused-card-not-held = ليس في يد { $name } { $rank ->
    [J] ولد
    [Q] بنت
   *[other] { $rank }
  } { $suit ->
    [H] كبة
    [S] بستوني
    [D] ديناري
   *[C] سباتي
  }.
refused-cannot-afford = ليس مع { $name } سوى { $purse }، ولا اقتراض من أجل المقايضة.
refused-no-licence = { $name } بلا رخصة، فلا أوراق حتى التوزيع التالي.

refused-log-full = امتلأ سجل هذه الغرفة. يلزم إنهاء السباق، ثم إنشاء غرفة جديدة.
refused-log-filling = سجل هذه الغرفة يوشك أن يمتلئ. يُرجى إعادة المحاولة بعد ثوانٍ.
refused-unknown-ask = هذا الطلب لم يعد قائمًا.
refused-many-asking = هناك عدة طلبات على المقاعد الآن. يُرجى إعادة المحاولة بعد لحظة.
refused-last-device = هذا المقعد ليس على جهاز آخر. يمكنك مغادرة الغرفة بدلًا من ذلك.
refused-unknown-room = لا غرفة بهذا الرمز. يُرجى التحقق منه مع من أرسله.
refused-server-full = بلغ هذا الخادم أقصى عدد من الغرف. يُرجى المحاولة لاحقًا.
refused-unknown-race = لم يجرِ في هذه الغرفة سباق برقم { $race }.
refused-room-expired = أخذت شاحنة القطر هذه الغرفة بلا رجعة. يمكنك إنشاء غيرها.
refused-room-damaged = تتعذّر قراءة القيد { $record } من الغرفة { $room }. يمكن لإدارة الخادم استعادته من نسخة احتياطية.
refused-too-many-tabs = هذا المقعد مفتوح في { $tabs ->
    [one] نافذة واحدة
    [two] نافذتين
    [few] { $tabs } نوافذ
   *[other] { $tabs } نافذة
  }. يلزم إغلاق بعضها.
refused-stands-full = المدرجات ممتلئة: عدد المشاهدين { $watching }.
refused-picks-closed = أُغلقت توقعات ذلك السباق. موعدنا في التالي.
refused-picks-off = التوقعات معطّلة بقرار من المضيف.
refused-bad-pick = هذا الاختيار ليس في السباق.
refused-picks-full = بلغ هذا السباق أقصى عدد من التوقعات.
refused-bad-token = هذا ليس مقعدًا في هذه الغرفة. يمكنك الانضمام ثانية، أو طلب رابط من المضيف.
refused-seat-of-token-gone = مقعد رمز الدخول هذا لم يعد موجودًا. يلزم الانضمام برمز دخول جديد.
refused-admin-password = هذه ليست كلمة مرور الإدارة.
refused-backup-failed = فشل النسخ الاحتياطي: { $reason }
refused-wrong-password = إنشاء غرفة هنا يحتاج إلى كلمة المرور، وهي عند إدارة الخادم.
refused-no-such-file = لا يوجد ملف كهذا.
refused-no-files = لا ملفات تُفتح في هذه اللعبة.
refused-cross-site = أرسلت هذا صفحة من موقع آخر. خلف خادم وكيل، يلزم تمرير ترويسة Host أو ضبط { "--public-url" }.
refused-too-large = هذا يتجاوز حد الطلب الواحد، وهو { $size } كيبيبايت.
refused-not-found = لا شيء في هذا العنوان.
refused-no-such-game = لا توجد لعبة كهذه.
refused-storage-down = لا يستطيع الخادم حفظ شيء الآن. يُرجى إعادة المحاولة بعد لحظة.
refused-storage-lost = ملف قاعدة بيانات الخادم مفقود، فلا يمكن حفظ شيء. يُرجى إبلاغ إدارته.
refused-storage-damaged = قاعدة بيانات الخادم تالفة. يُرجى إبلاغ إدارته.
refused-method-not-allowed = هذا العنوان لا يقبل طريقة الطلب هذه.
refused-watching = أنت في وضع المشاهدة. اللعب يحتاج إلى مقعد.
refused-too-fast = طلبات كثيرة جدًا: الحد { $limit } في { $seconds ->
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $seconds } ثوانٍ
   *[other] { $seconds } ثانية
  }. يُرجى الانتظار ثم إعادة المحاولة.
refused-too-many-sockets = اتصالات كثيرة من هذا العنوان لم تلقِ التحية بعد.
refused-server-outdated = هذا الخادم قيد الترقية، والغرفة على خادم أحدث. يُرجى إعادة المحاولة.
refused-bad-export = لا يمكن استيراد هذا الملف.

refused-bad-command = لا يستطيع الخادم قراءة هذا الأمر.
refused-bad-json = هذا ليس JSON صالحًا.
refused-bad-message = لا يستطيع الخادم قراءة هذه الرسالة.
refused-bad-request = تتعذّر قراءة هذا الطلب.
refused-no-hello = لم يُفتح الاتصال في الوقت. ستُعاد المحاولة تلقائيًا.
refused-unknown-command = لا يوجد أمر كهذا في هذه اللعبة.
refused-unknown-game = لا توجد لعبة كهذه هنا.
refused-unknown-option = لا يوجد خيار كهذا في هذه اللعبة.

refused-bets-open = المدرجات ما زالت تراهن. يبدأ السباق عند إغلاق الرهان.
refused-bets-not-open = الرهان غير مفتوح.
refused-bets-closed = فات الأوان: أُغلق الرهان.
refused-bets-other-race = الرهان غير مفتوح على ذلك السباق.
refused-bad-runner = هذا الاختيار ليس بين المتنافسين.
refused-bad-stake = الرهان عدد صحيح من الشمورتر، من 0 فصاعدًا.
refused-too-much = هذا أكثر مما معك. أقصى رهان لك { $purse }.
refused-fans-full = اكتمل عدد مشجعي هذه الغرفة: { $fans }.
refused-not-a-fan = لا مشجع كهذا في هذه الغرفة. يلزم دخول المدرجات من جديد.
refused-removed = أُخرجت من هذه الغرفة بقرار من المضيف.
refused-at-door = لم يصل إذن المضيف بدخولك بعد.
refused-stands-damaged = تتعذّر قراءة مدرجات الغرفة { $room }. يُرجى إبلاغ إدارة الخادم.

refused-not-a-club = هذا للنوادي فقط. يمكن للمضيف تسمية هذه الغرفة لتصبح ناديًا.
refused-club-unnamed = يُرجى كتابة اسم للنادي.
refused-club-full = اكتمل عدد أعضاء النادي ({ $members }). ما زال هناك متسع للمشاهدة.
refused-only-standing-in = هذا لإدارة النادي، لا لمن ينوب عن المضيف.
refused-not-owner = هذا لمالك النادي فقط.
refused-owner-held-back = هذا المقعد على جهاز جديد. يلزم تأكيد ذلك من الجهاز السابق، أو الانتظار أسبوعًا.
refused-owner-already = هذا النادي ملكك بالفعل.
refused-host-is-here = المضيف هنا. يمكنك طلب تسليم الاستضافة.
refused-season-empty = لم يجرِ في هذا الموسم أي سباق بعد.
refused-merge-self = للدمج يلزم اختيار عضوين مختلفين.
refused-no-link = لا يوجد رابط خاص لإبطاله.
refused-unknown-season = لا يوجد موسم كهذا هنا.
refused-unknown-evening = لم تُلعب هنا سهرة كهذه.
refused-unknown-member = لا أحد هنا بهذا المعرّف.
