lr-car = السيارة { $car }
# Reads both alone and after سيارة, which most remarks put before $who.
lr-driver-car = { $name } رقم { $car }
lr-cars = { $n ->
    [one] سيارة واحدة
    [two] سيارتان
    [few] { $n } سيارات
   *[other] { $n } سيارة
  }
lr-laps = { $n ->
    [one] لفة واحدة
    [two] لفتان
    [few] { $n } لفات
   *[other] { $n } لفة
  }
lr-points = { $n ->
    [few] { $n } نقاط
   *[other] { $n } نقطة
  }
lr-field = { $rows ->
    [one] صف واحد
    [two] صفان
    [few] { $rows } صفوف
    [many] { $rows } صفًا
   *[other] { $rows } صف
  }، { $lanes ->
    [one] مسار واحد
    [two] مساران
    [few] { $lanes } مسارات
    [many] { $lanes } مسارًا
   *[other] { $lanes } مسار
  }، { $laps ->
    [one] لفة واحدة
    [two] لفتان
    [few] { $laps } لفات
   *[other] { $laps } لفة
  } { $direction ->
    [clockwise] مع عقارب الساعة
   *[counterclockwise] عكس عقارب الساعة
  }، { $blocks ->
    [zero] بلا عوائق
    [one] عائق واحد
    [two] عائقان
    [few] { $blocks } عوائق
    [many] { $blocks } عائقًا
   *[other] { $blocks } عائق
  }
lr-spot = الصف { $row }، المسار { $lane }
lr-spot-line = الخط، المسار { $lane }
lr-spot-finish = خط النهاية، المسار { $lane }
lr-spot-behind = الصف { $rows } خلف الخط، المسار { $lane }
lr-thing-car = السيارة { $car }
lr-thing-still = حاجز
lr-thing-forward = مخروط
lr-thing-sweep = برميل
lr-thing-kerb = الرصيف

lr-block-still = حاجز
lr-block-forward = مخروط
lr-block-sweep = برميل
lr-does-still = يبقى مكانه
lr-does-forward = يزحف صفًا بعد كل جولة
lr-does-sweep = يتدحرج مسارًا بعد كل جولة، ويستدير عند الحافة أو إذا سُدّ طريقه
lr-block-at = { $block } في الصف { $row }، المسار { $lane }.
lr-block-heading = { $block } في الصف { $row }، المسار { $lane }، متجه إلى الصف { $toRow }، المسار { $toLane }.

lr-board = الحلبة
lr-board-keys = الحلبة. السهم العلوي للأمام، والأيسر والأيمن للتوجيه، والسفلي للتراجع، وEnter للتأكيد.
lr-zoom-in = تكبير
lr-zoom-out = تصغير
lr-zoom-back = العودة إلى السباق
lr-sign-line = البداية / النهاية
lr-sign-first = للأولى خطوة
lr-sign-last = وللأخيرة الأكثر
lr-drive-to = القيادة إلى { $spot }
lr-start-from = الانطلاق من { $spot }
lr-flag-boxed = محاصَرة
lr-drivers = السائقون
lr-running-order = الترتيب الحالي
lr-legend = على الحلبة
lr-lit = خانة مضاءة
lr-lit-does = يمكن للسيارة إنهاء نقلتها هنا
lr-lap = اللفة { $lap }
lr-lap-of = لفة { $lap } من { $laps }
lr-turn = الجولة { $turn }
lr-grid = الاصطفاف
lr-finish = النهاية
lr-order = ترتيب اللعب
lr-motto-placing = تصطف السيارات بهذا الترتيب.
lr-motto-racing = كلما تأخر مركزك، زادت خطواتك.
lr-card-pick = الدور <b>{ $place }</b>
lr-card-pick-you = دورك <b>{ $place }</b>
lr-card-move = <b>{ $steps }</b> { $steps ->
    [few] خطوات
   *[other] خطوة
  }
lr-card-move-you = <b>{ $steps }</b> { $steps ->
    [few] خطوات
   *[other] خطوة
  }

lr-final-lap = اللفة الأخيرة
lr-photo-finish = الصورة تحسم!
lr-first-home = سيارة { $who } تصل أولًا
lr-first-home-you = سيارتك تصل أولًا
lr-home = سيارة { $who } في المركز { $place }
lr-home-you = وصلت في المركز { $place }

