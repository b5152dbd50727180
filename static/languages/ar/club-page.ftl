club-page-title = النتائج في Schmorter Speedway
club-page-about = الجدول، وترتيب كل سهرة، ولمن حق التباهي.
club-room-results = نتائج { $code }
club-to-room = إلى الغرفة
club-loading = جارٍ جمع النقاط
club-jammed = تعطّلت لوحة النتائج
club-retry = إعادة المحاولة

club-top = المراكز الثلاثة الأولى
club-points-short = { $points ->
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }
club-scoring = في كل سهرة نقطة للمشاركة، ونقطة عن كل شخص خلفك في الترتيب. لمسة على أي اسم تعرض مواجهاته.
club-download = تنزيل كجدول بيانات
club-chart = النقاط، سهرة بسهرة
club-correct = تصحيح النتائج

club-form = الأداء
club-form-hint = آخر المراكز، والأقدم أولًا
club-duels = المواجهات
club-duel = فوز { $won }، خسارة { $lost }
club-duel-level = فوز { $won }، تعادل { $level }، خسارة { $lost }

club-won = { $count ->
    [one] الفوز من نصيب { $names }
   *[other] الفوز قسمة بين { $names }
  }
club-dead-heat = { $count ->
   *[other] تعادل تام بين { $count }
  }
club-alone = { $names } ضد الروبوتات
club-struck = مشطوبة: لا تُحسب
club-standings = ترتيب سهرة { $day }
club-score = النتيجة
club-earlier = سهرات أقدم
