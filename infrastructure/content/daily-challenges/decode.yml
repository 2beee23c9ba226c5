category:
  name: { en: Decode, ar: فُكّ الشيفرة }
  icon: key
  tone: teal
  position: 40

challenges:
  basic-is-not-secret:
    title: { en: Basic is not secret, ar: الترميز ليس سرًّا }
    description:
      en: A captured header holds a password.
      ar: ترويسة ملتقطة تحمل كلمة مرور.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: information
        title: { en: Basic authentication, ar: المصادقة الأساسية }
        content:
          en: The browser joins `user:password` and writes it in Base64. `base64 -d` in a terminal, or `atob('…')` in a browser's console, turns it back.
          ar: يضمّ المتصفّح `user:password` ويكتبهما بترميز Base64. يعيدهما الأمر `base64 -d` في الطرفية أو `atob('…')` في وحدة تحكّم المتصفّح.
      - type: text_input
        title: { en: Read it, ar: اقرأها }
        description:
          en: What is the password?
          ar: ما كلمة المرور؟
        codeSnippet: 'Authorization: Basic {{encoded}}'
        answers: ['{{password}}']
    explanation:
      en: It is `{{password}}`. Base64 has no key, so only TLS protects this header on its way.
      ar: إنها `{{password}}`. لا مفتاح لترميز Base64، فلا يحمي هذه الترويسة في طريقها إلا TLS.

  known-opening:
    title: { en: A known opening, ar: مطلع معروف }
    description:
      en: Break a Caesar cipher with one guess.
      ar: اكسر شيفرة قيصر بتخمين واحد.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: text_input
        title: { en: Find the shift, ar: اعثر على الإزاحة }
        description:
          en: Every letter was moved by the same amount, and the message begins with `PASSWORD`. What is the second word?
          ar: أُزيحت الحروف كلّها بالمقدار نفسه، والرسالة تبدأ بكلمة `PASSWORD`. ما الكلمة الثانية؟
        codeSnippet: '{{cipher}}'
        answers: ['{{word}}']
    explanation:
      en: One known letter gives the shift, {{shift}}, and with it `{{word}}`. This is a known-plaintext attack, which modern ciphers are built to withstand.
      ar: يكفي حرف معروف واحد لمعرفة الإزاحة، وهي {{shift}}، ومنها `{{word}}`. هذا هجوم بالنص الصريح المعروف، وقد صُمّمت الخوارزميات الحديثة لتصمد أمامه.

  first-bytes:
    title: { en: The first bytes, ar: البايتات الأولى }
    description:
      en: A file's name can lie.
      ar: قد يكذب اسم الملف.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: information
        title: { en: Signatures, ar: التواقيع }
        content:
          en: Most formats start with fixed bytes.
          ar: تبدأ معظم الصيغ ببايتات ثابتة.
        codeSnippet: |-
          PDF 25 50 44 46
          PNG 89 50 4e 47
          ZIP 50 4b 03 04
          ELF 7f 45 4c 46
      - type: code
        title: { en: Find the disguise, ar: اكشف التنكّر }
        description:
          en: Which file is not what its name says?
          ar: أيّ ملف يخالف محتواه اسمه؟
        codeSnippet: '{{files}}'
        pickLine: true
        answers: ['{{line}}']
    explanation:
      en: '`{{name}}` is an ELF file, a Linux program. The `file` command reads these bytes and ignores the extension.'
      ar: الملف `{{name}}` بصيغة ELF، أي برنامج لنظام Linux. يقرأ الأمر `file` هذه البايتات ويتجاهل الامتداد.

  same-hash-twice:
    title: { en: The same hash twice, ar: تجزئة مكرّرة }
    description:
      en: Learn a password without cracking anything.
      ar: اعرف كلمة مرور دون أن تكسر شيئًا.
    tier: free
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: text_input
        title: { en: Compare, ar: قارِن }
        description:
          en: This leaked table holds your account, `you`. Who has the same password?
          ar: في هذا الجدول المسرَّب حسابك `you`. من يستخدم كلمة مرورك نفسها؟
        codeSnippet: '{{table}}'
        answers: ['{{user}}']
      - type: quiz
        question:
          en: What would have hidden that?
          ar: ما الذي كان سيخفي ذلك؟
        options:
          - text: { en: One secret salt for the whole site, ar: تمليح سرّي واحد للموقع كلّه }
          - text: { en: A longer hash, ar: تجزئة أطول }
          - text: { en: Hashing twice, ar: التجزئة مرّتين }
          - text: { en: A random salt for each user, ar: تمليح عشوائي لكل مستخدم }
            correct: true
    explanation:
      en: Equal passwords give equal hashes, so `{{user}}` shares yours. Argon2id and bcrypt salt each one, and are slow on purpose.
      ar: تعطي كلمات المرور المتطابقة تجزئات متطابقة، فكلمة `{{user}}` هي كلمتك. تملّح Argon2id وbcrypt كل كلمة على حدة، وهما بطيئتان عمدًا.

  encoded-command:
    title: { en: The encoded command, ar: الأمر المرمَّز }
    description:
      en: See what PowerShell was told to do.
      ar: اعرف ما طُلب من PowerShell.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: text_input
        title: { en: Unwrap it, ar: فُكّ الغلاف }
        description:
          en: The argument is Base64 of UTF-16LE text. Decode it without running it. Which host does it contact?
          ar: الوسيط نصّ UTF-16LE مرمَّز بـBase64. فُكّه دون تشغيله. بأيّ مضيف يتّصل؟
        codeSnippet: powershell -EncodedCommand {{encoded}}
        answers: ['{{host}}']
    explanation:
      en: It fetches from `{{host}}`. The many `A`s come from the zero byte after each letter. Script block logging (event 4104) records such commands decoded.
      ar: يجلب من `{{host}}`. كثرة الحرف `A` سببها البايت الصفري بعد كل حرف. ويحفظ تسجيل الكتل البرمجية (الحدث 4104) هذه الأوامر بعد فكّها.

  one-byte-key:
    title: { en: A one-byte key, ar: مفتاح من بايت واحد }
    description:
      en: Malware hid a string with XOR.
      ar: أخفت برمجية خبيثة نصًّا بعملية XOR.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: information
        title: { en: XOR undoes itself, ar: العملية تعكس نفسها }
        content:
          en: If `plain XOR key = cipher`, then `cipher XOR plain = key`. In ASCII, `a` is `61` in hex and `k` is `6b`.
          ar: إذا كان `plain XOR key = cipher` فإن `cipher XOR plain = key`. وفي ASCII قيمة `a` الستّ عشرية `61` وقيمة `k` هي `6b`.
      - type: text_input
        title: { en: Recover the word, ar: استخرج الكلمة }
        description:
          en: These bytes are in hex, and the hidden text starts with `key=`. What word follows?
          ar: هذه البايتات بالنظام الستّ عشري، والنص المخفيّ يبدأ بـ`key=`. ما الكلمة التي تليه؟
        codeSnippet: '{{bytes}}'
        answers: ['{{word}}']
    explanation:
      en: The first byte XOR `6b` gives the key, `{{key}}`, and the rest reads `{{word}}`. With 256 possible keys this hides a string from a search, and from little else.
      ar: يعطي البايت الأول مع `6b` المفتاح `{{key}}`، والباقي `{{word}}`. المفاتيح الممكنة 256 فقط، فهذا يخفي النص عن البحث لا أكثر.

  pocket-rsa:
    title: { en: Pocket RSA, ar: خوارزمية RSA مصغّرة }
    description:
      en: Factor a tiny modulus, and take the private key.
      ar: حلّل عددًا صغيرًا وخذ المفتاح الخاص.
    tier: premium
    difficulty: advanced
    xpReward: 30
    seeded: true
    steps:
      - type: information
        title: { en: The recipe, ar: الطريقة }
        content:
          en: '`n = p × q` for two primes. A private exponent `d` satisfies `e × d mod (p−1)(q−1) = 1`.'
          ar: '`n = p × q` لعددين أوّليين، ويحقّق الأسّ الخاص `d` المعادلة `e × d mod (p−1)(q−1) = 1`.'
      - type: text_input
        title: { en: Find d, ar: أوجد الأسّ الخاص }
        description:
          en: What is the smallest positive `d` that satisfies it?
          ar: ما أصغر قيمة موجبة لـ`d` تحقّقها؟
        codeSnippet: |-
          n = {{n}}
          e = 3
        answers: ['{{d}}']
    explanation:
      en: '`{{n}} = {{p}} × {{q}}`, so `d = {{d}}`. Whoever can factor `n` has the key, which is why a real one has 2048 bits or more.'
      ar: '`{{n}} = {{p}} × {{q}}`، ومنه `d = {{d}}`. من يحلّل `n` يملك المفتاح، ولذلك يبلغ طوله الحقيقي 2048 بتًّا أو أكثر.'

  blocks-that-repeat:
    title: { en: Blocks that repeat, ar: كتل تتكرّر }
    description:
      en: Strong encryption, in a mode that leaks.
      ar: تشفير قوي بنمط يسرّب.
    tier: premium
    difficulty: advanced
    xpReward: 30
    seeded: true
    steps:
      - type: code
        title: { en: Spot the pattern, ar: لاحظ النمط }
        description:
          en: One file was encrypted four ways. Each line shows the start of its five blocks. Which line gives away something about the file?
          ar: شُفّر ملف واحد بأربع طرق، ويعرض كل سطر بدايات كتله الخمس. أيّ سطر يكشف شيئًا عن الملف؟
        codeSnippet: '{{rows}}'
        pickLine: true
        answers: ['{{line}}']
      - type: quiz
        question:
          en: Which mode of AES does that?
          ar: أيّ أنماط AES يفعل ذلك؟
        options:
          - text: CTR
          - text: GCM
          - text: ECB
            correct: true
          - text: CBC
    explanation:
      en: ECB encrypts each block alone, so equal blocks stay equal. Use an authenticated mode such as GCM, with a nonce that never repeats.
      ar: يشفّر ECB كل كتلة وحدها، فتبقى الكتل المتطابقة متطابقة. استخدم نمطًا موثَّقًا مثل GCM مع عدد فريد (nonce) لا يتكرّر.