lr-this-move = هذه النقلة
lr-move-of = دور { $name }
lr-move-you = دورك
lr-title-home = وصلنا!
lr-title-wait = لحظة…
lr-title-boxed = { $name }: حصار!
lr-title-boxed-you = حصار!
lr-doing = { $doing ->
    [placing] السيارة { $car } اصطفّت.
    [towed] السيارة { $car } على شاحنة القطر.
    [home] السيارة { $car } عبرت الخط.
   *[racing] السيارة { $car } في الطريق.
  }
lr-doing-you = { $doing ->
    [placing] سيارتك اصطفّت.
    [towed] سيارتك على شاحنة القطر.
    [home] سيارتك عبرت الخط.
   *[racing] سيارتك في الطريق.
  }
lr-in-team = السيارة { $car } ضمن { $team }.
lr-in-team-you = أنت ضمن { $team }.
lr-where = من أين تنطلق السيارة { $car }؟
lr-where-you = من أين تنطلق سيارتك؟
lr-steps = السيارة { $car } في المركز { $steps }: { $steps ->
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
  } بالضبط.
lr-steps-you = مركزك { $steps }: { $steps ->
    [one] خطوة واحدة
    [two] خطوتان
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
  } بالضبط.
lr-in-reach = السيارة { $car } في المركز { $place }: النهاية في المتناول!
lr-in-reach-you = مركزك { $place }: النهاية في المتناول!
lr-boxed-short = { $count ->
   *[other] المتاح { $room } من { $steps ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
       *[other] { $steps } خطوة
      } بسبب { $things }.
  }
lr-boxed-shut = { $count ->
   *[other] لا مخرج بسبب { $things }.
  }
lr-traffic-short = المتاح { $room } من { $steps ->
    [one] خطوة واحدة
    [two] خطوتين
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
  } بسبب الزحام.
lr-traffic-shut = لا مخرج بسبب الزحام.
lr-back-to-line = عودة إلى الخط.
lr-pick = أي خانة مضاءة؟
lr-pick-restart = من أي خانة مضاءة نعيد؟
lr-confirm-drive = «تأكيد» للانطلاق.
lr-confirm-start = «تأكيد» للبدء من هنا.
lr-confirm-restart = «تأكيد» لإعادة اللفة.
lr-confirm = تأكيد
lr-keys = أو بالمفاتيح: ↑ أمام، → ← توجيه، ↓ تراجع، Enter.

lr-held = { $spot }.
lr-held-step = الخطوة { $step }: { $spot }.
lr-held-ready = النقلة جاهزة للتأكيد.
lr-held-none = أُلغي الاختيار.
lr-no-steps = لم تبقَ خطوات. Enter للتأكيد، والسهم السفلي للتراجع خطوة.
lr-no-way = الطريق مسدود: { $thing }.
lr-read-field = { $field }. المسار 0 هو الأقرب إلى منطقة الصيانة.
lr-read-to-move = على سيارة { $who } أن تتحرك { $steps ->
    [one] خطوة واحدة
    [two] خطوتين
    [few] { $steps } خطوات
   *[other] { $steps } خطوة
  }.
lr-read-to-place = على سيارة { $who } أن تأخذ خانة على شبكة الانطلاق.
lr-read-boxed = السيارة محاصَرة.
lr-read-finished = السيارة { $car }، { $name }: أنهت في المركز { $place }، ولها { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }.
lr-read-waiting = السيارة { $car }، { $name }: لم تصطف بعد.
lr-read-car = السيارة { $car }، { $name }: { $spot }.
lr-read-car-lap = السيارة { $car }، { $name }: { $spot }، اللفة { $lap }.

lr-primer-steps = للسيارة الأولى خطوة، وللثانية خطوتان، وللثالثة ثلاث.
lr-primer-tap = لمس خانة مضاءة يوصلك إليها. والفوز لأول سيارة تصل.
lr-primer-block = السيارة المحاصَرة تعيد لفتها. فلنسدّ الطريق!
lr-lesson-place = الفوز لأول سيارة تصل. للبدء: لمس خانة مضاءة، ثم «تأكيد».
lr-lesson-move = للأولى خطوة، وللثانية خطوتان، وهكذا. لمس خانة مضاءة يُظهر الطريق.
lr-lesson-lead = المتصدرة تزحف. وخطوة جانبية قد تغلق الباب على من خلفها.
lr-lesson-block = السيارة العاجزة عن إكمال خطواتها تعيد اللفة. فلنسدّ الثغرات!
lr-lesson-restart = لا طريق لكل الخطوات، فتبدأ اللفة من جديد. ومن الخلف خطواتك أكثر.

