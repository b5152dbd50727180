fan-invitation = للجميع محافظ من نقود اللعب، ورهان على كل سباق.
fan-get-purse = دخول الرهان
fan-welcome = معك { $purse } شمورتر
fan-how = قبل كل سباق، رهانك على أحد المتنافسين. من يصيبون يتقاسمون كل الرهانات، فالشطارة في ما غفل عنه الجمهور.
fan-opens-soon = يُفتح الرهان قبيل الانطلاق.
fan-purse = محفظتك:
fan-place = المركز { $place } من { $count }
fan-crowd = هنا { $count ->
    [one] مشجع واحد
    [two] مشجعان
    [few] { $count } مشجعين
    [many] { $count } مشجعًا
   *[other] { $count } مشجع
  }

fan-now-waiting = قبل الانطلاق
fan-now-betting = حان وقت الرهان
fan-now-running = انطلق السباق
fan-now-paid = النتيجة
fan-now-over = انتهت الليلة
fan-sheet = رهاناتك
fan-see-board = عرض اللوحة
fan-drive = أريد القيادة
fan-stop-queueing = مغادرة الطابور
fan-stop-queueing-sure = التخلي عن مكانك في الطابور؟
fan-stop-queueing-means = تبقى محفظتك معك، ويمكنك مواصلة الرهان.

bet-runners = المتنافسون
bet-pays = العائد ×{ NUMBER($pays, maximumFractionDigits: 1) }
bet-unbacked = لا رهان بعد
bet-chance = الفرصة { $chance }
bet-yours = رهانك:
bet-choose = لمسة على اسم، ثم على فيشة.
bet-how-much = كم على { $runner }؟
bet-sending = جارٍ إرسال رهانك…
bet-is-on = رهانك { $amount } على { $runner }. الحصيلة { $pool }.
bet-placed = { $amount ->
    [0] لا رهان لك على { $runner }.
   *[other] رهانك { $amount } على { $runner }.
  }
bet-chip = رهان { $amount }
bet-all = الكل
bet-one-less = إنقاص واحد
bet-one-more = زيادة واحد
bet-take-back = سحب الرهان
bet-too-much = { $most ->
    [0] محفظتك كلها في رهانات أخرى. يلزم سحب بعضها أولًا.
   *[other] ليس معك لهذا الرهان سوى { $most }.
  }
bet-lent = لم يكفِ رصيدك، فأقرضك البنك { $lent }.

bet-none = لا رهان لك في هذا السباق. خيرها في غيرها.
bet-stands-to-win = عائد رهانك ({ $amount }) عند الفوز ×{ NUMBER($pays, maximumFractionDigits: 1) }.
bet-won = ربحت { $won }!
bet-why = كان لك { $amount } من أصل { $all } على { $runner }، فلك النسبة نفسها من الحصيلة البالغة { $pool }.
bet-rest-lost = أما رهاناتك الأخرى ({ $lost }) فضاعت.
bet-winner = فوز { $runner }
bet-lost = رهانك ({ $staked }) يبقى في الحصيلة.
bet-sat-out = لم يكن لك رهان هذه المرة.
bet-shared = { $count ->
    [one] الحصيلة كلها ({ $pool }) لشخص واحد.
   *[other] تُقسم { $pool } على { $count ->
        [one] مشجع واحد
        [two] مشجعين
        [few] { $count } مشجعين
        [many] { $count } مشجعًا
       *[other] { $count } مشجع
      }.
  }
bet-carried = لم يُصب أي رهان، فتُرحَّل { $carried }.
bet-called-off = أُلغي السباق
bet-returned = عاد إليك رهانك ({ $staked }).
bet-leaders = لوحة الصدارة
bet-champion-you = بطولة المدرجات من نصيبك!
bet-champions = { $count ->
    [one] بطولة المدرجات من نصيب { $names }
   *[other] بطولة المدرجات قسمة بين { $names }
  }
bet-champions-many = تعادل تام في قمة المدرجات
bet-no-champion = لا رهانات الليلة
bet-pauls = ما بقي في الحصيلة ({ $carried }) من نصيب Paul.
