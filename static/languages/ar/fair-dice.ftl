fair-how = { $luck ->
    [draw] قبل كل سباق يختم الخادم سرًّا، ويكشفه بعده. ومن هذا السر يعيد متصفحك قرعة الانطلاق.
   *[dice] قبل كل سباق يختم الخادم سرًّا، ويكشفه بعده. ومن هذا السر يعيد متصفحك سحب كل ورقة وكل رمية.
  }
fair-limit = { $luck ->
    [draw] لا يكشف هذا من يستطيع قراءة قاعدة بيانات الخادم، ومعرفة القرعة مسبقًا.
   *[dice] لا يكشف هذا من يستطيع قراءة قاعدة بيانات الخادم، ومعرفة الرميات مسبقًا.
  }
fair-yourself = للفحص على حاسوبك، يمكنك تشغيل { $command } على السجل.
fair-download = تنزيل السجل

fair-working = { $luck ->
    [draw] تجري إعادة القرعة…
   *[dice] تجري إعادة الرميات…
  }
fair-all = { $luck ->
    [draw] كانت القرعة نزيهة
   *[dice] كان النرد نزيهًا
  }
fair-servers = كانت سحبات الخادم نزيهة
fair-some = تعذّر فحص بعض الأمور
fair-failures = فشل الفحص في { $count ->
    [one] سباق واحد
    [two] سباقين
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  }
fair-none = لم ينتهِ أي سباق بعد
fair-missing = تعذّر تحميل الفحص. يُرجى إعادة تحميل الصفحة والمحاولة مجددًا.

fair-race = <b>{ $race }:</b> { $finding }
fair-sealed = ما زال مختومًا. يُكشف سره عند النهاية.
fair-match = نزيه. السر يوافق الختم، { $count ->
    [one] وسحبته الوحيدة مطابقة
    [two] وسحبتاه مطابقتان
   *[other] وكل سحباته ({ $count }) مطابقة
  }.
fair-typed = فيه { $count ->
    [one] رمية واحدة
    [two] رميتان
    [few] { $count } رميات
   *[other] { $count } رمية
  } بنرد حقيقي، وذلك لا يمكن فحصه.
fair-partly = فحص جزئي فقط: نُقلت الغرفة أو استُعيدت أثناء السباق. { $count ->
    [one] السحبة الوحيدة بعد ذلك مطابقة.
    [two] السحبتان بعد ذلك مطابقتان.
   *[other] السحبات بعد ذلك ({ $count }) مطابقة.
  }
fair-failed-unrevealed = فشل الفحص. لم يُكشف سره قط.
fair-failed-seal = فشل الفحص. السر المكشوف غير السر المختوم.
fair-failed-impossible = فشل الفحص. أحداثه لا تصف سباقًا ممكنًا.
fair-failed-draw = فشل الفحص. { $what }: في السجل { $logged }، لكن السر يعطي { $drawn }.
fair-seal = الختم
fair-secret = السر
fair-salt = الملح
fair-no-salt = لا يوجد

fair-col-draw = السحبة
fair-col-logged = في السجل
fair-col-drawn = من السر
fair-row-starter = مقعد البداية
fair-row-hand = أوراق { $name }
fair-row-turn = الدور { $turn }
fair-row-grid = القرعة
fair-row-order = ترتيب الاصطفاف
fair-cell-dice = { $first } و{ $second }
fair-cell-bump = هزّة
fair-cell-flat = إطار مثقوب
fair-cell-server = نرد الخادم
fair-cell-real = نرد حقيقي
fair-cell-nothing = لا شيء
