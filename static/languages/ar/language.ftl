### Arabic: light Modern Standard, with Latin digits. Model-made, and not read by a native speaker.
###
### Nobody's gender is known, so players and the reader get no imperatives and no gendered verbs:
### verbal nouns, nominal sentences, or the car or the dice as subject (سيارة فلان، نرد فلان).
### The suffix ـك, the pronoun أنت and the past tense in ـت stay unvowelled, so that they read either way.
### Roles (المضيف، لاعب، مشجع) are used in their generic form.
### The brand, Paul and Brian stay in Latin letters, as the boards draw them. No message begins with a
### Latin word, which would turn it left to right where it is put inside another.
### A plural category is written only where it differs from "other".
###
### Glossary
###   Quarter Mile ربع الميل · Loop Race سباق الحلقة
###   room غرفة · lobby الردهة · host المضيف · seat مقعد · queue الطابور · bot روبوت · TV التلفاز
###   evening السهرة · standings الترتيب · place المركز · replay إعادة · log السجل · board اللوحة
###   a player's turn دور · a round of all cars جولة · move نقلة · step خطوة · takeback تراجع
###   ruling حُكم · stewards الحكّام · tower البرج · race caller المعلّق · coach المدرّب
###   field الحلبة · row صف · lane مسار · spot خانة · lap لفة · the line الخط · grid شبكة الانطلاق
###   pit منطقة الصيانة · boxed in محاصَرة · draw القرعة
###   block عائق · barrier حاجز · cone مخروط · barrel برميل
###   strip المضمار · dice النرد · roll رمية · card ورقة · deal التوزيع · discarded مستبعَدة
###   hearts كبة · spades بستوني · diamonds ديناري · clubs سباتي · Jack ولد · Queen بنت
###   schmorter شمورتر · Money موني (both invariable) · pot الصندوق · purse المحفظة
###   starting stake رصيد البداية · net الصافي · borrow اقتراض
###   speeder سيارة مسرعة · ticket مخالفة · fine غرامة · Ghost Racer المتسابق الشبح
###   trade مقايضة · offer عرض · deal صفقة · loan إعارة · lemon خردة
###   DWI قيادة مترنّحة · bump هزّة · strike إنذار · flat tire إطار مثقوب · tow truck شاحنة القطر
###   race night ليلة السباق · stands المدرجات · fan مشجع · bet رهان · pool الحصيلة · pick توقّع
###   seal ختم · secret السر · a random draw سحبة
###   club النادي · member عضو · owner المالك · a club's steward مشرف · merge دمج
###   season الموسم · the table الجدول · results النتائج · champion's title لقب الموسم · strike out شطب
###   honours board سجل الأبطال · record رقم قياسي · form الأداء · head to head المواجهات
###   sit out استراحة · deal in إشراك · not racing خارج السباق · private link الرابط الخاص · revoke إبطال
###   operator إدارة الخادم · notice تنبيه · backup نسخة احتياطية · restart (a server) إعادة تشغيل

language-name = العربية
language-direction = rtl
language-locale = ar-u-nu-latn
