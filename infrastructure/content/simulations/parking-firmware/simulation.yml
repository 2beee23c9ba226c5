side: offensive
difficulty: expert
labs: [parking-firmware-code, parking-firmware-shell]
title:
  en: The pay station's firmware
  ar: البرنامج الثابت لجهاز الدفع
summary:
  en: A city is about to buy 400 parking machines. Take one apart, from its hidden service code to a shell.
  ar: توشك مدينة أن تشتري 400 جهاز لدفع رسوم المواقف. فكّك أحدها، من رمز الصيانة المخفيّ إلى صدفة الأوامر.
briefing:
  en: |
    The city is about to sign for 400 **Mawqif** pay stations, each on the city's network and each taking cards. The vendor says that the service code is encrypted, and that modern protections make the rest unexploitable.

    The contract lets the city test that. You have two programs from the firmware, and one station on a bench.

    1. Touch only the bench station.
    2. Find out whether the service code is a secret.
    3. Find out whether the service menu is only a menu.

    Your findings go to the city and the vendor, and to nobody else until they are mended.
  ar: |
    توشك المدينة أن توقّع عقدًا لشراء 400 جهاز دفع من طراز **موقف**، كلّها متّصلة بشبكتها وتقبل البطاقات. ويقول المورّد إن رمز الصيانة مشفّر، وإن وسائل الحماية الحديثة تمنع استغلال ما عداه.

    يتيح العقد للمدينة أن تختبر ذلك. بين يديك برنامجان من البرنامج الثابت، وجهاز واحد على طاولة الاختبار.

    1. لا تلمس إلا جهاز الاختبار.
    2. تحقّق: هل رمز الصيانة سرّ حقًّا؟
    3. تحقّق: هل قائمة الصيانة مجرّد قائمة؟

    تُرفع ملاحظاتك الأمنية إلى المدينة والمورّد، ولا يطّلع عليها غيرهما حتى تُعالج.
debrief:
  en: |
    Neither claim held. A secret that ships in every device belongs to anyone who has one, and the protections fell to a single out-of-bounds read. The same code and the same input would open all 400 stations.

    The city should ask for a credential for each device, for the two checks to be mended, and for signed updates. It should also keep the stations on a network of their own, since these will not be their last flaws.
  ar: |
    لم يصمد أيّ من الادّعاءين. فالسرّ الذي يُشحن في كلّ جهاز ملكٌ لكلّ من يحصل على جهاز، ووسائل الحماية أسقطتها قراءة واحدة خارج الحدود. والرمز نفسه والمُدخل نفسه يفتحان الأجهزة الأربعمئة كلّها.

    على المدينة أن تطلب بيانات اعتماد خاصّة بكلّ جهاز، وإصلاح الفحصين، وتحديثات موقَّعة. وعليها أيضًا أن تعزل الأجهزة في شبكة مستقلّة، فلن تكون هذه آخر ثغراتها.
techniques:
  - id: T1078.001
    tactic: initial-access
    name: { en: Default Accounts, ar: الحسابات الافتراضية }
    seen:
      en: One service code, hidden with a one-byte XOR, opened the station.
      ar: فتح الجهازَ رمزُ صيانة واحد أُخفي بعملية XOR ذات بايت واحد.
    detect:
      en: Send every service sign-in to a central log, and match it with a work order.
      ar: أرسل كلّ دخول للصيانة إلى سجلّ مركزي، وطابقه مع أمر عمل.
    fix:
      en: Give each device its own credential, and store only a slow hash of it, or a public key.
      ar: امنح كلّ جهاز بيانات اعتماد خاصّة به، ولا تخزّن إلا قيمة تجزئة بطيئة لها أو مفتاحًا عامًّا.
  - id: T1068
    tactic: privilege-escalation
    name: { en: Exploitation for Privilege Escalation, ar: الاستغلال لتصعيد الصلاحيات }
    seen:
      en: A negative index leaked the library's address, and a negative length overflowed the stack.
      ar: سرّب فهرس سالب عنوان المكتبة، وأدّى طول سالب إلى تجاوز سعة المخزن في المكدّس.
    detect:
      en: Report crashes centrally, and alert on several from one device. Fuzzing with a sanitiser finds both flaws before release.
      ar: اجمع تقارير الانهيار مركزيًا، ونبّه عند تكرارها من جهاز واحد. ويكشف الاختبار العشوائي مع أداة لفحص الذاكرة الثغرتين قبل الإصدار.
    fix:
      en: Check both ends of every range, keep sizes unsigned, and build with a stack canary.
      ar: افحص حدَّي كلّ مجال، واستخدم للأحجام أنواعًا بلا إشارة، وابنِ البرنامج مع كناري المكدّس.
  - id: T1059.004
    tactic: execution
    name: { en: Unix Shell, ar: صدفة أوامر يونكس }
    seen:
      en: The menu returned into `system`, and started `/bin/sh`.
      ar: عادت القائمة إلى الدالة `system`، فشغّلت `/bin/sh`.
    detect:
      en: Alert when the menu starts any process at all.
      ar: نبّه حين تبدأ القائمة أيّ عملية مهما كانت.
    fix:
      en: Run the menu as a user with few rights, forbid `execve` with seccomp, and ship no shell.
      ar: شغّل القائمة بحساب محدود الصلاحيات، وامنع `execve` باستخدام seccomp، ولا تضمّن الجهاز صدفة أوامر.
