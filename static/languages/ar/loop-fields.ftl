lr-direction = الاتجاه
lr-counterclockwise = عكس عقارب الساعة
lr-clockwise = مع عقارب الساعة

lr-ready-club-circuit = حلبة النادي
lr-ready-chicane = المتعرّجة
lr-ready-needles-eye = ثقب الإبرة
lr-ready-road-works = أشغال طرق
lr-ready-barrel-run = درب البراميل
lr-ready-go-karts = كارتينغ
lr-ready-grand-prix = الجائزة الكبرى

lr-file-load = فتح ملف
lr-file-huge = هذا الملف أكبر بكثير من أن يكون حلبة. الحلبة بضعة أسطر من النص.
lr-file-unsent = تعذّر إرسال الملف. يُرجى فحص الاتصال وإعادة المحاولة.
refused-field-empty = هذا الملف فارغ.
refused-field-heading = هذا ليس ملف حلبة: يجب أن يكون سطره الأول «{ $heading }».
refused-field-no-rows = لا يذكر الملف عدد صفوف الحلبة. هل هو ناقص؟
refused-field-no-lanes = لا يذكر الملف عدد مسارات الحلبة. هل هو ناقص؟
refused-field-other = { $kind ->
    [pdf] هذا ملف PDF.
    [zip] هذا الملف أرشيف zip أو مستند مكتبي.
    [gzip] هذا الملف أرشيف مضغوط.
    [picture] هذا الملف صورة.
    [rtf] هذا الملف نص منسّق.
    [json] هذا ملف JSON (ربما سجل غرفة).
    [markup] هذا الملف صفحة ويب أو رسم.
   *[binary] هذا الملف ليس نصًا.
  } ملف الحلبة نص عادي، كما يكتبه زر «حفظ ملف».
refused-field-large = يتجاوز الملف { $kib } كيبيبايت، وهذا أكثر بكثير من حاجة أي حلبة.
refused-field-long = أسطر الملف أكثر من حاجة أي حلبة.
refused-field-line = السطر { $line }: يجب أن يبدأ «{ $text }» بإحدى الكلمات { $names } أو block، ثم نقطتين.
refused-field-block = السطر { $line }: يُكتب العائق هكذا: «{ $example }».
refused-field-twice = السطر { $line }: ورد «{ $name }» مرتين.
refused-field-number = السطر { $line }: يجب أن يكون الخيار «{ $name }» عددًا صحيحًا من { $low } إلى { $high }.
refused-field-choice = السطر { $line }: يجب أن يكون الخيار «{ $name }» واحدًا من: { $choices }.
