show-title = ليلة السباق
show-pitch = اللعب للجميع: 100 شمورتر للرهان على السباقات.
show-pitch-driving = للجميع دور خلف المقود.
show-arrived = معنا { $count ->
    [one] مشجع واحد
    [two] مشجعان
    [few] { $count } مشجعين
    [many] { $count } مشجعًا
   *[other] { $count } مشجع
  }

show-bet = حان وقت الرهان
show-bet-cue = إليكم المتنافسين. حان وقت الرهان!
show-runners = المتنافسون
show-chance = الفرصة
show-staked = الرهانات
show-pays = العائد
show-pool = الحصيلة
show-bettors = المراهنون: { $count } من { $fans }

show-photo = الصورة تحسم
show-wins = فوز { $runner }
show-margin = { $steps ->
    [one] بفارق شعرة
    [two] بفارق خطوتين
    [few] بفارق { $steps } خطوات
   *[other] بفارق { $steps } خطوة
  }

show-shared = { $count ->
    [one] الحصيلة { $pool }، وكلها لشخص واحد.
   *[other] الحصيلة { $pool }، وتُقسم على { $count ->
        [one] مشجع واحد
        [two] مشجعين
        [few] { $count } مشجعين
        [many] { $count } مشجعًا
       *[other] { $count } مشجع
      }.
  }
show-unbacked = لا رهانات على { $runner }.
show-returned = أُلغي السباق. تعود كل الرهانات.
show-payouts = أكبر الأرباح
show-stake = رهان { $amount }
show-carried = تُرحَّل إلى السباق التالي
show-pauls = الباقي بقشيش Paul

show-leaders = لوحة الصدارة
show-chasing = كوكبة المطاردة
show-no-bets = لا رهانات بعد.
show-next = التالون في القيادة

show-champion = { $count ->
    [one] بطولة الليلة
   *[other] بطولة الليلة بالتساوي
  }
show-champion-cue = { $count ->
    [one] بطولة الليلة من نصيب { $names }!
   *[other] بطولة الليلة قسمة بين { $names }!
  }
show-dead-heat = تعادل تام!
show-no-champion = لا رهانات، فلا بطولة الليلة.
