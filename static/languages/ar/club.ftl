club-table = الجدول
club-season = الموسم { $season }
club-season-picker = الموسم
club-and-season = { $name }، الموسم { $season }
club-all-results = كل النتائج
club-more = { $count ->
   *[other] و{ $count } غيرهم
  }

club-place = المركز
club-driver = الاسم
club-evenings = سهرات
club-wins = فوز
club-points = نقاط

club-change = التغيّر
club-moved-up = صعود { $count ->
    [one] مركز واحد
    [two] مركزين
    [few] { $count } مراكز
    [many] { $count } مركزًا
   *[other] { $count } مركز
  }
club-moved-down = هبوط { $count ->
    [one] مركز واحد
    [two] مركزين
    [few] { $count } مراكز
    [many] { $count } مركزًا
   *[other] { $count } مركز
  }
club-form-label = آخر المراكز: { $places }

club-table-empty = الجدول فارغ حتى الآن. بعد أول سهرة يبدأ التباهي.
club-leads = { $count ->
    [one] الصدارة من نصيب { $names }.
   *[other] الصدارة قسمة بين { $names }.
  }
club-takes-lead = { $count ->
   *[other] الصدارة تنتقل إلى { $names }!
  }
club-level = { $count ->
   *[other] تعادل في الصدارة بين { $count }.
  }
club-champions = { $count ->
    [one] لقب الموسم { $season } من نصيب { $names }.
   *[other] لقب الموسم { $season } قسمة بين { $names }.
  }
club-your-move = لك { $gained ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $gained } نقاط
   *[other] { $gained } نقطة
  }، { $way ->
    [up] ومركزك يصعد إلى { $place }
    [down] لكن مركزك يهبط إلى { $place }
   *[same] ومركزك { $place }
  }.
club-not-here = { $more ->
    [0] { $count ->
       *[other] بانتظار وصول { $names }.
      }
   *[other] بانتظار وصول { $names }، و{ $more } غيرهم.
  }

club-offer = موعدنا الأسبوع القادم؟
club-offer-means = بتسمية هذه الغرفة يبقى رابطها وجدولها.
club-make = تحويل إلى نادٍ
club-make-means = العضوية لكل من هنا، والملكية لك. يبقى الرابط كما هو، وتُحسب السهرات السابقة، والغائبون في استراحة.
club-name = اسم النادي
club-name-example = فرسان ليلة الخميس
club-made = افتُتح «{ $name }». موعدنا على الرابط نفسه!
club-rename = تغيير اسم النادي

club-yours = نواديك
club-your-place = مركزك { $place } من { $count }، برصيد { $points ->
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }
club-no-place = لا نقاط بعد في الموسم { $season }
