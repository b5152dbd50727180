preview-site = لعبتا سباق لوحيتان. رابط واحد، وسباق مع أصدقائك الليلة.
preview-room-title = لعبة { $title } في Schmorter Speedway
preview-room = هذه دعوة لك. فتح الرابط، فكتابة اسم، فسباق.
preview-tv = اللوحة على شاشة كبيرة. الانضمام بمسح المربع.
preview-replay = كيف حُسم السباق، نقلة بنقلة.

page-play = إلى اللعب
page-rewinding = جارٍ إرجاع الشريط
page-print-title = طباعة لوحة
page-print-intro = ورقة واحدة، وبضع قطع نقود أو سيارات صغيرة، وطاولة مطبخ.

page-needs-script = تحتاج هذه الصفحة إلى JavaScript.
too-old-title = هذا المتصفح أقدم من أن يسابق
too-old-update = يلزم تحديثه، أو فتح الرابط على جهاز آخر. المطلوب Chrome أو Edge 108، أو Firefox 121، أو Safari على iOS 16.
too-old-tv = إن كان هذا تلفازًا، فيمكنك فتح الرابط على حاسوب أو هاتف، ثم بث شاشته أو توصيله.

error-headline = { $status ->
    [404] منعطف خاطئ
    [410] أخذتها شاحنة القطر
    [429] مخالفة سرعة
    [503] في ورشة الصيانة
   *[other] الطريق مغلق
  }
error-again = إعادة المحاولة
error-home = العودة إلى البداية
error-number = الخطأ { $status }:
