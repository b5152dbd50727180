pz-title = اللغز اليومي
pz-page-title = اللغز اليومي في Schmorter Speedway
pz-page-about = المطلوب عبور الخط أولًا، مهما فعل الآخرون. لغز جديد من سباق الحلقة كل يوم.
pz-task-label = مهمتك
pz-home = الرئيسية
pz-menu = القائمة
pz-read-board = قراءة اللوحة
pz-sound = الصوت
pz-glue = لصق العجلات
pz-glue-hint = لا حركة على هذه الشاشة.
pz-rookie = وجه جديد
pz-missing = لا لغز هنا

pz-task = المطلوب عبور الخط أولًا في { $moves ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }، مهما فعل الآخرون.
pz-right = بالضبط! بقيت { $moves ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }.
pz-hinted = الطريق مرسوم على اللوحة. «تأكيد» للسير فيه.
pz-progress = النقلات: { $made } من { $moves }
pz-hint = تلميح
pz-watch-again = إعادة العرض
pz-play-again = إعادة اللعب

pz-wrong = ليس تمامًا
pz-watch = إليك ردّ الآخرين.
pz-beaten = سيارة منافسة تبلغ الخط أولًا.
pz-boxed-in = سيارتك محاصَرة، واللفة تبدأ من جديد.
pz-out-of-moves = انتهت { $moves ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  } دون بلوغ الخط.
pz-retry = من جديد
pz-solved = تم الحل!
pz-share = مشاركة
pz-next-lesson = التالي
pz-to-puzzle = اللغز

pz-result-tries = { $tries ->
    [1] حُلّ من أول محاولة.
   *[other] حُلّ في المحاولة { $tries }.
  }
pz-result-hints = { $hints ->
    [one] تلميح واحد
    [two] تلميحان
    [few] { $hints } تلميحات
    [many] { $hints } تلميحًا
   *[other] { $hints } تلميح
  }.
pz-result-streak = السلسلة: { $days ->
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
  }.
pz-share-heading = نتيجتك
pz-share-title = لغز Schmorter Speedway، { $day }: الفوز في { $moves ->
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
   *[other] { $moves } نقلة
  }
pz-copy = نسخ
pz-send = إرسال
pz-copied = نُسخت النتيجة.
pz-copy-by-hand = النتيجة محددة: يمكنك نسخها يدويًا.

pz-archive = ألغاز سابقة
pz-archive-about = تصعب الألغاز مع اقتراب نهاية الأسبوع. { $days ->
    [0] حلّ لغز اليوم يبدأ سلسلتك.
    [one] سلسلتك يوم واحد.
    [two] سلسلتك يومان.
    [few] سلسلتك { $days } أيام.
    [many] سلسلتك { $days } يومًا.
   *[other] سلسلتك { $days } يوم.
  }
pz-today = اليوم
pz-archive-solved = محلول
pz-archive-tried = مُجرَّب
pz-archive-earlier = الأسبوع السابق
pz-archive-later = الأسبوع التالي
pz-archive-date = انتقال إلى تاريخ

pz-lessons = الدروس
pz-lessons-offer = أول مرة في سباق الحلقة؟ ثلاثة دروس، كل منها دقيقة، فيها كل ما يلزمك.
pz-lessons-start = بدء
pz-lessons-skip = ليس الآن
pz-lesson-of = الدرس { $lesson } من { $lessons }
pz-lesson-finish = والآن إلى عبور الخط.
pz-steps = خطوات محسوبة
pz-steps-first = للأولى خطوة، وللثانية خطوتان بالضبط. والجانبية تُحسب أيضًا. المطلوب لمس خانة مضاءة تبقيك في المركز الثاني.
pz-steps-second = المركز الثاني مجددًا، فخطوتان. المطلوب محاذاة المتصدرة: في الصف الواحد تسبق الأقرب إلى وسط الحلبة.
pz-steps-moral = البقاء في الخلف يحفظ خطواتك، والتجاوز في آخر لحظة.
pz-blocking = سدّ الطريق
pz-blocking-first = الصدارة لك، فلك خطوة واحدة فقط. سيارتان تقتربان بسرعة: خطوة جانبية تقطع طريقهما.
pz-blocking-second = اضطرت الأسرع إلى الالتفاف حولك. مركزك الآن الثاني، ولك خطوتان: إلى عبور الخط.
pz-blocking-moral = لا سيارة تخترق أخرى. رُبّ خطوة إلى الجانب خير من خطوة إلى الأمام.
pz-boxing = الحصار
pz-boxing-first = السيارة التي تعجز عن إكمال خطواتها تعيد اللفة. المطلوب ألا يبقى للسيارة التي خلفك مخرج.
pz-boxing-second = حوصرت، وقُطرت إلى البداية! والآن إلى الخط.
pz-boxing-moral = الحواجز في صفّك. لكن حذارِ أن تدور الدائرة عليك.

refused-bad-date = هذا ليس تاريخًا. المطلوب السنة فالشهر فاليوم، مثل { "2026-12-25" }.
refused-puzzle-not-out = لم يصدر لغز ذلك اليوم بعد.
refused-try-over = انتهت تلك المحاولة بعد النقلة { $move }.
refused-try-spot = لا يمكن للسيارة إنهاء النقلة { $move } هناك.
