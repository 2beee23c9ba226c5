side: offensive
difficulty: hard
labs: [say-that-again-wire, say-that-again-door]
title:
  en: Say that again
  ar: أعد ما قلت
summary:
  en: A hotel's door controllers speak a protocol with no manual. Learn it from the wire, and make one repeat more than you said.
  ar: تتحدّث متحكّمات الأبواب في فندق ببروتوكول لا دليل له. تعلّمه من الشبكة، واجعل أحدها يردّد أكثر ممّا قلت.
briefing:
  en: |
    **The Sidra Hotel** is about to fit networked locks to its store rooms. The maker says that they are safe, because the protocol is private and every opening needs a secret code. The hotel and the maker have agreed to a test of one controller, on a bench.

    1. Work out the protocol from a capture, and notice where the controller is too trusting.
    2. Use that to read the code out of its memory, and open the door without crashing anything.
  ar: |
    يوشك **فندق السدرة** أن يركّب أقفالًا شبكية على مخازنه. ويقول الصانع إنها آمنة لأن البروتوكول خاص ولأن كلّ فتح يحتاج إلى رمز سرّي. وقد اتّفق الفندق والصانع على اختبار متحكّم واحد في الورشة.

    1. استنتج البروتوكول من التقاط للحزم، ولاحظ أين يفرط المتحكّم في الثقة.
    2. استغلّ ذلك لقراءة الرمز من ذاكرته، وافتح الباب دون أن يتعطّل شيء.
debrief:
  en: |
    You overwrote nothing and ran no code of your own, so a canary, a non-executable stack and random addresses had nothing to stop. The controller believed a length that you supplied, and read past the end of your message into memory that held its secret. This is an out-of-bounds read (CWE-125).

    The protocol's secrecy lasted for one capture. Send the maker the smallest message that shows the fault, and agree a date for the fix before anyone publishes.
  ar: |
    لم تكتب فوق شيء ولم تشغّل شيفرة من عندك، فلم يجد كناري المكدّس ولا منع التنفيذ ولا عشوائية العناوين ما يوقفه. صدّق المتحكّم طولًا قدّمته أنت، فقرأ ما بعد نهاية رسالتك من ذاكرة فيها سرّه. وهذه قراءة خارج الحدود (CWE-125).

    ولم تصمد سرّية البروتوكول أمام التقاط واحد. أرسل إلى الصانع أصغر رسالة تُظهر العيب، واتّفق معه على موعد للإصلاح قبل أيّ نشر.
techniques:
  - id: T1040
    tactic: discovery
    name:
      en: Network Sniffing
      ar: التنصّت على الشبكة
    seen:
      en: A few minutes of traffic showed the protocol's message types and its length field.
      ar: أظهرت دقائق من حركة البيانات أنواع رسائل البروتوكول وحقل الطول فيه.
    detect:
      en: Listening is silent. Alert on new devices and mirror ports in the locks' network.
      ar: التنصّت صامت، فأنشئ تنبيهًا للأجهزة الجديدة ومنافذ المرآة في شبكة الأقفال.
    fix:
      en: Use TLS with a certificate at both ends, so that strangers can neither read nor reach the parser.
      ar: استخدم TLS بشهادة عند الطرفين، فلا يقرأ الغريب الرسائل ولا يصل إلى محلّلها.
  - id: T1212
    tactic: credential-access
    name:
      en: Exploitation for Credential Access
      ar: الاستغلال للحصول على بيانات الاعتماد
    seen:
      en: An echo request that claimed to be long returned the memory after it, with the door's code.
      ar: أعاد طلبُ صدى ادّعى أنه طويل ما يليه من الذاكرة، وفيه رمز الباب.
    detect:
      en: Alert when an echo's reply is longer than its request.
      ar: أنشئ تنبيهًا حين يكون ردّ الصدى أطول من طلبه.
    fix:
      en: Drop any message whose length field differs from what arrived. Fuzz the parser with a memory checker on.
      ar: أسقط كلّ رسالة يخالف حقلُ طولها ما وصل فعلًا، واختبر المحلّل بمدخلات عشوائية مع أداة لفحص الذاكرة.
  - id: T1078
    tactic: initial-access
    name:
      en: Valid Accounts
      ar: استخدام حسابات صالحة
    seen:
      en: The leaked code opened the door as an ordinary, successful request.
      ar: فتح الرمز المسرّب الباب بطلب عادي ناجح.
    detect:
      en: Match each opening at the door with a request in the front desk's own log.
      ar: طابق كلّ فتح عند الباب مع طلب في سجلّ مكتب الاستقبال.
    fix:
      en: Have the door verify signed, single-use requests, so that it holds no secret that opens it.
      ar: اجعل الباب يتحقّق من طلبات موقّعة تُستخدم مرّة واحدة، فلا يحمل سرًّا يفتحه.
