tv-watching = المشاهدون: { $count }
tv-paused = توقف مؤقت
tv-host-picks = الخطوة التالية بيد { $name }
tv-host-starts = بانتظار إشارة { $name }
tv-turn = دور { $name }
tv-turn-away = دور { $name } (غياب)

tv-invitation = الدعوة
tv-scan-join = للانضمام: مسح QR
tv-scan-play = للّعب: مسح QR
tv-scan-queue = للطابور: مسح QR
tv-scan-watch = للمشاهدة: مسح QR
tv-code = رمز الغرفة
tv-qr = رمز QR للرابط
tv-local-only = هذا العنوان لا يصلح للهواتف. يلزم تشغيل الخادم مع { $lan } أو مع { $url }.

tv-grid = على خط الانطلاق
tv-free-seat = مقعد شاغر
tv-tonight = سباق الليلة

tv-next-up = التالون
tv-queue = الطابور
tv-more = و{ $count } غيرهم
tv-favourites = توقعات الجمهور

tv-sound = الصوت
tv-caller = المعلّق
