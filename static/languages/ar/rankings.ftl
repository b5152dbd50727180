rank-tipsters = أصدق التوقعات
rank-called = { $right } من { $picks }

rank-fame = لوحة الشرف
rank-fame-label = الفائزون في السهرات السابقة
rank-winner = الفوز
rank-game = اللعبة
rank-score = النتيجة
rank-results = كل النتائج
