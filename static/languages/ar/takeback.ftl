takeback-title = التراجع عن نقلتك؟
takeback-bots = الروبوتات توافق دائمًا، لكنها قد لا تكرر النقلات نفسها.
takeback-people = تلزم موافقة كل من في السباق. وتُلغى أيضًا كل النقلات التي تلت نقلتك.
takeback-ask = تراجع
takeback-ask-others = سؤال الآخرين
takeback-ask-for = طلب باسم { $name }

takeback-asked = السماح بالتراجع؟
takeback-question = { $moves ->
    [one] طلب من { $name } للتراجع عن آخر نقلة.
   *[other] طلب من { $name } للتراجع عن نقلة. هذا يلغي { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
      } إجمالًا.
  }
takeback-waiting = { $count ->
   *[other] بانتظار موافقة { $names }.
  }
takeback-no = لا
takeback-yes = أوافق
takeback-withdraw = لا داعي

refused-takeback-game = لا تراجع في هذه اللعبة.
refused-takeback-betting = لا تراجع في غرفة فيها رهان.
refused-takeback-open = هناك طلب تراجع ينتظر الرد.
refused-takeback-no-move = ليست لك نقلة يمكن التراجع عنها.
refused-takeback-too-often = طلبت ما يكفي لسباق واحد.
refused-not-asked = لا طلب تراجع ينتظر ردك.
refused-no-weaker-bot = لا روبوت هنا دون ذلك المستوى.