lr-say-drawn = السباق { $race }. أُجريت القرعة: سيارة { $who } تختار مكانها أولًا.
lr-say-last-first = السباق { $race }. الأولوية لآخر الواصلين: سيارة { $who } تختار مكانها أولًا.
lr-say-placed =
  .a = سيارة { $who } تصطف في المقدمة، { $side ->
      [inside] من الداخل
      [outside] من الخارج
     *[middle] في الوسط
    }.
  .b = سيارة { $who } تركن في المقدمة من أول محاولة، { $side ->
      [inside] من الداخل
      [outside] من الخارج
     *[middle] في الوسط
    }.
  .c = سيارة { $who } تحجز مكانًا في الصف الأول، { $side ->
      [inside] من الداخل
      [outside] من الخارج
     *[middle] في الوسط
    }.
lr-say-placed-back =
  .a = سيارة { $who } تصطف على بعد { $rows ->
      [one] صف واحد
      [two] صفين
      [few] { $rows } صفوف
      [many] { $rows } صفًا
     *[other] { $rows } صف
    } من الخط، { $side ->
      [inside] من الداخل
      [outside] من الخارج
     *[middle] في الوسط
    }.
  .b = سيارة { $who } تركن بأدب على بعد { $rows ->
      [one] صف واحد
      [two] صفين
      [few] { $rows } صفوف
      [many] { $rows } صفًا
     *[other] { $rows } صف
    } من الخط، { $side ->
      [inside] من الداخل
      [outside] من الخارج
     *[middle] في الوسط
    }.
  .c = سيارة { $who } ترضى بمكان على بعد { $rows ->
      [one] صف واحد
      [two] صفين
      [few] { $rows } صفوف
      [many] { $rows } صفًا
     *[other] { $rows } صف
    } من الخط، { $side ->
      [inside] من الداخل
      [outside] من الخارج
     *[middle] في الوسط
    }.
lr-say-green = الضوء أخضر! سيارة { $who } تقود الموكب، خطوة خطوة.
lr-say-leader =
  .a = سيارة { $who } تتصدر، وجائزتها خطوة واحدة فقط.
  .b = سيارة { $who } في المقدمة الآن. قلوبنا معها.
  .c = صدارة جديدة: { $who }.
lr-say-trap =
  .a = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } وتغلق الباب في وجه { $victim }.
  .b = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } وتركن صفًا ثانيًا. لا مخرج أمام { $victim }.
  .c = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، وتقسم أنها لم ترَ { $victim }.
lr-say-pass =
  .a = { $count ->
     *[other] سيارة { $who } تتحرك { $steps ->
          [one] خطوة واحدة
          [two] خطوتين
          [few] { $steps } خطوات
         *[other] { $steps } خطوة
        } وتتجاوز { $others }.
    }
  .b = سيارة { $who } تقطع { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } وتتخطى { $others }، بلا إشارة طبعًا.
  .c = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، والغبار من نصيب { $others }.
  .d = سيارة { $who } تجد ثغرة: { $steps ->
      [one] خطوة واحدة
      [two] خطوتان
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، وتسبق { $others }.
  .e = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، مع أطيب التحيات إلى { $others }.
  .f = سيارة { $who } تقطع { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } وتباغت { $others }.
  .g = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، فلا ترى { $others } إلا في المرآة.
lr-say-sideways =
  .a = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } بالعرض. يسمّونه تكتيكًا.
  .b = سيارة { $who } تنفق { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } في تغيير المسار، ولا تتقدم شبرًا.
  .c = سيارة { $who } تنزاح { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، وعينها على المرآة.
lr-say-held-back =
  .a = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، وتتنازل عن { $spare ->
      [one] صف واحد
      [two] صفين
      [few] { $spare } صفوف
      [many] { $spare } صفًا
     *[other] { $spare } صف
    }. في الأمر إنّ.
  .b = سيارة { $who } تتمهل: { $steps ->
      [one] خطوة واحدة
      [two] خطوتان
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } من أجل { $rows ->
      [one] صف واحد
      [two] صفين
      [few] { $rows } صفوف
      [many] { $rows } صفًا
     *[other] { $rows } صف
    } فقط. لا بد أن هناك خطة.
lr-say-crawl =
  .a = سيارة { $who } تزحف خطوة. الحياة في القمة بطيئة وموحشة.
  .b = سيارة { $who } تتقدم خطوة. في التأني السلامة.
  .c = سيارة { $who } تتحرك خطوة وتتأمل المناظر.
  .d = سيارة { $who } تتقدم خطوة، والأبواق تعلو خلفها.
  .e = سيارة { $who } تتحرك خطوة، كأنها في موكب زفاف.
  .f = سيارة { $who } تخطو خطوة. رحلة الألف ميل تبدأ هكذا.
  .g = سيارة { $who } تزحف خطوة. أبطأ من هذا يُسمّى وقوفًا.
lr-say-straight =
  .a = سيارة { $who } تنطلق كالسهم: { $steps ->
      [one] خطوة واحدة
      [two] خطوتان
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } إلى الأمام.
  .b = سيارة { $who } تقطع { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، والمقود في إجازة.
  .c = سيارة { $who } تجد الطريق خاليًا فتقطع { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }.
  .d = سيارة { $who } تنهب الأرض: { $steps ->
      [one] خطوة واحدة
      [two] خطوتان
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }.
  .e = سيارة { $who } تقطع { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } على المسطرة.
  .f = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، وليس لدى جهاز الملاحة ما يضيفه.
  .g = سيارة { $who } تطوي { $steps ->
      [one] صفًا واحدًا
      [two] صفين
      [few] { $steps } صفوف
      [many] { $steps } صفًا
     *[other] { $steps } صف
    } في غمضة عين.
lr-say-weave =
  .a = سيارة { $who } تراوغ { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } لتكسب { $rows ->
      [one] صفًا واحدًا
      [two] صفين
      [few] { $rows } صفوف
      [many] { $rows } صفًا
     *[other] { $rows } صف
    }.
  .b = سيارة { $who } { $side ->
      [outside] تلتف من الخارج
     *[inside] تنقضّ من الداخل
    }: { $steps ->
      [one] خطوة واحدة
      [two] خطوتان
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }.
  .c = سيارة { $who } تقطع { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } عبر الطريق السياحي.
  .d = سيارة { $who } تتسلل { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    } وسط الزحام.
  .e = سيارة { $who } تتحرك { $steps ->
      [one] خطوة واحدة
      [two] خطوتين
      [few] { $steps } خطوات
     *[other] { $steps } خطوة
    }، وخطوط المسارات عندها للزينة.
lr-say-restart =
  .a = سيارة { $who } محاصَرة، وتعود { $rows ->
      [one] صفًا واحدًا
      [two] صفين
      [few] { $rows } صفوف
      [many] { $rows } صفًا
     *[other] { $rows } صف
    }. مع تحيات شاحنة القطر.
  .b = لا مخرج أمام سيارة { $who }: تعود { $rows ->
      [one] صفًا واحدًا
      [two] صفين
      [few] { $rows } صفوف
      [many] { $rows } صفًا
     *[other] { $rows } صف
    } لتبدأ اللفة من جديد.
  .c = سيارة { $who } محاصَرة، وستقطع { $rows ->
      [one] صفًا واحدًا
      [two] صفين
      [few] { $rows } صفوف
      [many] { $rows } صفًا
     *[other] { $rows } صف
    } مرة ثانية. في الإعادة إفادة.
lr-say-stuck =
  .a = سيارة { $who } محاصَرة، وليس لديها ما تخسره.
  .b = سيارة { $who } محاصَرة وتزمجر مكانها: جعجعة بلا طحن.
lr-say-lap =
  .a = سيارة { $who } تكمل اللفة { $lap }، والباقي { $left }.
  .b = اللفة { $lap } صارت في جيب { $who }.
lr-say-won =
  .a = علم النهاية يرفرف لسيارة { $who }: المركز الأول و{ $points ->
      [one] نقطة واحدة
      [two] نقطتان
      [few] { $points } نقاط
     *[other] { $points } نقطة
    }!
  .b = سيارة { $who } تعبر الخط أولًا، وتنال { $points ->
      [one] نقطة واحدة
      [two] نقطتين
      [few] { $points } نقاط
     *[other] { $points } نقطة
    }!
lr-say-home =
  .a = سيارة { $who } تصل بالسلامة في المركز { $place }، وتنال { $points ->
      [one] نقطة واحدة
      [two] نقطتين
      [few] { $points } نقاط
     *[other] { $points } نقطة
    }.
  .b = سيارة { $who } تعبر الخط في المركز { $place }، وتنال { $points ->
      [one] نقطة واحدة
      [two] نقطتين
      [few] { $points } نقاط
     *[other] { $points } نقطة
    }.
lr-say-last =
  .a = سيارة { $who } تختم الموكب في المركز { $place }، وتنال { $points ->
      [one] نقطة واحدة
      [two] نقطتين
      [few] { $points } نقاط
     *[other] { $points } نقطة
    }.
  .b = سيارة { $who } في المركز { $place }، ولها { $points ->
      [one] نقطة واحدة
      [two] نقطتان
      [few] { $points } نقاط
     *[other] { $points } نقطة
    }، وعليها إطفاء الأنوار.
lr-say-time = حان وقت شاي الحكّام. سيارة { $who } تأخذ المركز { $place }، وتنال { $points ->
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }.
lr-say-blocks =
  .a = أشغال الطرق تنتقل. نأسف للإزعاج.
  .b = العوائق تتزحزح، كما وعدت.
  .c = تنبيه: العوائق غيّرت أماكنها.
lr-say-scored = السباق من نصيب { $team }، برصيد { $points ->
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }.
lr-say-called-off = علم أحمر: أُلغي السباق.

lr-next-field = الحلبة التالية
lr-summary = { $field }، { $cars ->
    [one] سيارة واحدة
    [two] سيارتان
    [few] { $cars } سيارات
   *[other] { $cars } سيارة
  }.
lr-edit = تعديل الحلبة
lr-cars-each = سيارات اللاعب
lr-cars-each-hint = «تلقائي»: سيارتان لكلٍّ حتى ثلاثة لاعبين، وإلا فواحدة.
lr-auto = تلقائي
lr-last-first = الأولوية لآخر الواصلين
lr-last-first-hint = من السباق الثاني فصاعدًا، بدل قرعة الاصطفاف.
lr-teams = الفرق
lr-teams-hint = نقاط الفريق مجموع سياراته، فالتعاون على سدّ الطريق يفيد.
lr-line-ups = التشكيلات
lr-team-of = فريق { $name }
lr-no-team = بلا فريق
lr-team = فريق { $name }
lr-team-nitro = نيترو
lr-team-diesel = ديزل
lr-team-turbo = توربو
lr-team-rust = صدأ
lr-team-chrome = كروم
lr-team-handbrake = فرملة

refused-too-many-cars = هذا يجعل السيارات { $cars }، والحد { $most }. يلزم تقليل سيارات كل لاعب.
refused-too-few-rows = مع { $cars ->
    [one] سيارة واحدة
    [two] سيارتين
    [few] { $cars } سيارات
   *[other] { $cars } سيارة
  } تلزم حلبة من { $rows ->
    [one] صف واحد
    [two] صفين
    [few] { $rows } صفوف
    [many] { $rows } صفًا
   *[other] { $rows } صف
  } على الأقل.
refused-block-off-field = العائق في الصف { $row }، المسار { $lane } خارج الحلبة، فصفوفها من 0 إلى { $last_row } ومساراتها من 0 إلى { $last_lane }.
refused-two-blocks = في الصف { $row }، المسار { $lane } عائقان. الخانة تتسع لواحد.
refused-block-on-grid = العائق في الصف { $row }، المسار { $lane } يقع على شبكة انطلاق { $cars ->
    [one] سيارة واحدة
    [two] سيارتين
    [few] { $cars } سيارات
   *[other] { $cars } سيارة
  }. يلزم نقله.
refused-road-shut = الطريق مغلق عند الصف { $row }. يلزم ترك منفذ للسيارات.
lr-warning-crowded = سباق { $cars ->
    [one] سيارة واحدة
    [two] سيارتين
    [few] { $cars } سيارات
   *[other] { $cars } سيارة
  } على { $lanes ->
    [one] مسار واحد
    [two] مسارين
    [few] { $lanes } مسارات
    [many] { $lanes } مسارًا
   *[other] { $lanes } مسار
  } معظمه حظ. يُستحسن إضافة مسار.
lr-warning-no-blocks = بلا عوائق لا يحدث الكثير. يُستحسن وضع واحد.
lr-warning-unequal-teams = الفرق غير متساوية، والسيارات الأكثر تجمع نقاطًا أكثر.
lr-warning-one-team = الجميع في فريق واحد، وفوزه مرجّح.
lr-mend-blocks = إزالة العوائق المخالفة
lr-mend-cars = اعتماد { $cars ->
    [one] سيارة واحدة
    [two] سيارتين
    [few] { $cars } سيارات
   *[other] { $cars } سيارة
  } لكل لاعب
lr-mend-rows = اعتماد { $cars ->
    [one] سيارة واحدة
    [two] سيارتين
    [few] { $cars } سيارات
   *[other] { $cars } سيارة
  } لكل لاعب على { $rows ->
    [one] صف واحد
    [two] صفين
    [few] { $rows } صفوف
    [many] { $rows } صفًا
   *[other] { $rows } صف
  }

lr-result = النتيجة
lr-called-off = أُلغي السباق
lr-wins = فوز { $team } بالسباق { $race }
lr-wins-you = فزت بالسباق { $race }
lr-came-you = مركزك { $place }، ولك { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }.
lr-came-team = فريقك في المركز { $place }، وله { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
  }.
lr-review = ما رأي المدرّب؟
lr-new-field = التالي، على حلبة جديدة
lr-level-race = تعادل في النقاط، والحسم لأفضل سيارة.
lr-level-wins = تعادل في النقاط، والحسم لعدد الانتصارات.
lr-level-last = تعادل في النقاط والانتصارات، والحسم للسباق الأخير.
lr-evening-whole = السهرة كلها
lr-evening-so-far = السهرة حتى الآن
lr-by-car = سيارةً سيارة
lr-column-race = السباق
lr-column-total = المجموع
lr-chart-points = النقاط، سباقًا بعد سباق
lr-chart-places = المراكز، جولة بعد جولة
lr-chart-moves = النقلات
lr-chart-car = { $name } (سيارة { $car })

lr-awards = الجوائز
lr-award-traps = حاجز على عجلات
lr-award-traps-for = حصار { $n ->
    [one] سيارة واحدة
    [two] سيارتين
    [few] { $n } سيارات
   *[other] { $n } سيارة
  }
lr-award-passes = بلا فرامل
lr-award-passes-for = تجاوز { $n ->
    [one] سيارة واحدة
    [two] سيارتين
    [few] { $n } سيارات
   *[other] { $n } سيارة
  }
lr-award-led = نزهة العطلة
lr-award-led-for = { $n ->
    [one] جولة واحدة
    [two] جولتان
    [few] { $n } جولات
   *[other] { $n } جولة
  } في الصدارة
lr-award-restarts = الطريق السياحي
lr-award-restarts-for = إعادة { $n ->
    [one] لفة واحدة
    [two] لفتين
    [few] { $n } لفات
   *[other] { $n } لفة
  }

lr-take-back = التراجع عن نقلة
lr-taken-back = تم التراجع
lr-say-asked = طلب من { $name } للتراجع عن نقلة.
lr-say-refused = رفضٌ من { $by }، والنقلة باقية.
lr-say-withdrawn = سُحب طلب { $name }، والنقلة باقية.
lr-say-lapsed = لم يوافق الجميع في الوقت، فالنقلة باقية.
lr-say-played-on = مضى السباق، فلا تراجع.
lr-say-taken-back =
  .a = سُحبت نقلة { $name }. لم نرَ شيئًا.
  .b = سيارة { $name } تكتشف الرجوع إلى الخلف، وتسحب نقلتها.
  .c = سُحبت نقلة { $name }. كان الحكّام على الغداء.
lr-next-level = { $level ->
    [hard] المستوى التالي: روبوتات صعبة
   *[normal] المستوى التالي: روبوتات عادية
  }
