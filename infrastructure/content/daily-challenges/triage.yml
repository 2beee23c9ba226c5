category:
  name: { en: Triage and response, ar: الفرز والاستجابة }
  icon: shield
  tone: danger
  position: 70

challenges:
  files-are-changing:
    title: { en: The files are changing, ar: الملفات تتغيّر }
    description:
      en: The first minute of a ransomware case.
      ar: الدقيقة الأولى من هجوم ببرمجية فدية.
    tier: free
    difficulty: beginner
    steps:
      - type: information
        title: { en: The call, ar: الاتصال }
        content:
          en: A colleague's files are turning into `.locked` as she watches, and so are those on the shared drive.
          ar: تتحوّل ملفات زميلتك أمام عينيها إلى `.locked`، وكذلك ملفات القرص المشترك.
      - type: quiz
        question:
          en: What should she do first?
          ar: ما أول ما ينبغي أن تفعله؟
        options:
          - text: { en: Disconnect from the network, ar: فصل الجهاز عن الشبكة }
            correct: true
          - text: { en: Restart the computer, ar: إعادة تشغيل الجهاز }
          - text: { en: Plug in the backup drive, ar: توصيل قرص النسخ الاحتياطي }
          - text: { en: Run a full antivirus scan first, ar: إجراء فحص كامل للفيروسات }
    explanation:
      en: Isolating it protects the shared drive and keeps what is in memory, perhaps even the key. A restart loses that, and a connected backup gets encrypted too.
      ar: يحمي العزل القرص المشترك ويحفظ ما في الذاكرة، وربما المفتاح نفسه. إعادة التشغيل تضيّع ذلك، والنسخة الاحتياطية الموصولة تُشفَّر هي الأخرى.

  last-clean-backup:
    title: { en: The last clean backup, ar: آخر نسخة سليمة }
    description:
      en: The newest backup is not the safest.
      ar: أحدث النسخ ليست أسلمها.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: code
        title: { en: Choose what to restore, ar: اختر ما تستعيده }
        description:
          en: Which is the newest backup that is both verified and from before the intruder came?
          ar: ما أحدث نسخة اجتازت التحقّق وتسبق دخول المتسلّل؟
        codeSnippet: '{{timeline}}'
        pickLine: true
        answers: ['{{line}}']
    explanation:
      en: Backups made after the first sign-in may hold the intruder's back door, and one that failed its test may not restore. Count from the break-in, not from the day you noticed.
      ar: قد تحوي النسخ اللاحقة لأول دخول بابًا خلفيًا، والنسخة التي فشل اختبارها قد لا تُستعاد. احسب من يوم الاختراق لا من يوم اكتشافه.

  what-was-lost:
    title: { en: What was lost?, ar: ما الذي فُقد؟ }
    description:
      en: Name the harm in two incidents.
      ar: سمِّ الضرر في حادثين.
    tier: free
    difficulty: beginner
    steps:
      - type: quiz
        question:
          en: A student changes a mark in a system that he was allowed to read. What suffered?
          ar: غيّر طالب درجة في نظام يحقّ له الاطّلاع عليه. ما الذي تضرّر؟
        options:
          - text: { en: Confidentiality, ar: السرّية }
          - text: { en: Availability, ar: التوافر }
          - text: { en: Integrity, ar: السلامة }
            correct: true
      - type: quiz
        question:
          en: A switched-off, fully encrypted laptop is stolen, with the only copy of a report. What suffered?
          ar: سُرق حاسوب مطفأ ومشفّر بالكامل وفيه النسخة الوحيدة من تقرير. ما الذي تضرّر؟
        options:
          - text: { en: Integrity, ar: السلامة }
          - text: { en: Availability, ar: التوافر }
            correct: true
          - text: { en: Confidentiality, ar: السرّية }
    explanation:
      en: A change that nobody authorised harms integrity. Encryption kept the report secret, but only a backup would have kept it available.
      ar: التغيير غير المصرّح به يضرّ بالسلامة. وقد حفظ التشفير سرّية التقرير، لكن توافره ما كان ليحفظه إلا نسخة احتياطية.

  patch-this-first:
    title: { en: Patch this first, ar: ابدأ بهذا التصحيح }
    description:
      en: There is time for one fix tonight.
      ar: الوقت الليلة يكفي إصلاحًا واحدًا.
    tier: free
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: code
        title: { en: Choose, ar: اختر }
        description:
          en: Which finding is most likely to be used against you tonight?
          ar: أيّ ثغرة يُرجَّح أن تُستغلّ ضدّك الليلة؟
        codeSnippet: '{{findings}}'
        pickLine: true
        answers: ['{{line}}']
    explanation:
      en: A CVSS base score measures severity, not likelihood. `{{host}}` can be reached from the internet and its flaw is being exploited, which outweighs a higher score.
      ar: تقيس درجة CVSS الأساسية الخطورة لا الاحتمال. يمكن الوصول إلى `{{host}}` من الإنترنت وثغرته تُستغلّ فعلًا، وهذا أهمّ من درجة أعلى.

  mostly-false-alarms:
    title: { en: Mostly false alarms, ar: إنذارات كاذبة في معظمها }
    description:
      en: A good detector, and a rare attack.
      ar: كاشف جيّد وهجوم نادر.
    tier: premium
    difficulty: advanced
    xpReward: 30
    seeded: true
    steps:
      - type: text_input
        title: { en: Do the sum, ar: احسبها }
        description:
          en: How many alerts does this rule raise in a day, true and false together?
          ar: كم تنبيهًا تطلق هذه القاعدة في اليوم، الصادق منها والكاذب؟
        codeSnippet: |-
          harmless events a day:  {{harmless}}
          attacks a day:          {{attacks}}
          attacks caught:         90%
          false positive rate:    1%
        answers: ['{{alerts}}']
    explanation:
      en: 'True alerts: {{caught}}, out of {{alerts}}. When attacks are rare, even a small false positive rate buries them. Overlooking that is the base rate fallacy.'
      ar: التنبيهات الصادقة {{caught}} من أصل {{alerts}}. حين تندر الهجمات يطمرها حتى المعدّل الصغير من الإنذارات الكاذبة، وإغفال ذلك هو مغالطة المعدّل الأساسي.

  broken-custody:
    title: { en: A break in the chain, ar: حلقة مكسورة }
    description:
      en: A disk image changed on its way to court.
      ar: تغيّرت صورة قرص في طريقها إلى المحكمة.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: text_input
        title: { en: Follow the hash, ar: تتبّع التجزئة }
        description:
          en: Each holder hashed the image on handing it over. Who had it when it changed?
          ar: حسب كل حائز تجزئة الصورة عند تسليمها. من كان يحوزها حين تغيّرت؟
        codeSnippet: '{{custody}}'
        answers: ['{{user}}']
    explanation:
      en: The hash first differs when `{{user}}` hands it on. Even mounting an image can write to it, so work on a copy and keep the original behind a write blocker.
      ar: تختلف التجزئة أول مرّة عند تسليم `{{user}}` لها. حتى تركيب الصورة قد يكتب فيها، فاعمل على نسخة وأبقِ الأصل خلف مانع كتابة.

  what-fades-first:
    title: { en: What fades first, ar: ما يزول أولًا }
    description:
      en: Collect evidence in the right order.
      ar: اجمع الأدلّة بالترتيب الصحيح.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: quiz
        question:
          en: A running server seems to hold malware that has no file. What do you capture first?
          ar: تشتبه في وجود برمجية خبيثة بلا ملف على خادم ما زال يعمل. ما أول ما تلتقطه؟
        options:
          - text: { en: Last night's backup, ar: نسخة الليلة الماضية }
          - text: { en: A dump of its memory, ar: تفريغ ذاكرته }
            correct: true
          - text: { en: An image of its disk, ar: صورة قرصه }
          - text: { en: The logs on the log server, ar: السجلّات في خادم السجلّات }
      - type: quiz
        question:
          en: Where do you save it?
          ar: وأين تحفظه؟
        options:
          - text: { en: In the server's temporary folder, ar: في المجلّد المؤقّت للخادم }
          - text: { en: On its system disk, ar: على قرص النظام }
          - text: { en: On clean external storage, ar: على وسيط خارجي نظيف }
            correct: true
    explanation:
      en: "Go from the most volatile to the least: memory, then disk, then remote logs and archives. Writing to the suspect's disk overwrites deleted files that you may need."
      ar: 'ابدأ بالأسرع زوالًا: الذاكرة، ثم القرص، ثم السجلّات البعيدة والأرشيف. والكتابة على قرص الجهاز المشتبه به تطمس ملفات محذوفة قد تحتاج إليها.'

  worth-the-price:
    title: { en: Worth the price?, ar: هل يستحقّ ثمنه؟ }
    description:
      en: Put a number on a risk.
      ar: ضع رقمًا للخطر.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: information
        title: { en: Expected loss, ar: الخسارة المتوقّعة }
        content:
          en: The annual loss expectancy is an asset's value, times the share that one incident destroys, times the incidents in a year.
          ar: الخسارة السنوية المتوقّعة هي قيمة الأصل مضروبة في النسبة التي يتلفها الحادث الواحد، ثم في عدد الحوادث في السنة.
      - type: text_input
        title: { en: Work it out, ar: احسبها }
        description:
          en: What is the annual loss expectancy, in rials? Type digits only.
          ar: كم تبلغ الخسارة السنوية المتوقّعة بالريال؟ اكتب أرقامًا فقط.
        codeSnippet: |-
          asset value:        {{value}} OMR
          lost per incident:  {{share}}%
          expected:           once in {{years}} years
        answers: ['{{loss}}']
    explanation:
      en: It is `{{loss}} OMR` a year. A control that costs more than the loss it prevents is hard to justify on money alone. The inputs are estimates, so treat the result as one.
      ar: تبلغ `{{loss}} OMR` سنويًا. يصعب تبرير ضابط يكلّف أكثر من الخسارة التي يمنعها بحساب المال وحده. والمدخلات تقديرات، فعامل النتيجة على أنها تقدير.
