club-records = أرقام قياسية
club-record = { $record ->
    [longest_streak] أطول سلسلة فوز بالسهرات
    [biggest_pot] أكبر صندوق
    [most_boxed_in] أكثر سيارات محاصَرة
   *[other] رقم قياسي للنادي
  }
club-replay = مشاهدة الإعادة
club-honours = سجل الأبطال
club-honour = الموسم { $season }، { $points ->
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }
