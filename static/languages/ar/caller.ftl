caller-hello = معلّق السباق معكم على الهواء.
caller-turn = حان الآن دور { $name }.

caller-needs-tap = نقرة أو لمسة أو زر OK لسماع المعلّق.
caller-no-voice = لا صوت لهذه اللغة في هذا المتصفح، ولذا فالمعلّق صامت.
