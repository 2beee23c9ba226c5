category:
  name: { en: Systems and permissions, ar: الأنظمة والأذونات }
  icon: terminal
  tone: accent
  position: 60

challenges:
  letters-to-digits:
    title: { en: Letters to digits, ar: من الحروف إلى الأرقام }
    description:
      en: Write a file's permissions as chmod takes them.
      ar: اكتب أذونات ملف كما يقبلها chmod.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: information
        title: { en: Three groups of three, ar: ثلاث مجموعات ثلاثية }
        content:
          en: After the first character come the rights of the owner, the group and everyone else. In each, add `r` = 4, `w` = 2 and `x` = 1.
          ar: 'بعد المحرف الأول تأتي صلاحيات المالك ثم المجموعة ثم الآخرين. اجمع في كل منها: `r` = 4 و`w` = 2 و`x` = 1.'
      - type: text_input
        title: { en: The mode, ar: قيمة الأذونات }
        description:
          en: What are this file's three digits?
          ar: ما الأرقام الثلاثة لهذا الملف؟
        codeSnippet: -{{letters}} 1 salim staff 2048 report.sh
        answers: ['{{mode}}']
    explanation:
      en: '`{{letters}}` is `{{mode}}`. The last digit deserves the hardest look, since it applies to every other account.'
      ar: '`{{letters}}` تساوي `{{mode}}`. والرقم الأخير أولاها بالتدقيق، لأنه يسري على كل الحسابات الأخرى.'

  second-root:
    title: { en: A second root, ar: مشرف ثانٍ }
    description:
      en: An ordinary name with extraordinary rights.
      ar: اسم عادي بصلاحيات غير عادية.
    tier: free
    difficulty: beginner
    seeded: true
    steps:
      - type: text_input
        title: { en: Read /etc/passwd, ar: اقرأ ملف الحسابات }
        description:
          en: The fields are name, password, user id, group id, comment, home and shell. Which account besides `root` has full power?
          ar: الحقول هي الاسم وكلمة المرور ومعرّف المستخدم ومعرّف المجموعة والوصف والمجلّد والصدفة. أيّ حساب غير `root` يملك الصلاحيات كاملة؟
        codeSnippet: '{{accounts}}'
        answers: ['{{user}}']
    explanation:
      en: 'Linux goes by the number, not the name. `{{user}}` has user id 0, so it is root: an old and simple back door.'
      ar: يعتمد Linux الرقم لا الاسم. معرّف `{{user}}` هو 0، فهو root نفسه، وهذا باب خلفي قديم وبسيط.

  deleted-but-committed:
    title: { en: 'Deleted, but committed', ar: حُذف بعد إيداعه }
    description:
      en: A key was public for ten minutes.
      ar: مفتاح ظلّ علنيًا عشر دقائق.
    tier: free
    difficulty: beginner
    steps:
      - type: quiz
        question:
          en: This history is on a public repository. What comes first?
          ar: هذا السجلّ في مستودع عامّ. ما أول ما تفعله؟
        codeSnippet: |-
          9f2c1ab 10:14 Remove the cloud key from config
          41d07e3 10:04 Add deployment config
        options:
          - text: { en: Make the repository private, ar: أجعل المستودع خاصًّا }
          - text: { en: Check that the file no longer has it, ar: أتأكّد من خلوّ الملف منه }
          - text: { en: Revoke the key, ar: أُبطل المفتاح }
            correct: true
          - text: { en: Rewrite the history, ar: أعيد كتابة السجلّ }
    explanation:
      en: The key is still in the older commit, and scanners copy public commits within minutes. Only revoking it makes those copies useless. Then check what it was used for.
      ar: ما زال المفتاح في الإيداع الأقدم، والماسحات تنسخ الإيداعات العامّة في دقائق. إبطاله وحده يُفقد تلك النسخ قيمتها. ثم راجع فيمَ استُخدم.

  open-bucket:
    title: { en: The open bucket, ar: الحاوية المفتوحة }
    description:
      en: Backups meant for one team.
      ar: نسخ احتياطية يُفترض أنها لفريق واحد.
    tier: free
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: code
        title: { en: Read the policy, ar: اقرأ السياسة }
        description:
          en: Which line opens the backups to the whole internet?
          ar: أيّ سطر يفتح النسخ الاحتياطية للإنترنت كلّه؟
        codeSnippet: |-
          {
            "Sid": "BackupTeamOnly",
            "Effect": "Allow",
            "Principal": "*",
            "Action": "s3:GetObject",
            "Resource": "arn:aws:s3:::example-backups/*"
          }
        pickLine: true
        answers: ['4']
    explanation:
      en: "`Principal` says who, and `*` is anyone, signed in or not. `Sid` is only a label. Name the team's role, and keep public access blocked for the account."
      ar: يحدّد `Principal` صاحب الإذن، و`*` تعني أيّ شخص ولو لم يسجّل دخوله، أما `Sid` فمجرّد تسمية. حدّد دور الفريق، وأبقِ الوصول العامّ محظورًا على مستوى الحساب.

  borrowed-crown:
    title: { en: A borrowed crown, ar: تاج مستعار }
    description:
      en: Three of these run as root for anyone. One should not.
      ar: ثلاثة من هذه البرامج تعمل بصلاحيات root لأيّ مستخدم، وأحدها لا ينبغي له ذلك.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: code
        title: { en: Find the way up, ar: اعثر على طريق التصعيد }
        description:
          en: Which file lets any user read or run whatever they like as root?
          ar: أيّ ملف يتيح لأيّ مستخدم أن يقرأ أو يشغّل ما يشاء بصلاحيات root؟
        codeSnippet: '{{listing}}'
        pickLine: true
        answers: ['{{line}}']
    explanation:
      en: An `s` in the owner's rights runs a program as its owner. `passwd` and `su` are written for that. `{{program}}` is not, and does whatever it is asked.
      ar: يجعل الحرف `s` في صلاحيات المالك البرنامج يعمل باسم مالكه. صُمّم `passwd` و`su` لذلك، أما `{{program}}` فلا، وهو ينفّذ كل ما يُطلب منه.

  job-for-anyone:
    title: { en: A job for anyone, ar: مهمّة لمن يشاء }
    description:
      en: Root runs these every night.
      ar: يشغّلها root كل ليلة.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    seeded: true
    steps:
      - type: text_input
        title: { en: Find the weak script, ar: اعثر على البرنامج الضعيف }
        description:
          en: Root's cron runs all of these. You are `guest`, in the groups `guest` and `staff`. Which can you edit? Type its file name.
          ar: يشغّل cron هذه كلّها بصلاحيات root. أنت `guest`، وعضو في المجموعتين `guest` و`staff`. أيّها تستطيع تعديله؟ اكتب اسم الملف.
        codeSnippet: '{{listing}}'
        answers: ['{{script}}']
    explanation:
      en: '`{{script}}` is writable by `staff`, so whatever you add runs as root tonight. What root runs, and every folder above it, must be writable by root alone.'
      ar: تستطيع المجموعة `staff` الكتابة في `{{script}}`، فكل ما تضيفه يعمل الليلة بصلاحيات root. ما يشغّله root، وكل مجلّد فوقه، يجب ألّا يكتب فيه غيره.

  missing-quotes:
    title: { en: The missing quotes, ar: علامتا الاقتباس الغائبتان }
    description:
      en: A Windows service with spaces in its path.
      ar: خدمة Windows في مسارها مسافات.
    tier: premium
    difficulty: advanced
    xpReward: 30
    steps:
      - type: text_input
        title: { en: Follow the search, ar: تتبّع البحث }
        description:
          en: You can write only to `C:\Apps`. What must a file there be called for this service to run it?
          ar: لا تستطيع الكتابة إلا في `C:\Apps`. ما الاسم الذي يجعل هذه الخدمة تشغّل ملفًا هناك؟
        codeSnippet: |-
          BINARY_PATH_NAME   : C:\Apps\Wadi Tools\Sync Agent\agent.exe
          SERVICE_START_NAME : LocalSystem
        answers: [Wadi.exe, C:\Apps\Wadi.exe]
    explanation:
      en: Without quotes, Windows tries the path up to each space, starting with `C:\Apps\Wadi.exe`, and runs it as SYSTEM. Quote the path, and lock the folder.
      ar: دون اقتباس يجرّب Windows المسار حتى كل مسافة، بدءًا بـ`C:\Apps\Wadi.exe`، ويشغّله بصلاحيات SYSTEM. ضع المسار بين علامتَي اقتباس وأحكم أذونات المجلّد.

  door-in-the-container:
    title: { en: A door in the container, ar: باب في الحاوية }
    description:
      en: It looks locked down, but for one line.
      ar: تبدو محكمة لولا سطر واحد.
    tier: premium
    difficulty: advanced
    xpReward: 30
    steps:
      - type: code
        title: { en: Review the service, ar: راجع الخدمة }
        description:
          en: Which line hands the host to whoever takes over this container?
          ar: أيّ سطر يسلّم المضيف لمن يسيطر على هذه الحاوية؟
        codeSnippet: |-
          dashboard:
            image: registry.example/dashboard:2.4
            read_only: true
            cap_drop: [ALL]
            ports: ["127.0.0.1:8080:8080"]
            volumes:
              - /var/run/docker.sock:/var/run/docker.sock:ro
              - ./settings:/settings:ro
        pickLine: true
        answers: ['7']
      - type: quiz
        question:
          en: Why does `:ro` not help?
          ar: لماذا لا تفيد `:ro`؟
        options:
          - text: { en: It applies only to folders, ar: لأنها للمجلّدات فقط }
          - text: { en: The socket still takes every API call, ar: يظلّ المقبس يقبل كل طلبات الواجهة }
            correct: true
          - text: { en: Root inside may always remount it, ar: يستطيع root إعادة تركيبه دائمًا للكتابة }
    explanation:
      en: Read-only protects the socket's file, not what is sent through it. The Docker API can start a privileged container with the host's disk mounted.
      ar: تحمي القراءة فقط ملف المقبس لا ما يُرسل عبره. وتستطيع واجهة Docker تشغيل حاوية ذات امتيازات يُركَّب فيها قرص المضيف.
