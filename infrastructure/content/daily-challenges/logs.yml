category:
  name: { en: Read the log, ar: اقرأ السجلّ }
  icon: search
  tone: info
  position: 20

challenges:
  guessed-at-last:
    title: { en: Guessed at last, ar: أصاب أخيرًا }
    description:
      en: Someone kept knocking, and a door opened.
      ar: ظلّ أحدهم يطرق حتى انفتح الباب.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: text_input
        title: { en: Find the guesser, ar: اعثر على المخمِّن }
        description:
          en: Which address got in after failing at least four times?
          ar: أيّ عنوان دخل بعد أن فشل أربع مرّات على الأقل؟
        codeSnippet: '{{log}}'
        answers: ['{{address}}']
      - type: quiz
        question:
          en: What stops password guessing against SSH for good?
          ar: ما الذي ينهي تخمين كلمات المرور على SSH نهائيًا؟
        options:
          - text: { en: Blocking that address, ar: حظر ذلك العنوان }
          - text: { en: Allowing only keys, ar: الاقتصار على المفاتيح }
            correct: true
          - text: { en: Moving to another port, ar: نقل الخدمة إلى منفذ آخر }
          - text: { en: Hiding the banner, ar: إخفاء لافتة الإصدار }
    explanation:
      en: One failure is a typo. Many and then a success, as from `{{address}}`, is a guessed password. With password logins off there is nothing to guess.
      ar: الفشل مرّة خطأ في الكتابة، أما تكراره ثم النجاح، كما من `{{address}}`، فكلمة مرور خُمّنت. وبتعطيل الدخول بكلمات المرور لا يبقى ما يُخمَّن.

  dot-dot-slash:
    title: { en: Climbing out, ar: التسلّق إلى الخارج }
    description:
      en: Several attempts at path traversal. Did one work?
      ar: محاولات عدّة لاجتياز المسارات، فهل نجحت إحداها؟
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: code
        title: { en: Find the one that worked, ar: اعثر على الناجحة }
        description:
          en: Each line ends with the status and the size of the reply. Which request read a file outside the site?
          ar: ينتهي كل سطر برمز الحالة وحجم الردّ. أيّ طلب قرأ ملفًا خارج الموقع؟
        codeSnippet: '{{log}}'
        pickLine: true
        answers: ['{{line}}']
    explanation:
      en: '`%2e%2e%2f` is `../` in URL encoding. The filter caught the plain form, but the encoded one got status 200. Decode and resolve a path first, then check where it lies.'
      ar: '`%2e%2e%2f` هي `../` بترميز الروابط. التقط المرشّح الصيغة الصريحة، لكن المرمّزة نالت الحالة 200. فُكّ ترميز المسار وحدّد وجهته أولًا، ثم تحقّق من موضعه.'

  who-sent-the-most:
    title: { en: Small parcels add up, ar: الطرود الصغيرة تتراكم }
    description:
      en: The largest upload is not the largest leak.
      ar: أكبر عملية رفع ليست أكبر تسريب.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: text_input
        title: { en: Add it up, ar: اجمع الأرقام }
        description:
          en: Which computer sent the most in total? Type its name as the log has it.
          ar: أيّ حاسوب أرسل أكبر كمّية إجمالًا؟ اكتب اسمه كما ورد في السجلّ.
        codeSnippet: '{{log}}'
        answers: ['{{host}}']
    explanation:
      en: '`{{host}}` split its data to stay under an alert on single transfers. Sum by source over time, and compare with what is usual for it.'
      ar: قسّم `{{host}}` بياناته ليبقى دون حدّ التنبيه على النقل الواحد. اجمع بحسب المصدر عبر الزمن، وقارن بالمعتاد له.

  two-places-at-once:
    title: { en: Two places at once, ar: في مكانين معًا }
    description:
      en: Nobody flies that fast.
      ar: لا أحد يطير بهذه السرعة.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: text_input
        title: { en: Find the traveller, ar: اعثر على المسافر }
        description:
          en: All times are UTC, on one day. Which user could not have travelled between their two sign-ins?
          ar: الأوقات كلّها بتوقيت UTC في يوم واحد. أيّ مستخدم يستحيل أن يكون قد قطع المسافة بين مكانَي دخوله؟
        codeSnippet: '{{log}}'
        answers: ['{{user}}']
      - type: quiz
        question:
          en: What innocent cause should you rule out first?
          ar: ما السبب البريء الذي ينبغي استبعاده أولًا؟
        options:
          - text: { en: A laptop in the wrong time zone, ar: حاسوب مضبوط على منطقة زمنية خاطئة }
          - text: { en: A VPN that exits abroad, ar: شبكة VPN مخرجها في الخارج }
            correct: true
          - text: { en: An expired password, ar: كلمة مرور منتهية }
    explanation:
      en: '`{{user}}` crossed thousands of kilometres in minutes. Places come from IP addresses, so a VPN can explain it; otherwise someone else has the account.'
      ar: قطع الحساب `{{user}}` آلاف الكيلومترات في دقائق. تُستنتج الأماكن من عناوين IP، فقد تفسّر ذلك شبكة VPN، وإلا فالحساب بيد شخص آخر.

  clocks-apart:
    title: { en: Clocks apart, ar: ساعتان مختلفتان }
    description:
      en: Put two logs on one timeline.
      ar: ضع سجلّين على خطّ زمني واحد.
    tier: free
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: text_input
        title: { en: Mind the offset, ar: انتبه لفرق التوقيت }
        description:
          en: How many minutes after the mail was opened did the download begin?
          ar: بعد كم دقيقة من فتح الرسالة بدأ التنزيل؟
        codeSnippet: |-
          {{opened}} mail: attachment opened
          {{fetched}} proxy: download started
        answers: ['{{minutes}}']
    explanation:
      en: '`+04:00` is four hours ahead of UTC, which `Z` stands for. The download looks earlier but came {{minutes}} minutes later. Convert every source to UTC before you sort.'
      ar: يسبق `+04:00` توقيت UTC، الذي يرمز إليه `Z`، بأربع ساعات. يبدو التنزيل أسبق لكنه لاحق، والفارق بالدقائق {{minutes}}. حوّل كل المصادر إلى UTC قبل الترتيب.

  one-try-each:
    title: { en: One try each, ar: محاولة لكل حساب }
    description:
      en: An attack that never locks an account.
      ar: هجوم لا يقفل أيّ حساب.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: text_input
        title: { en: Find the source, ar: اعثر على المصدر }
        description:
          en: Which address failed against the most different accounts?
          ar: أيّ عنوان فشل مع أكبر عدد من الحسابات المختلفة؟
        codeSnippet: '{{log}}'
        answers: ['{{address}}']
      - type: quiz
        question:
          en: It tried the same password on each. What is that called?
          ar: جرّب كلمة المرور نفسها على كل حساب. ما اسم ذلك؟
        options:
          - text: { en: Password spraying, ar: رشّ كلمات المرور }
            correct: true
          - text: { en: Credential stuffing, ar: حشو بيانات الاعتماد }
          - text: { en: Pass the hash, ar: تمرير التجزئة }
    explanation:
      en: Lockouts count failures for one account, and `{{address}}` gave each only one. Count distinct accounts for each source too.
      ar: يعدّ القفل مرّات الفشل للحساب الواحد، ولم يجرّب `{{address}}` كل حساب إلا مرّة. عُدّ أيضًا الحسابات المختلفة لكل مصدر.

  steady-heartbeat:
    title: { en: A steady heartbeat, ar: نبض منتظم }
    description:
      en: People browse in bursts. Malware keeps time.
      ar: يتصفّح الناس على دفعات، والبرمجيات الخبيثة تلتزم بالموعد.
    tier: premium
    difficulty: advanced
    xpReward: 30
    seeded: true
    steps:
      - type: text_input
        title: { en: Measure the beacon, ar: قِس النبض }
        description:
          en: One host is contacted at a fixed interval. How many seconds is it?
          ar: يُتّصل بأحد المضيفين على فترات ثابتة. كم ثانية طول الفترة؟
        codeSnippet: '{{log}}'
        answers: ['{{seconds}}']
    explanation:
      en: '`{{host}}` is called every {{seconds}} seconds. Updaters do that too, so check the process and how rare the domain is. Real implants add jitter to blur the rhythm.'
      ar: يجري الاتصال بـ`{{host}}` على فترات ثابتة، طولها بالثواني {{seconds}}. تفعل برامج التحديث ذلك أيضًا، فافحص العملية ومدى ندرة النطاق. وتضيف البرمجيات الخبيثة تفاوتًا عشوائيًا لإخفاء الإيقاع.

  odd-parent:
    title: { en: An odd parent, ar: أصل مريب }
    description:
      en: Which process should not have started that?
      ar: أيّ عملية ما كان لها أن تشغّل ذلك؟
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: text_input
        title: { en: Trace it back, ar: ارجع إلى الأصل }
        description:
          en: A document started a shell. Give the `pid` of that shell.
          ar: شغّل مستندٌ صدفة أوامر. اكتب قيمة `pid` لتلك الصدفة.
        codeSnippet: '{{log}}'
        answers: ['{{pid}}']
    explanation:
      en: Both shells have the same name, but the parent of {{pid}} is Word. A person starts a shell from Explorer or a terminal; a macro starts it from the document.
      ar: للصدفتين الاسم نفسه، لكنّ العملية الأصل للصدفة {{pid}} هي Word. يشغّل الإنسان الصدفة من المستكشف أو الطرفية، أما الماكرو فيشغّلها من المستند.

  names-that-talk:
    title: { en: Names that talk, ar: أسماء تتكلّم }
    description:
      en: Data is leaving through DNS.
      ar: البيانات تتسرّب عبر DNS.
    tier: premium
    difficulty: advanced
    xpReward: 30
    seeded: true
    steps:
      - type: text_input
        title: { en: Rebuild the message, ar: أعد بناء الرسالة }
        description:
          en: The queries to `sync.test` carry a part's number and some hex. What word do they spell?
          ar: تحمل الاستعلامات إلى `sync.test` رقم الجزء وقيمًا ستّ عشرية. ما الكلمة التي تكوّنها؟
        codeSnippet: '{{log}}'
        answers: ['{{word}}']
    explanation:
      en: The word is `{{word}}`. Your resolver carries any name to the domain's own server, even where the firewall blocks all else. Watch for many unique subdomains of one domain.
      ar: الكلمة هي `{{word}}`. يوصل محلّل الأسماء أيّ اسم إلى خادم النطاق نفسه، ولو حجب جدار الحماية كل ما عداه. راقب كثرة النطاقات الفرعية الفريدة لنطاق واحد.

  windows-story:
    title: { en: 'Five events, one story', ar: خمسة أحداث وقصّة واحدة }
    description:
      en: Read Windows security events by their numbers.
      ar: اقرأ أحداث أمان Windows من أرقامها.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: code
        title: { en: Covering the tracks, ar: طمس الآثار }
        description:
          en: Which event is the intruder clearing the log?
          ar: أيّ حدث يدلّ على مسح المتسلّل للسجلّ؟
        codeSnippet: |-
          02:11 EventID=4625 user=backup
          02:14 EventID=4624 user=backup LogonType=10
          02:16 EventID=4720 target=helpdesk2
          02:17 EventID=4732 target=helpdesk2 group=Administrators
          02:31 EventID=1102 user=backup
        pickLine: true
        answers: ['5']
      - type: quiz
        question:
          en: How did they sign in, going by logon type 10?
          ar: كيف دخل، بحسب نوع تسجيل الدخول 10؟
        options:
          - text: { en: Through a shared folder, ar: عبر مجلّد مشترك على الشبكة }
          - text: { en: As a service, ar: بصفة خدمة }
          - text: { en: By Remote Desktop, ar: عبر سطح المكتب البعيد }
            correct: true
          - text: { en: At the keyboard, ar: من لوحة المفاتيح }
    explanation:
      en: A failed logon (4625), a remote one (4624), a new account (4720), its promotion (4732) and a cleared log (1102). You can read this only because the events were forwarded elsewhere.
      ar: دخول فاشل (4625)، ثم دخول عن بُعد (4624)، فحساب جديد (4720)، فترقيته (4732)، فمسح السجلّ (1102). وما كنت لتقرأها لولا أن الأحداث أُرسلت إلى خادم آخر.
