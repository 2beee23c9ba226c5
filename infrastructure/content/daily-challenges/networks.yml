category:
  name: { en: Networks, ar: الشبكات }
  icon: network
  tone: success
  position: 50

challenges:
  which-network:
    title: { en: Which network?, ar: أيّ شبكة؟ }
    description:
      en: Find where a subnet begins.
      ar: اعرف أين تبدأ الشبكة الفرعية.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: information
        title: { en: Blocks, ar: الكتل }
        content:
          en: A prefix of `/n` leaves `32 − n` bits for hosts. A `/26` is a block of 64 addresses, and blocks start at multiples of their size.
          ar: تترك البادئة `/n` للمضيفين `32 − n` بتًّا. فالشبكة `/26` كتلة من 64 عنوانًا، وتبدأ الكتل عند مضاعفات حجمها.
      - type: text_input
        title: { en: The network address, ar: عنوان الشبكة }
        description:
          en: What is this host's network address?
          ar: ما عنوان شبكة هذا المضيف؟
        codeSnippet: '{{address}}/{{prefix}}'
        answers: ['{{network}}', '{{network}}/{{prefix}}']
    explanation:
      en: 'The block size is {{size}}, so round the last number down to a multiple of it: `{{network}}`.'
      ar: 'حجم الكتلة {{size}}، فقرّب العدد الأخير نزولًا إلى أحد مضاعفاته: `{{network}}`.'

  not-quite-private:
    title: { en: Not quite private, ar: ليس خاصًّا تمامًا }
    description:
      en: One address in this allow list is from outside.
      ar: في قائمة السماح عنوان من الخارج.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: code
        title: { en: Find the outsider, ar: اعثر على الدخيل }
        description:
          en: Which address is not in a private range of RFC 1918?
          ar: أيّ عنوان لا يقع في نطاقات RFC 1918 الخاصة؟
        codeSnippet: '{{addresses}}'
        pickLine: true
        answers: ['{{line}}']
    explanation:
      en: The private ranges are `10.0.0.0/8`, `172.16.0.0/12` and `192.168.0.0/16`. `{{outsider}}` is in none of them, however alike it starts.
      ar: النطاقات الخاصة هي `10.0.0.0/8` و`172.16.0.0/12` و`192.168.0.0/16`، والعنوان `{{outsider}}` خارجها كلّها مهما تشابهت بدايته.

  listening-to-everyone:
    title: { en: Listening to everyone, ar: يستمع للجميع }
    description:
      en: Which service can the network reach?
      ar: أيّ خدمة تصل إليها الشبكة؟
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: text_input
        title: { en: Read the sockets, ar: اقرأ المقابس }
        description:
          en: Only port 443 should be reachable from other machines. Which other port is?
          ar: يجب ألّا تصل الأجهزة الأخرى إلا إلى المنفذ 443. أيّ منفذ آخر تصل إليه؟
        codeSnippet: '{{sockets}}'
        answers: ['{{port}}']
    explanation:
      en: '`127.0.0.1` and `[::1]` take connections only from the machine itself. `0.0.0.0` means every IPv4 interface, so port {{port}} is open unless a firewall stops it.'
      ar: لا يقبل `127.0.0.1` و`[::1]` الاتصال إلا من الجهاز نفسه. أما `0.0.0.0` فيعني كل واجهات IPv4، فالمنفذ {{port}} مفتوح ما لم يمنعه جدار حماية.

  three-kinds-of-answer:
    title: { en: Three kinds of answer, ar: ثلاثة أنواع من الردود }
    description:
      en: Read a port scan from its packets.
      ar: اقرأ فحص المنافذ من حزمه.
    tier: free
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: text_input
        title: { en: Open, ar: مفتوح }
        description:
          en: Which port is open?
          ar: أيّ منفذ مفتوح؟
        codeSnippet: |-
          SYN -> 21    reply: RST, ACK
          SYN -> 445   reply: none
          SYN -> 8443  reply: SYN, ACK
          SYN -> 3306  reply: RST, ACK
        answers: ['8443']
      - type: quiz
        question:
          en: What does the silence of port 445 suggest?
          ar: علامَ يدلّ صمت المنفذ 445؟
        options:
          - text: { en: The whole host is switched off, ar: المضيف كلّه متوقّف عن العمل }
          - text: { en: The service is encrypted, ar: الخدمة مشفّرة }
          - text: { en: A firewall drops the packets, ar: جدار حماية يُسقط الحزم }
            correct: true
    explanation:
      en: An open port answers SYN with SYN-ACK, and a closed one with RST. Silence from a host that answers elsewhere means the port is filtered.
      ar: يردّ المنفذ المفتوح على SYN بـSYN-ACK، والمغلق بـRST. أما الصمت من مضيف يردّ على منافذ أخرى فيعني أن المنفذ محجوب (filtered).

  first-match-wins:
    title: { en: First match wins, ar: الغلبة لأول تطابق }
    description:
      en: Walk a packet through a firewall.
      ar: تتبّع حزمة عبر جدار الحماية.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: code
        title: { en: Which rule decides?, ar: أيّ قاعدة تحسم؟ }
        description:
          en: Rules are tried from the top. Which one decides the packet on the last line?
          ar: تُجرَّب القواعد من الأعلى. أيّها تحسم مصير الحزمة في السطر الأخير؟
        codeSnippet: '{{rules}}'
        pickLine: true
        answers: ['{{line}}']
    explanation:
      en: Rule {{line}} is the first whose source and port both fit, and nothing after it is read. So put narrow rules above broad ones.
      ar: القاعدة {{line}} أول قاعدة يتطابق مصدرها ومنفذها معًا، ولا يُقرأ ما بعدها. لذا ضع القواعد الضيّقة فوق الواسعة.

  two-faces:
    title: { en: 'One card, two addresses', ar: بطاقة واحدة وعنوانان }
    description:
      en: Someone is posing as the gateway.
      ar: أحدهم ينتحل صفة البوّابة.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: text_input
        title: { en: Read the ARP table, ar: اقرأ جدول ARP }
        description:
          en: The gateway is `10.0.0.1`. What is the IP address of the machine that is posing as it?
          ar: البوّابة هي `10.0.0.1`. ما عنوان IP للجهاز الذي ينتحل صفتها؟
        codeSnippet: '{{table}}'
        answers: ['{{address}}']
      - type: quiz
        question:
          en: Which switch feature stops this?
          ar: أيّ ميزة في المبدّل تمنع ذلك؟
        options:
          - text: { en: A limit on MAC addresses per port, ar: تحديد عدد عناوين MAC لكل منفذ }
          - text: { en: Dynamic ARP inspection, ar: الفحص الديناميكي لـARP }
            correct: true
          - text: { en: Proxy ARP, ar: وكيل ARP }
    explanation:
      en: ARP believes any reply, so `{{address}}` gave its own MAC address for the gateway's and now sits in the middle. It needs only one MAC address, so a limit misses it. Inspection checks replies against DHCP leases.
      ar: يصدّق ARP أيّ ردّ، فأعلن `{{address}}` عنوانه المادّي عنوانًا للبوّابة وصار وسيطًا. ويكفيه عنوان MAC واحد، فلا يوقفه تحديد العدد. أما الفحص الديناميكي فيقارن الردود بتأجيرات DHCP.

  longest-prefix:
    title: { en: The narrowest road, ar: الطريق الأضيق }
    description:
      en: Several routes fit. The router takes one.
      ar: مسارات عدّة تنطبق، والموجّه يختار واحدًا.
    tier: premium
    difficulty: advanced
    xpReward: 30
    seeded: true
    steps:
      - type: text_input
        title: { en: Route it, ar: وجّه الحزمة }
        description:
          en: Which interface does the packet leave by?
          ar: من أيّ واجهة تخرج الحزمة؟
        codeSnippet: '{{routes}}'
        answers: ['{{device}}']
    explanation:
      en: "The longest matching prefix wins, wherever it is listed: here `{{device}}`. A route hijack uses the same rule, by announcing a narrower prefix than the owner's."
      ar: تفوز أطول بادئة مطابقة أينما وردت، وهي هنا عبر `{{device}}`. ويستغلّ اختطاف المسارات القاعدة نفسها بإعلان بادئة أضيق من بادئة المالك.

  wildcard-reach:
    title: { en: How far does a star reach?, ar: إلى أين تصل النجمة؟ }
    description:
      en: Work out what a certificate covers.
      ar: اعرف ما تغطّيه الشهادة.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: quiz
        question:
          en: For which hosts is this certificate valid? Choose all that apply.
          ar: لأيّ المضيفين تصلح هذه الشهادة؟ اختر كل ما ينطبق.
        codeSnippet: |-
          Subject: CN=portal.wadi.example
          Subject Alternative Name: DNS:*.falaj.example, DNS:wadi.example
        options:
          - text: '`wadi.example`'
            correct: true
          - text: '`falaj.example`'
          - text: '`api.shop.falaj.example`'
          - text: '`portal.wadi.example`'
          - text: '`shop.falaj.example`'
            correct: true
    explanation:
      en: A wildcard stands for exactly one label, so it covers neither the bare domain nor a deeper one. Browsers read only the alternative names, and ignore `CN`.
      ar: تنوب النجمة عن مقطع واحد بالضبط، فلا تغطّي النطاق المجرّد ولا الأعمق منه. ولا تقرأ المتصفّحات إلا الأسماء البديلة، وتتجاهل `CN`.
