side: offensive
difficulty: medium
labs: [harbour-kiosk-host]
title:
  en: The harbour kiosk
  ar: كشك الميناء
summary:
  en: A fully patched Linux kiosk, and an account with no rights. Reach root without a single exploit.
  ar: كشك بنظام Linux محدَّث بالكامل، وحساب بلا صلاحيات. ابلغ root دون أيّ أداة استغلال.
briefing:
  en: |
    **Marsa Harbour** has a kiosk where drivers look up berths and tides. Last week a bored driver got out of its browser and into a terminal. The IT manager is not worried: "That account can do nothing, and every update is installed."

    The harbour master wants that tested, and has signed your rules of engagement. You start where the driver stopped.

    1. Stay within the hosts and ports in `scope.txt`.
    2. Read `/root/proof.txt`, to show that you could control the machine.
    3. Undo what you change. The boards must keep working.
  ar: |
    في **ميناء المرسى** كشك يستعلم منه السائقون عن الأرصفة والمدّ والجزر. وفي الأسبوع الماضي خرج سائق أضجره الانتظار من المتصفّح إلى الطرفية. ومدير تقنية المعلومات مطمئنّ: «هذا الحساب لا يقدر على شيء، والتحديثات كلّها مثبّتة».

    يريد مدير الميناء اختبار هذا القول، وقد وقّع لك قواعد الاشتباك. وستبدأ من حيث توقّف السائق.

    1. لا تتجاوز المضيفات والمنافذ المذكورة في `scope.txt`.
    2. اقرأ `/root/proof.txt` لتثبت قدرتك على التحكّم في الجهاز.
    3. تراجع عن كلّ ما تغيّره، فلوحات العرض يجب أن تظلّ تعمل.
debrief:
  en: |
    No update would have stopped you, because every program did what it was told. The way to root was three decisions made for convenience: a flat network, a password in a handover note, and a script that a release group could edit.

    Report them as one chain, since each looks minor alone. The quickest fixes are to change the password and the script's mode today. Separating the kiosk's network is the one that also stops the next mistake.
  ar: |
    ما كان لتحديث أن يوقفك، فكلّ برنامج فعل ما طُلب منه. وإنما مهّدت الطريقَ إلى root ثلاثةُ قرارات اتُّخذت طلبًا للسهولة: شبكة غير مقسّمة، وكلمة مرور في ملاحظات التسليم، وبرنامج نصّي تستطيع مجموعة النشر تعديله.

    اعرضها في تقريرك سلسلة واحدة، فكلّ منها يبدو هيّنًا بمفرده. وأسرع علاج تغيير كلمة المرور وأذونات البرنامج اليوم، أمّا عزل شبكة الكشك فهو ما يقي من الخطأ التالي أيضًا.
techniques:
  - id: T1046
    tactic: discovery
    name: { en: Network Service Discovery, ar: اكتشاف خدمات الشبكة }
    seen:
      en: A short scan from the kiosk found the IT team's website.
      ar: كشف فحص قصير من الكشك موقع فريق تقنية المعلومات.
    detect:
      en: Alert when one host tries many closed ports, and when a kiosk connects to anything new.
      ar: نبّه حين يجرّب مضيف واحد منافذ مغلقة كثيرة، وحين يتّصل الكشك بوجهة جديدة.
    fix:
      en: Give kiosks a network of their own that reaches only what they display, and remove tools that they do not need.
      ar: ضع الأكشاك في شبكة مستقلّة لا تصل إلّا إلى ما تعرضه، وأزل منها الأدوات التي لا تحتاج إليها.
  - id: T1552.001
    tactic: credential-access
    name: { en: Credentials In Files, ar: بيانات الاعتماد في الملفّات }
    seen:
      en: '`kiosk.env` gave a working password to anyone who asked.'
      ar: قدّم الملفّ `kiosk.env` كلمة مرور صالحة لكلّ من طلبه.
    detect:
      en: Scan shared sites for secrets, and look in web logs for downloads of `.env` files.
      ar: افحص المواقع المشتركة بحثًا عن الأسرار، وابحث في سجلّات الويب عن تنزيل ملفّات `.env`.
    fix:
      en: Keep secrets in a vault, and change them all when a contractor leaves.
      ar: احفظ الأسرار في خزنة مخصّصة، وغيّرها كلّها عند انتهاء عمل المتعاقد.
  - id: T1078.003
    tactic: privilege-escalation
    name: { en: Local Accounts, ar: الحسابات المحلّية }
    seen:
      en: '`su - deploy` brought membership of the group `release`.'
      ar: منحك الأمر `su - deploy` عضوية المجموعة `release`.
    detect:
      en: "`/var/log/auth.log` records each `su`. The kiosk's account should never appear there."
      ar: يسجّل `/var/log/auth.log` كلّ استخدام للأمر `su`، وينبغي ألّا يظهر فيه حساب الكشك أبدًا.
    fix:
      en: Give automation accounts keys and no password, and limit `su` with `pam_wheel`.
      ar: امنح حسابات الأتمتة مفاتيح لا كلمات مرور، وقيّد `su` بالوحدة `pam_wheel`.
  - id: T1053.003
    tactic: privilege-escalation
    name: { en: Cron, ar: الجدولة عبر cron }
    seen:
      en: Root's cron job ran the line that you added to a group-writable script.
      ar: نفّذت مهمّة cron الخاصّة بـroot السطر الذي أضفته إلى برنامج نصّي تملك المجموعة الكتابة فيه.
    detect:
      en: Audit writes to what root runs, as with `auditctl -w /opt/boards -p wa`.
      ar: دقّق الكتابة في ما يشغّله root، بقاعدة مثل `auditctl -w /opt/boards -p wa`.
    fix:
      en: Only root may write to what root runs, or to the folders above it. Better still, run the job as an ordinary user.
      ar: اقصر على root الكتابة في ما يشغّله وفي المجلّدات التي تحويه. والأفضل أن تعمل المهمّة بحساب عادي.
