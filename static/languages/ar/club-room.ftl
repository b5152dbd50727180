club-office = النادي
club-members = الأعضاء
club-former = أعضاء سابقون
club-owner = المالك
club-steward = مشرف

club-join-about = نادي سباقات فيه { $count ->
    [one] عضو واحد
    [two] عضوان
    [few] { $count } أعضاء
    [many] { $count } عضوًا
   *[other] { $count } عضو
  }، في موسمه رقم { $season }
club-join-pick = لديك عضوية؟ تكفي لمسة على اسمك.
club-join-new = أول مرة هنا؟
club-join-connected = مقعد { $who } مفتوح على جهاز آخر. يمكنك نقله من هناك: القائمة، ثم «نقل إلى جهاز آخر».
club-join-full = كل المقاعد مشغولة. يمكنك الانضمام إلى النادي الآن، والتسابق حين يشغر مقعد.

club-here = حضور الليلة
club-bench = خارج السباق
club-bench-why = { $why ->
    [out] في استراحة
    [missing] بانتظار الوصول
   *[full] بانتظار مقعد
  }
club-sit-out = استراحة
club-deal-in = إشراك
club-deal-in-who = إشراك { $who }
club-come-in = دخول السباق
club-start-without = { $more ->
    [0] { $count ->
       *[other] البدء من دون { $names }.
      }
   *[other] البدء من دون { $names }، و{ $more } غيرهم.
  }
club-strip-out = أنت في استراحة.
club-strip-last-race = استراحتك تبدأ بعد هذا السباق.
club-strip-full = كل المقاعد مشغولة. سباقك يبدأ حين يشغر مقعد.
club-told-in = { $who } على خط الانطلاق.
club-told-out = { $who } في استراحة.

club-link = رابطي الخاص
club-link-about = رابط لك وحدك يوصلك إلى مقعدك من أي هاتف، بلا إذن من أحد. يبقى صالحًا حتى إبطاله.
club-link-standing = لديك رابط بالفعل. لا يمكن عرضه ثانية، والرابط الجديد يحل محله.
club-link-make = إنشاء رابطي
club-link-replace = إنشاء رابط جديد
club-link-keep = يُرجى حفظه في مكان خاص، فلن يظهر ثانية. أي جهاز يفتحه يسابق باسم { $who }.
club-link-revoke = إبطال الرابط
club-link-revoke-theirs = إبطال الرابط الخاص
club-link-revoke-sure = إبطال رابط { $who }؟
club-link-revoke-means = يتوقف عن العمل فورًا.
club-link-sign-out = إخراج أجهزته أيضًا
club-link-sign-out-hint = كل جهاز دخل بهذا الرابط يفقد المقعد.
club-link-revoked = لم يعد ذلك الرابط يعمل.

club-leave-title = إنهاء عضوية { $who } في النادي؟
club-leave-no-need = انتهت سهرتك فقط؟ يكفي إغلاق الصفحة، ومكانك محفوظ للمرة القادمة.
club-leave-means = عند المغادرة نهائيًا تبقى نتائجك في الجدول، لكن الانضمام ثانية يبدأ سطرًا جديدًا.
club-leave-owner = ينتقل النادي إلى أحد المشرفين، وإلا فإلى أقدم الأعضاء.
club-leave = مغادرة النادي
club-remove-sure = إخراج { $who } من النادي؟
club-remove-means = يُسحب المقعد، وتبقى النتائج في الجدول.
club-remove-forget = محو الاسم أيضًا
club-remove-forget-hint = تبقى النتائج، بلا اسم.

club-merge = دمج مع عضو آخر
club-merge-title = دمج { $who }
club-merge-how = شخص واحد بعضويتين؟ يُرجى اختيار العضوية الأصلية لاسم { $who }. الاسم المختار هو الذي يبقى.
club-merge-sure = دمج { $who } في { $into }؟
club-merge-means = تنتقل النتائج والأجهزة من { $who } إلى { $into }. وإن اجتمع الاسمان في سهرة، بقيت النتيجة الأفضل. لا يمكن التراجع عن هذا.
club-merge-yes = دمج
club-merged = { $who } الآن باسم { $into }.

club-strike = شطب سهرة
club-strike-means = السهرة المشطوبة لا تُحسب في أي جدول أو رقم قياسي. ويمكنك إرجاعها.
club-strike-none = لا سهرات في هذا الموسم بعد.
club-strike-yes = شطب
club-strike-undo = إرجاع
club-end-season = إنهاء الموسم
club-end-season-sure = إنهاء الموسم { $season }؟
club-end-season-tonight = تنتهي هذه السهرة أيضًا، وتُحسب.
club-end-season-means = يدخل اسم من في الصدارة سجل الأبطال، ويبدأ الموسم التالي بجدول فارغ. لا يمكن التراجع عن هذا.

club-take-charge = تولّي الاستضافة
club-steward-name = السماح بإدارة السهرات
club-steward-unname = سحب إدارة السهرات
club-steward-named = { $who } من المشرفين الآن، ويمكن أن تُدار السهرة في غيابك.
club-steward-unnamed = سُحب الإشراف من { $who }.
club-told-steward = أنت من المشرفين الآن: يمكنك إدارة السهرة في غياب المضيف.
club-hand-over = تسليم النادي
club-hand-over-sure = تسليم النادي إلى { $who }؟
club-hand-over-means = تنتقل الملكية إلى { $who }، ويصبح لك الإشراف. ولا تعود إليك إلا بقرار من المالك.
club-told-owner = صار النادي لك: ملكيته بيدك الآن.

club-delete = حذف النادي
club-delete-sure = حذف «{ $name }»؟
club-delete-means = تُحذف كل العضويات والنتائج والإعادات والدردشة، عند الجميع، ويتوقف الرابط عن العمل. لا يمكن التراجع عن هذا.
club-delete-type = للتأكيد، يُرجى كتابة اسم النادي
club-delete-mismatch = الاسم غير مطابق. لحذف النادي يلزم كتابة «{ $name }».
club-delete-yes = حذف نهائي
