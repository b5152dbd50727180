finale-races = { $count ->
    [one] سباق واحد
    [two] سباقان
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  }
finale-races-off = { $count ->
    [one] سباق واحد
    [two] سباقان
    [few] { $count } سباقات
    [many] { $count } سباقًا
   *[other] { $count } سباق
  }، والملغى { $off }

finale-no-winner = أفسدها المطر: لا فوز الليلة
finale-dead-heat = تعادل تام بين { $count }
finale-winners = { $count ->
    [one] السهرة من نصيب { $names }
   *[other] السهرة قسمة بين { $names }
  }

finale-you = مركزك النهائي { $place } من { $count }.
finale-your-team = مركز فريقك النهائي { $place } من { $count }.
finale-story = حكاية السهرة
finale-replays = مشاهدة الإعادات
finale-download = تنزيل السجل
