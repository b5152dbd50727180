recap-result = آخر نتيجة
recap-finale = آخر ترتيب نهائي
recap-none = لم يكتمل أي سباق بعد.
