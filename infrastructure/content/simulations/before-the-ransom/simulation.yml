side: defensive
difficulty: hard
labs: [before-the-ransom-logs, before-the-ransom-traffic]
title:
  en: Before the ransom
  ar: قبل طلب الفدية
summary:
  en: Ransomware is the last step of an intrusion, not the first. You have one night to find the steps before it.
  ar: برمجية الفدية آخر خطوات الاختراق لا أولها. أمامك ليلة واحدة لتكشف الخطوات التي تسبقها.
briefing:
  en: |
    You are on the night shift for **Bandar Freight**. At the end of the day, the backup operator noticed that the file server's restore points had gone. Nothing is encrypted, and nothing else seems wrong.

    Crews that hold companies to ransom spend days inside first. They take an account, spread, copy the data and destroy the backups. Only then do they encrypt.

    1. In the logs, trace the intruder from the first computer to the last, and find out when the encryption is due.
    2. In the file server's traffic, find out what has already left, and how.

    The response team will cut everything off at once, on your word. If your list misses a machine, the intruder will know, and will not wait.
  ar: |
    أنت مناوب الليل في شركة **شحن البندر**. لاحظ مسؤول النسخ الاحتياطي في آخر النهار أنّ نقاط الاستعادة اختفت من خادم الملفات. لم يُشفَّر شيء، ولا يبدو أنّ هناك خللًا آخر.

    تقضي عصابات الفدية أيامًا داخل الشبكة أولًا: تستولي على حساب، وتنتشر، وتنسخ البيانات، وتتلف النسخ الاحتياطية، ثم تبدأ التشفير.

    1. تتبّع الدخيل في السجلّات من أول جهاز إلى آخره، واعرف موعد التشفير.
    2. اكتشف من حركة خادم الملفات ما هُرّب بالفعل، وكيف هُرّب.

    سيعزل فريق الاستجابة كلّ شيء دفعة واحدة بإشارة منك. وإن فات قائمتَك جهاز واحد فسيعلم الدخيل ولن ينتظر.
debrief:
  en: |
    Every step used a valid account or a tool that Windows ships with, so there was no malware to recognise. Each was still rare: one person asking for a dozen service tickets, a service account at a desk, restore points deleted by hand.

    Contain all at once: isolate the first computer and the three servers, reset both accounts, remove the services and the task, and block the tunnel's domain. Then treat it as a data breach. Stopping the encryption does not bring back what left.
  ar: |
    استخدمت كلّ خطوة حسابًا صالحًا أو أداة من أدوات Windows نفسه، فلم تكن هناك برمجية خبيثة تُكشف. ومع ذلك كانت كلّ خطوة نادرة: موظف يطلب اثنتي عشرة تذكرة خدمة، وحساب خدمة يدخل من جهاز مكتبي، ونقاط استعادة تُحذف يدويًا.

    نفّذ الاحتواء دفعة واحدة: اعزل الجهاز الأول والخوادم الثلاثة، وأعد تعيين كلمتَي مرور الحسابين، واحذف الخدمات والمهمّة المجدولة، واحظر نطاق النفق. ثم تعامل مع الحادث على أنه خرق للبيانات، فمنع التشفير لا يعيد ما خرج.
techniques:
  - id: T1558.003
    tactic: credential-access
    name: { en: Kerberoasting, ar: كسر تذاكر خدمات Kerberos }
    seen:
      en: One user asked for a ticket to every service account within a minute, to guess their passwords offline.
      ar: طلب مستخدم واحد تذكرة لكلّ حساب خدمة خلال دقيقة، ليخمّن كلمات مرورها دون اتصال.
    detect:
      en: Count the different services in each user's 4769 events over a few minutes.
      ar: عُدّ الخدمات المختلفة في أحداث 4769 لكلّ مستخدم خلال بضع دقائق.
    fix:
      en: Use managed service accounts, whose passwords are long, random and rotated.
      ar: استخدم حسابات الخدمة المُدارة، فكلمات مرورها طويلة وعشوائية وتتجدّد تلقائيًا.
  - id: T1569.002
    tactic: execution
    name: { en: Service Execution, ar: التنفيذ عبر الخدمات }
    seen:
      en: The service account installed a service with a random name on three servers.
      ar: ثبّت حساب الخدمة خدمة باسم عشوائي على ثلاثة خوادم.
    detect:
      en: Alert on event 7045 right after a network logon, outside your deployment tool.
      ar: أنشئ تنبيهًا للحدث 7045 إذا تلا دخولًا عبر الشبكة ولم يصدر عن أداة النشر المعتمدة.
    fix:
      en: Make no service account an administrator of many machines, and let desks reach servers' admin ports only through a jump host.
      ar: لا تجعل حساب خدمة مسؤولًا على أجهزة كثيرة، ولا تسمح للأجهزة المكتبية ببلوغ منافذ إدارة الخوادم إلا عبر مضيف وسيط.
  - id: T1048.003
    tactic: exfiltration
    name: { en: Exfiltration Over Unencrypted Non-C2 Protocol, ar: تهريب البيانات عبر بروتوكول بديل غير مشفّر }
    seen:
      en: The firewall blocked the server's direct connections, so files left inside DNS names.
      ar: منع جدار الحماية اتصالات الخادم المباشرة، فخرجت الملفات داخل أسماء DNS.
    detect:
      en: Look for one domain with many long names that are each asked for once.
      ar: ابحث عن نطاق تتبعه أسماء طويلة كثيرة لا يُسأل عن كلّ منها إلا مرّة.
    fix:
      en: Let servers resolve only the outside names that they need.
      ar: لا تسمح للخوادم بالاستعلام إلا عن الأسماء الخارجية التي تحتاج إليها.
  - id: T1490
    tactic: impact
    name: { en: Inhibit System Recovery, ar: منع استعادة النظام }
    seen:
      en: Restore points and the backup catalogue were deleted, hours before the encryption was due.
      ar: حُذفت نقاط الاستعادة وفهرس النسخ الاحتياطي قبل موعد التشفير بساعات.
    detect:
      en: Page someone whenever a command deletes shadow copies or turns recovery off.
      ar: استدعِ المناوب فورًا كلّما حذف أمرٌ نسخ الظلّ أو عطّل الاستعادة.
    fix:
      en: Keep a backup that no domain account can delete, and practise restoring from it.
      ar: احتفظ بنسخة احتياطية لا يستطيع أيّ حساب في النطاق حذفها، وتدرّب على الاستعادة منها.
