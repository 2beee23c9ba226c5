side: defensive
difficulty: easy
labs: [overdue-invoice-mail, overdue-invoice-attachment]
title:
  en: The overdue invoice
  ar: الفاتورة المتأخّرة
summary:
  en: One of thirty supplier messages is a forgery, and someone fell for it. Stop the fraud before a customer pays.
  ar: إحدى ثلاثين رسالة من المورّدين مزوّرة، وقد انطلت على أحدهم. أوقف الاحتيال قبل أن يدفع أحد العملاء.
briefing:
  en: |
    You are the only security analyst at **Nakhla Dates**, an exporter with twelve office staff. This morning a packing supplier phoned, puzzled: a colleague of yours had apologised for an overdue invoice that the supplier never sent.

    Finance has handed over the last thirty supplier messages. You have a shell on the mail gateway, with its delivery and sign-in logs.

    1. Find the forgery, and everyone who received it.
    2. Find out whether anyone's account was taken.
    3. Work out what the attacker wants, while there is time to stop it.

    Whoever clicked is a witness, not a suspect. You need the next person to report sooner.
  ar: |
    أنت محلّل الأمن الوحيد في شركة **تمور نخلة** للتصدير، وفي مكتبها اثنا عشر موظّفًا. اتصل صباح اليوم مورّد الصناديق مستغربًا: فقد اعتذر إليه أحد زملائك عن فاتورة متأخّرة لم يرسلها قطّ.

    سلّمك قسم المالية آخر ثلاثين رسالة من المورّدين، ولديك صدفة أوامر على بوّابة البريد، وفيها سجلّا التسليم والدخول.

    1. اعثر على الرسالة المزوّرة وعلى كلّ من وصلته.
    2. تحقّق هل اختُرق حساب أحد.
    3. اعرف ما يريده المهاجم قبل فوات الأوان.

    من فتح المرفق شاهد لا متّهم، فأنت تريد ممّن بعده أن يبلّغ أسرع.
debrief:
  en: |
    This was business e-mail compromise, and it needed no malware. A domain one letter away from a supplier's carried a false sign-in page. One password opened a real mailbox, and a real mailbox is what makes a customer believe in a new bank account.

    A password change alone would have left the rule in place. The full response is to end the account's sessions, reset its password, delete the rule, hold the outgoing message, and phone the customer on a number that you already had.
  ar: |
    هذا احتيال باختراق بريد الأعمال، ولم يحتج إلى أيّ برمجية خبيثة. فقد حمل نطاقٌ يختلف عن نطاق المورّد بحرف واحد صفحةَ دخول مزيّفة، وفتحت كلمة مرور واحدة صندوق بريد حقيقيًا، والصندوق الحقيقي هو ما يجعل العميل يصدّق الحساب المصرفي الجديد.

    ولو اكتفيت بتغيير كلمة المرور لبقيت القاعدة تعمل. والاستجابة الكاملة أن تنهي جلسات الحساب، وتعيد تعيين كلمة مروره، وتحذف القاعدة، وتوقف الرسالة الصادرة، وتتصل بالعميل على رقم تعرفه من قبل.
techniques:
  - id: T1583.001
    tactic: resource-development
    name: { en: 'Acquire Infrastructure: Domains', ar: 'اقتناء البنية التحتية: النطاقات' }
    seen:
      en: The attacker registered a look-alike of a supplier's domain, with valid mail authentication.
      ar: سجّل المهاجم نطاقًا يشبه نطاق المورّد، وأعدّ له مصادقة بريد صحيحة.
    detect:
      en: Flag senders that are new to you and differ from a partner by a letter or two.
      ar: ميّز المرسلين الجدد الذين يختلف نطاقهم عن نطاق شريك بحرف أو حرفين.
    fix:
      en: Hold such messages for review, and mark first-time senders in the inbox.
      ar: احجز هذه الرسائل للمراجعة، وضع علامة على من يراسلكم أول مرّة.
  - id: T1598.002
    tactic: reconnaissance
    name: { en: 'Phishing for Information: Spearphishing Attachment', ar: التصيّد الاحتيالي للمعلومات بمرفق }
    seen:
      en: An HTML attachment asked for a password, and hid where it sent it.
      ar: طلب مرفق HTML كلمة المرور، وأخفى الجهة التي يرسلها إليها.
    detect:
      en: Look for forms in attachments, and for posts to hosts that nobody has visited before.
      ar: ابحث عن النماذج داخل المرفقات، وعن بيانات تُرسل إلى مضيف لم يزره أحد من قبل.
    fix:
      en: Quarantine HTML attachments, and make reporting a message one click.
      ar: اعزل مرفقات HTML، واجعل الإبلاغ عن الرسالة بنقرة واحدة.
  - id: T1078
    tactic: initial-access
    name: { en: Valid Accounts, ar: استخدام حسابات صالحة }
    seen:
      en: The stolen password worked at the first try, from outside the office.
      ar: نجحت كلمة المرور المسروقة من أول محاولة، ومن خارج المكتب.
    detect:
      en: Alert on a sign-in from a new network, above all one that also tried other accounts.
      ar: نبّه عند الدخول من شبكة جديدة، ولا سيّما إن جرّبت حسابات أخرى.
    fix:
      en: Use passkeys, which a false page cannot replay.
      ar: استخدم مفاتيح المرور، فالصفحة المزيّفة لا تستطيع إعادة استعمالها.
  - id: T1114.003
    tactic: collection
    name: { en: Email Forwarding Rule, ar: قاعدة إعادة توجيه البريد }
    seen:
      en: A rule named with a single dot forwarded and deleted mail about payments.
      ar: كانت قاعدة اسمها نقطة واحدة تعيد توجيه رسائل الدفع ثم تحذفها.
    detect:
      en: Alert whenever a rule is made that forwards outside the company.
      ar: نبّه كلّما أُنشئت قاعدة تعيد توجيه البريد إلى خارج الشركة.
    fix:
      en: Forbid automatic outside forwarding, and confirm every change of bank details by phone.
      ar: امنع إعادة التوجيه التلقائي إلى الخارج، وتثبّت هاتفيًا من كلّ تغيير في البيانات المصرفية.
