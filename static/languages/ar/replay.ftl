replay-title = الإعادة
replay-back = العودة إلى الغرفة
replay-race = السباق
replay-listed = { $state ->
    [running] { $race } · { $game } (جارٍ)
    [off] { $race } · { $game } (ملغى)
   *[done] { $race } · { $game }
  }

replay-caught-up = لحقت بالسباق.
replay-empty-title = لا إعادات بعد
replay-empty = بعد أول سباق، ستظهر هنا كل نقلاته.
replay-to-room = إلى الغرفة
replay-no-such-race = { $evening ->
    [0] لا سباق برقم { $asked } في هذه الغرفة. إليك السباق { $number }.
   *[other] لا سباق برقم { $asked } في هذه الغرفة. إليك السباق { $number } من السهرة { $evening }.
  }
replay-jammed = علق الشريط
replay-retry = إعادة المحاولة
replay-link-opens = { $evening ->
    [0] يفتح السباق { $number } عند النقلة { $move }.
   *[other] يفتح السباق { $number } من السهرة { $evening } عند النقلة { $move }.
  }

replay-moment = اللحظة
replay-move = النقلة { $move } من { $last }
replay-rewind = إلى البداية
replay-step-back = خطوة للخلف
replay-step = خطوة للأمام
replay-pause = إيقاف مؤقت
replay-play = تشغيل
replay-fetch = جلب أحدث النقلات
replay-speed = السرعة: ×{ $speed }
replay-chart = الرسم

replay-link = رابط لهذه اللحظة
replay-read = قراءة اللوحة
replay-board = اللوحة
replay-mute = كتم

replay-keys = المفاتيح
replay-key-play = <b>المسافة</b> للتشغيل والإيقاف
replay-key-step = <b>→</b> <b>←</b> خطوة، وعشر مع <b>Shift</b>
replay-key-ends = للبداية <b>Home</b> وللنهاية <b>End</b>
