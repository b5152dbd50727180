qm-chance-change = الفرصة { $before } ← <b>{ $after }</b>
qm-share-change = الحصة المتوقعة { $before } ← <b>{ $after }</b>
qm-chance-said = تتغير فرصة امتلاكك الورقة الفائزة من { $before } إلى { $after }.
qm-share-said = تتغير حصتك المتوقعة، بالشمورتر، من { $before } إلى { $after }.

qm-worth-legend = تحت كل ورقة: فرصتها في الفوز، ومتوسط قيمتها بالشمورتر بعد الغرامات.
qm-worth-said = فرصة الفوز { $percent }، والقيمة { $worth }

qm-deals = صفقات مقترحة
qm-no-deals = لا صفقة تناسب الطرفين الآن. يبقى بإمكانك تقديم عرضك.
qm-deal-swap = فرصة { $name } تتحسن أيضًا
qm-deal-buy = ربح صغير في جيب { $name }
qm-deal-sell = فرصة { $name } تتحسن، بمقابل
qm-deal-send = إرسال
qm-deal-send-to = إرسال هذه الصفقة إلى { $name }
