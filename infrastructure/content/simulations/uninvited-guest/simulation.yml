side: defensive
difficulty: medium
labs: [uninvited-guest-host]
title:
  en: The uninvited guest
  ar: ضيف بلا دعوة
summary:
  en: Someone signed in to a library's server in the middle of the night. Trace them, and put them out for good.
  ar: دخل أحدهم خادم مكتبة في جوف الليل. تعقّب أثره، وأخرجه بلا رجعة.
briefing:
  en: |
    The **Nakhla Public Library** keeps its catalogue and its members' details on one Linux server. This morning a member of staff saw a "last login" from the small hours, when the building was locked.

    The head librarian has asked you to respond. She has one condition: the office must keep its access.

    1. Preserve the evidence.
    2. Establish who got in, and how.
    3. Contain them, remove what they left, and close the way in.

    Assume that they expected to be noticed, and prepared a way back.
  ar: |
    تحفظ **مكتبة النخلة العامّة** فهرسها وبيانات أعضائها على خادم Linux واحد. وهذا الصباح لاحظ أحد الموظّفين أن «آخر دخول» لحسابه كان قبل الفجر، والمبنى مغلق.

    كلّفتك أمينة المكتبة بالاستجابة للحادث، ولها شرط واحد: ألّا ينقطع اتصال المكتب بالخادم.

    1. احفظ الأدلّة.
    2. حدّد من دخل، وكيف.
    3. احتوِ الاختراق، وأزل ما خلّفه، وأغلق الباب الذي دخل منه.

    افترض أنه توقّع انكشاف أمره، وأعدّ طريقًا للعودة.
debrief:
  en: |
    One guessed password became root within a minute, because every member of staff had `sudo`. Changing that password would have felt like a fix, and left the second root account and the key in place.

    You removed what the log showed. But root can edit logs and replace programs, so the library should still rebuild this server from a clean source, change every password, and find out whether members' details were read and who must be told.
  ar: |
    تحوّلت كلمة مرور مخمَّنة إلى صلاحيات root في دقيقة، لأن لكلّ موظّف صلاحية `sudo`. ولو اكتُفي بتغييرها لبدا الأمر محلولًا، ولبقي حساب root الثاني والمفتاح في مكانهما.

    لقد أزلت ما كشفه السجلّ. غير أن root يستطيع تعديل السجلّات واستبدال البرامج، فعلى المكتبة أن تعيد بناء الخادم من مصدر نظيف، وتغيّر كلمات المرور كلّها، وتتحقّق هل قُرئت بيانات الأعضاء ومن يجب إبلاغه.
techniques:
  - id: T1110.001
    tactic: credential-access
    name: { en: Password Guessing, ar: تخمين كلمات المرور }
    seen:
      en: Fourteen slow failures against real staff names, then a success.
      ar: أربع عشرة محاولة فاشلة متمهّلة على أسماء موظّفين حقيقية، ثم نجاح.
    detect:
      en: Alert on a success from an address that has just failed for several accounts. Counting failures alone points at the wrong one.
      ar: نبّه عند نجاح الدخول من عنوان فشل لتوّه مع عدّة حسابات. فعدّ الإخفاقات وحده يدلّك على العنوان الخطأ.
    fix:
      en: Accept only keys, and only from the networks that need SSH.
      ar: لا تقبل إلّا المفاتيح، ومن الشبكات التي تحتاج إلى SSH فقط.
  - id: T1548.003
    tactic: privilege-escalation
    name: { en: Sudo and Sudo Caching, ar: إساءة استخدام sudo }
    seen:
      en: The stolen password also opened `sudo`.
      ar: فتحت كلمة المرور المسروقة `sudo` أيضًا.
    detect:
      en: Send `sudo` lines to another machine, and review any outside working hours.
      ar: أرسل سجلّات `sudo` إلى جهاز آخر، وراجع ما يقع منها خارج ساعات العمل.
    fix:
      en: Give `sudo` only to those who administer the server, and only for the commands that they need.
      ar: اقصر `sudo` على من يديرون الخادم، وعلى الأوامر التي يحتاجون إليها.
  - id: T1136.001
    tactic: persistence
    name: { en: Local Account, ar: إنشاء حساب محلّي }
    seen:
      en: An account with a harmless name and user id 0.
      ar: حساب باسم لا يثير الريبة ومعرّفه 0.
    detect:
      en: Audit changes to `/etc/passwd`, and alert on a second id 0.
      ar: دقّق تغييرات `/etc/passwd`، ونبّه عند ظهور معرّف 0 ثانٍ.
    fix:
      en: Manage accounts from a central list, and remove whatever is not on it.
      ar: أدِر الحسابات من قائمة مركزية، واحذف ما ليس فيها.
  - id: T1098.004
    tactic: persistence
    name: { en: SSH Authorized Keys, ar: مفاتيح SSH المصرَّح بها }
    seen:
      en: A key labelled as a backup's was added to root's `authorized_keys`.
      ar: أُضيف إلى ملفّ `authorized_keys` الخاصّ بـroot مفتاح موسوم بأنه للنسخ الاحتياطي.
    detect:
      en: Watch every `authorized_keys` file, and compare the fingerprints in sign-in logs with an inventory.
      ar: راقب كلّ ملفّات `authorized_keys`، وقارن البصمات في سجلّات الدخول بقائمة الجرد.
    fix:
      en: Set `PermitRootLogin no`, and prefer short-lived SSH certificates to permanent keys.
      ar: اضبط `PermitRootLogin no`، وفضّل شهادات SSH قصيرة الأجل على المفاتيح الدائمة.
