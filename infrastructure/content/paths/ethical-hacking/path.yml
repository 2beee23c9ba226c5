order: 3
level: intermediate
planned: 50
title:
  en: Ethical Hacking
  ar: الاختراق الأخلاقي
description:
  en: 'Test a system with its owner’s permission: agree a scope, find weaknesses, prove them and report.'
  ar: 'اختبر النظام بإذن مالكه: اتّفق على النطاق، واكتشف نقاط الضعف، وأثبتها، واكتب تقريرك.'
welcome:
  en: A penetration test is useful when it ends in a fix. You will attack Hisn’s own practice targets, and learn for each weakness how it is detected and repaired. It helps to know basic networking and the command line.
  ar: قيمة اختبار الاختراق في الإصلاح الذي يعقبه. ستهاجم أهداف «حصن» التدريبية، وتتعلّم مع كلّ ثغرة كيف تُكشف وكيف تُعالَج. ويفيدك أن تعرف مبادئ الشبكات وسطر الأوامر.
outcomes:
  - en: Work within a written scope
    ar: العمل ضمن نطاق مكتوب
  - en: Map a target and confirm its weaknesses
    ar: استكشاف الهدف والتحقّق من ثغراته
  - en: Write a finding that a developer can act on
    ar: كتابة ملاحظة أمنية يستطيع المطوّر العمل بها
