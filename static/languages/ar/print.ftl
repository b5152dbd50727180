print-button = طباعة
print-game = اللعبة
print-paper = الورق
print-a4 = A4
print-letter = Letter
print-ink = الحبر
print-colour = ملوّن
print-black = أبيض وأسود
print-board = اللوحة
print-board-name = { $board ->
    [sprint] خاطفة
    [marathon] ماراثون
    [classic] كلاسيكية
   *[street] الشارع
  }
print-ready = جاهزة للطباعة
print-ready-colour = { $lanes ->
    [one] مسار واحد
    [two] مساران
    [few] { $lanes } مسارات
    [many] { $lanes } مسارًا
   *[other] { $lanes } مسار
  }، بالألوان
print-ready-black = { $lanes ->
    [one] مسار واحد
    [two] مساران
    [few] { $lanes } مسارات
    [many] { $lanes } مسارًا
   *[other] { $lanes } مسار
  }، بالأبيض والأسود
print-direction = { $direction ->
    [clockwise] مع عقارب الساعة
   *[counterclockwise] عكس عقارب الساعة
  }
print-other-field = أو حلبة أخرى
print-own = من تصميمك
print-sheet = { $game }: { $board }

print-rule-rank = للأولى خطوة، وللثانية خطوتان، وهكذا؛ وفي الصف الواحد تسبق الأقرب إلى الداخل.
print-rule-step = الخطوة إلى الأمام أو الجانب، على خانة فارغة، ولا عودة من الطريق نفسه.
print-rule-boxed = السيارة التي تعجز عن إكمال خطواتها تعيد اللفة.
print-rule-tokens = توضع قطعة على كل دائرة، وتخطو بعد كل جولة في اتجاه سهمها.
print-rule-forward = القطعة المتجهة إلى الأمام تنتظر إن كانت الخانة أمامها مشغولة.
print-rule-sweep = القطعة المتجهة إلى الجانب تستدير عند حافة الطريق وتخطو في الاتجاه الآخر.
print-rule-sweep-taken = وإن كانت خانتها مشغولة استدارت وانتظرت.

print-speeder = مسرعة
print-start = البداية
print-finish = النهاية
print-rule-dice = مجموع النردين يحرّك سيارة مساره دائرة واحدة. ورقم سيارة مسرعة يكلّفك قيمة مخالفتها للصندوق.
