home-eyebrow = لعبتا سباق لوحيتان لسهرة الألعاب
home-tagline = رابط واحد، وسباق مع أصدقائك الليلة.
home-to-code = معك رمز؟

home-game = اللعبة
home-game-facts = { $game ->
    [quarter-mile] نرد وأوراق وصندوق، من 2 إلى 12 لاعبًا
    [loop-race] لا نرد، والمتصدرة أبطأ، من 2 إلى 12 سيارة
   *[other] لعبة سباق لوحية
  }
home-choose = اختيار
home-selected = مختارة

home-name = اسمك
home-password = كلمة المرور
home-start = إنشاء غرفة
home-bots = تجربة ضد الروبوتات
home-puzzle = لغز اليوم
home-rookie = وجه جديد
home-code = معك رمز؟
home-join = انضمام
home-tv = تلفاز
home-tv-label = فتح شاشة التلفاز
home-no-code = يلزم إدخال الأحرف الستة الظاهرة على شاشة المضيف.
home-recent = غرفك الأخيرة
home-forget = إزالة { $code }
home-print = طباعة لوحة
