door-waiting = أنت عند الباب
door-waiting-for = بانتظار إذن { $host } لدخولك باسم { $name }.
door-keep-open = يُرجى إبقاء الصفحة مفتوحة، وستنتقل وحدها.
door-shut = لا إذن من المضيف بدخولك
door-can-watch = لا يمكنك المشاركة، لكن المشاهدة متاحة.
door-ask-again = طلب الدخول مجددًا
