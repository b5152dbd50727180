notice-from = من إدارة الخادم
notice-quoted = من إدارة الخادم: { $words }
notice-restart-in = يُعاد تشغيل الخادم بعد نحو { $minutes ->
    [one] دقيقة
    [two] دقيقتين
    [few] { $minutes } دقائق
   *[other] { $minutes } دقيقة
  }.
notice-restart-now = يُعاد تشغيل الخادم خلال لحظات.
notice-nothing-lost = يكفي البقاء في هذه الصفحة: مكانك محفوظ، ولن تضيع أي نقلة.
notice-closed-title = هذه الغرفة مغلقة
notice-closed = أغلقتها إدارة الخادم وحذفتها. لا مشكلة في جهازك ولا في اتصالك.
notice-closed-club = حُذف النادي بقرار من مالكه أو من إدارة الخادم. لا مشكلة في جهازك ولا في اتصالك.
