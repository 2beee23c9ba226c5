category:
  name: { en: Spot the phish, ar: اكشف التصيّد }
  icon: mail
  tone: warning
  position: 10

challenges:
  look-alike-sender:
    title: { en: One letter off, ar: فرق حرف واحد }
    description:
      en: Five senders, and one is not who it seems.
      ar: خمسة مرسلين، وأحدهم ليس من يدّعي.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: code
        title: { en: Find the impostor, ar: اكشف المنتحل }
        description:
          en: Your supplier's domain is on the first line. Which sender uses neither it nor a subdomain of it?
          ar: نطاق مورّدك في السطر الأول. أيّ مرسل لا ينتمي إليه ولا إلى نطاق فرعي منه؟
        codeSnippet: '{{senders}}'
        pickLine: true
        answers: ['{{line}}']
      - type: quiz
        question:
          en: The impostor's mail passes SPF and DKIM. Why?
          ar: لماذا تجتاز رسالة المنتحل فحصَي SPF وDKIM؟
        options:
          - text: { en: They own the look-alike domain, ar: لأنه يملك النطاق الشبيه }
            correct: true
          - text: { en: They stole the supplier's signing key, ar: لأنه سرق مفتاح توقيع المورّد }
          - text: { en: The checks read only the display name, ar: لأن الفحصين لا يقرآن إلا الاسم الظاهر }
    explanation:
      en: '`{{fake}}` only resembles the real name. SPF and DKIM show that a domain sent the mail, not that it is the domain you meant.'
      ar: النطاق `{{fake}}` يشبه الحقيقي فقط. يثبت SPF وDKIM أن نطاقًا ما أرسل الرسالة، لا أنه النطاق الذي تقصده.

  where-the-link-goes:
    title: { en: Where does it really go?, ar: إلى أين يقود حقًّا؟ }
    description:
      en: Read a link the way a browser does.
      ar: اقرأ الرابط كما يقرؤه المتصفّح.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: information
        title: { en: The parts of a link, ar: أجزاء الرابط }
        content:
          en: A link reads `scheme://user@host/path`. Only the host decides who receives the request.
          ar: يتكوّن الرابط من `scheme://user@host/path`، والمضيف وحده يحدّد من يتلقّى الطلب.
      - type: text_input
        title: { en: Name the host, ar: سمِّ المضيف }
        description:
          en: Which host does the browser contact?
          ar: بأيّ مضيف يتّصل المتصفّح؟
        codeSnippet: https://marjanbank.example@{{host}}/www.marjanbank.example/login
        answers: ['{{host}}']
    explanation:
      en: The bank's name appears twice, as a user name and in the path, and neither matters. The request goes to `{{host}}`.
      ar: يظهر اسم البنك مرّتين، في اسم المستخدم وفي المسار، ولا أثر لأيّ منهما. يذهب الطلب إلى `{{host}}`.

  new-bank-details:
    title: { en: New bank details, ar: بيانات مصرفية جديدة }
    description:
      en: A supplier asks to be paid somewhere else.
      ar: مورّد يطلب الدفع إلى حساب آخر.
    tier: free
    difficulty: beginner
    steps:
      - type: information
        title: { en: The message, ar: الرسالة }
        content:
          en: 'It arrives in an existing thread, from the supplier''s real address: "Our account is under audit. Pay today''s invoice to the new one below, and call my new mobile with any questions."'
          ar: 'تصل ضمن محادثة قائمة ومن عنوان المورّد الحقيقي: «حسابنا قيد التدقيق. ادفعوا فاتورة اليوم إلى الحساب الجديد أدناه، واتصلوا برقمي الجديد لأيّ استفسار».'
      - type: quiz
        question:
          en: How do you check it?
          ar: كيف تتحقّق من الطلب؟
        options:
          - text: { en: Reply and ask them to confirm in writing, ar: أردّ وأطلب تأكيدًا مكتوبًا }
          - text: { en: Call the new mobile, ar: أتّصل بالرقم الجديد }
          - text: { en: Send a small test payment first, ar: أرسل دفعة تجريبية صغيرة أولًا }
          - text: { en: Call the number in your records, ar: أتّصل بالرقم المحفوظ لدينا }
            correct: true
    explanation:
      en: A real address can be a hijacked mailbox. Everything in the message, replies included, may be in the attacker's hands, so use a channel that you had before it came.
      ar: قد يكون العنوان الحقيقي صندوقًا مخترَقًا. كل ما في الرسالة، حتى الردّ عليها، قد يكون بيد المهاجم، فاستخدم قناة كانت لديك قبل وصولها.

  midnight-prompts:
    title: { en: Prompts at midnight, ar: إشعارات منتصف الليل }
    description:
      en: Your phone keeps asking you to approve a sign-in.
      ar: هاتفك يلحّ عليك للموافقة على تسجيل دخول.
    tier: free
    difficulty: beginner
    steps:
      - type: quiz
        question:
          en: You get twelve approval prompts that you did not start. The site sends one only after its first step succeeds. What does someone already have?
          ar: وصلك اثنا عشر طلب موافقة لم تبدأها، والموقع لا يرسل الطلب إلا بعد نجاح الخطوة الأولى. ما الذي بحوزة أحدهم الآن؟
        options:
          - text: { en: Your phone's PIN, ar: رمز هاتفك }
          - text: { en: Your cookies, ar: ملفات جلستك }
          - text: { en: Your password, ar: كلمة مرورك }
            correct: true
          - text: { en: A copy of your SIM, ar: نسخة من شريحتك }
      - type: quiz
        question:
          en: 'Then "IT support" calls: approve one and they will stop. What do you do? Choose all that apply.'
          ar: 'ثم يتّصل «الدعم الفني» قائلًا: وافق على واحد وستتوقّف. ماذا تفعل؟ اختر كل ما ينطبق.'
        options:
          - text: { en: Turn off the second factor, ar: أعطّل العامل الثاني }
          - text: { en: Change the password, ar: أغيّر كلمة المرور }
            correct: true
          - text: { en: Report it by the usual channel, ar: أبلّغ عبر القناة المعتادة }
            correct: true
          - text: { en: 'Approve one, then sign out', ar: أوافق مرّة ثم أسجّل الخروج }
    explanation:
      en: 'This is MFA fatigue: the attacker has passed the password and hopes to wear you down. Number matching makes it harder, and passkeys end it.'
      ar: 'هذا إنهاك بطلبات المصادقة: اجتاز المهاجم كلمة المرور ويراهن على ضجرك. مطابقة الأرقام تصعّبه، ومفاتيح المرور تنهيه.'

  received-chain:
    title: { en: Follow the Received lines, ar: تتبّع ترويسات الاستلام }
    description:
      en: Find where a message really came from.
      ar: اعرف من أين جاءت الرسالة فعلًا.
    tier: premium
    difficulty: advanced
    xpReward: 30
    seeded: true
    steps:
      - type: information
        title: { en: Who writes them, ar: من يكتبها }
        content:
          en: Each server adds a `Received` line on top. You can trust only those written by your own servers, here `*.corp.example`.
          ar: يضيف كل خادم سطر `Received` في الأعلى. لا تثق إلا بما كتبته خوادمك، وهي هنا `*.corp.example`.
      - type: text_input
        title: { en: The last trusted hop, ar: آخر قفزة موثوقة }
        description:
          en: Which outside IP address handed the message to your servers?
          ar: أيّ عنوان IP خارجي سلّم الرسالة إلى خوادمك؟
        codeSnippet: |-
          Received: from mx.corp.example [10.0.0.25] by inbox.corp.example
          Received: from mail.marjanbank.example [{{real}}] by mx.corp.example
          Received: from out.marjanbank.example [{{forged}}] by mail.marjanbank.example
          From: Marjan Bank <alerts@marjanbank.example>
        answers: ['{{real}}']
    explanation:
      en: Your gateway saw the connection from `{{real}}`. The name before it is only what the sender claimed, and every line below may be invented.
      ar: رأت بوّابتك الاتصال قادمًا من `{{real}}`. الاسم الذي قبله مجرّد ادّعاء من المرسل، وكل سطر تحته قد يكون مختلقًا.

  aligned-or-not:
    title: { en: 'Passing, but for whom?', ar: ناجح، ولكن لمن؟ }
    description:
      en: SPF and DKIM both pass. Is that enough?
      ar: نجح SPF وDKIM معًا. فهل يكفي ذلك؟
    tier: premium
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: quiz
        question:
          en: What is the DMARC result for this message?
          ar: ما نتيجة DMARC لهذه الرسالة؟
        codeSnippet: |-
          From: Payroll <pay@burjpayroll.example>
          spf=pass  smtp.mailfrom=bounce.bulk.test
          dkim=pass header.d=bulk.test
        options:
          - text: { en: 'Fail: neither domain matches From', ar: 'فشل: لا نطاق يطابق حقل المرسل' }
            correct: true
          - text: { en: 'Pass: both of the checks succeeded', ar: 'نجاح: اجتازت الفحصين كليهما' }
          - text: { en: 'Pass: a valid signature is enough', ar: 'نجاح: يكفي وجود توقيع صالح واحد' }
          - text: { en: 'Fail: it needs two signatures', ar: 'فشل: يلزمها توقيعان' }
      - type: text_input
        title: { en: The policy, ar: السياسة }
        description:
          en: Which value of `p=` asks receivers to refuse such mail outright?
          ar: أيّ قيمة للوسم `p=` تطلب من المستقبِل رفض هذه الرسائل تمامًا؟
        answers: [reject, p=reject]
    explanation:
      en: DMARC needs SPF or DKIM to pass for a domain aligned with the visible `From`. Here both vouch for `bulk.test`. `p=none` only monitors, and `p=quarantine` marks the mail as suspect.
      ar: يشترط DMARC نجاح SPF أو DKIM لنطاق يوافق حقل `From` الظاهر، وكلاهما هنا يشهد لـ`bulk.test`. تكتفي `p=none` بالمراقبة، وتعامل `p=quarantine` الرسالة على أنها مشبوهة.

  consent-screen:
    title: { en: The app that asked nicely, ar: التطبيق الذي استأذن بلطف }
    description:
      en: A phish with no fake page at all.
      ar: تصيّد بلا أيّ صفحة مزيّفة.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: code
        title: { en: Read the request, ar: اقرأ الطلب }
        description:
          en: A "PDF viewer" opens your provider's real consent page. Which permission lets it keep its access after you close the browser?
          ar: يفتح «عارض PDF» صفحة الموافقة الحقيقية لدى مزوّدك. أيّ إذن يتيح له الاحتفاظ بالوصول بعد إغلاق المتصفّح؟
        codeSnippet: |-
          openid
          profile
          mail.read
          offline_access
          email
        pickLine: true
        answers: ['4']
      - type: quiz
        question:
          en: A colleague accepted. What reliably ends the access?
          ar: وافق أحد زملائك. ما الذي ينهي هذا الوصول قطعًا؟
        options:
          - text: { en: Clearing the browser's cookies, ar: مسح ملفات تعريف الارتباط }
          - text: { en: Adding a second factor, ar: إضافة عامل ثانٍ }
          - text: { en: Deleting the phishing message, ar: حذف رسالة التصيّد من البريد }
          - text: { en: Revoking the app's grant and tokens, ar: سحب إذن التطبيق ورموزه }
            correct: true
    explanation:
      en: '`offline_access` gives the app a refresh token. It never needed the password or the second factor, so the grant itself must be removed.'
      ar: يمنح `offline_access` التطبيق رمز تجديد. وهو لم يحتج إلى كلمة المرور ولا إلى العامل الثاني، فلا بدّ من سحب الإذن نفسه.

  relay-in-the-middle:
    title: { en: The perfect copy, ar: النسخة المتقنة }
    description:
      en: A proxy relays the real login page, live.
      ar: خادم وكيل ينقل صفحة الدخول الحقيقية لحظة بلحظة.
    tier: premium
    difficulty: advanced
    xpReward: 30
    steps:
      - type: information
        title: { en: The set-up, ar: ما يجري }
        content:
          en: A victim signs in at `login.corp-sso.test`, which passes every request on to the real site and every reply back.
          ar: يسجّل الضحية دخوله في `login.corp-sso.test`، فيمرّر الموقع كل طلب إلى الموقع الحقيقي ويعيد كل ردّ.
      - type: quiz
        question:
          en: Which factor cannot be relayed like this?
          ar: أيّ عامل لا يمكن تمريره بهذه الطريقة؟
        options:
          - text: { en: An authenticator code, ar: رمز تطبيق المصادقة }
          - text: { en: A push approval, ar: إشعار موافقة }
          - text: { en: A passkey, ar: مفتاح المرور }
            correct: true
          - text: { en: A code by SMS, ar: رمز برسالة نصّية }
    explanation:
      en: Codes and approvals work wherever they are entered, and the proxy keeps the session cookie that follows. A passkey is bound to the real domain, so the browser will not use it for another.
      ar: تعمل الرموز والموافقات أينما أُدخلت، ويحتفظ الوكيل بملف الجلسة الناتج. أما مفتاح المرور فمرتبط بالنطاق الحقيقي، ولا يستخدمه المتصفّح لغيره.
