page-tv-title = على الشاشة الكبيرة في Schmorter Speedway
page-tv-rail = الانضمام
page-replay-title = إعادة في Schmorter Speedway
page-replay-controls = أدوات التحكم
page-replay-side = الرسم والأدوات
