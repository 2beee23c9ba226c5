side: offensive
difficulty: medium
labs: [forgotten-backup-mirror, forgotten-backup-vault]
title:
  en: The forgotten backup
  ar: النسخة الاحتياطية المنسيّة
summary:
  en: A museum asks what a stranger could do with only its public websites. Get from one stray file to its alarm code.
  ar: يسألك متحف عمّا يستطيعه غريب لا يملك إلا مواقعه العامّة. انطلق من ملفّ شارد حتى تبلغ رمز الإنذار.
briefing:
  en: |
    The **Wadi Museum** is about to borrow a valuable collection, and the lender wants a security test first. The museum's director is confident: "Our websites only show opening hours and sell tickets."

    You have a signed agreement and a crawler's copy of those websites. You have no account and no exploit, and you will need neither.

    1. Stay inside the rules of engagement.
    2. Find what the sites give away.
    3. Show how far it leads, taking no more data than the proof needs.

    A list of stray files will not move the director. What they open will.
  ar: |
    يوشك **متحف الوادي** أن يستعير مجموعة ثمينة، وتشترط الجهة المعيرة اختبارًا أمنيًا قبل ذلك. ومدير المتحف واثق: «مواقعنا لا تفعل أكثر من عرض المواعيد وبيع التذاكر».

    بين يديك اتفاق موقَّع، ونسخة من تلك المواقع جمعها برنامج زحف. ليس لديك حساب ولا أداة استغلال، ولن تحتاج إليهما.

    1. التزم بقواعد الاشتباك.
    2. اعثر على ما تفشيه المواقع.
    3. بيّن إلى أين يقود، دون أن تأخذ من البيانات أكثر ممّا يقتضيه الإثبات.

    لن تقنع المديرَ قائمةٌ بملفّات شاردة، وإنما يقنعه ما تفتحه.
debrief:
  en: |
    Four ordinary habits made one serious finding: a backup left in a web folder, an editor's swap file beside it, a fast hash with one shared salt, and a predictable password used twice. Mending any one of them would have slowed or stopped you.

    The museum could have seen only your first two downloads. Everything after that happened on your own machine. Your report should also tell them that the shop's host has a public file with a worrying name, which is for its owner to look into.
  ar: |
    اجتمعت أربع عادات مألوفة فصنعت ثغرة خطيرة: نسخة احتياطية تُركت في مجلّد الموقع، وملفّ مؤقّت لمحرّر بجانبها، ودالّة تجزئة سريعة بقيمة تمليح مشتركة، وكلمة مرور متوقّعة استُخدمت مرّتين. وكان إصلاح أيّ منها كفيلًا بإبطائك أو إيقافك.

    لم يكن بوسع المتحف أن يرى إلا تنزيل الملفّين، فكلّ ما تلاه جرى على جهازك. وينبغي أن يذكر تقريرك أيضًا أن على مضيف المتجر ملفًّا منشورًا يثير اسمه القلق، وفحصه من شأن مالكه.
techniques:
  - id: T1594
    tactic: reconnaissance
    name: { en: Search Victim-Owned Websites, ar: البحث في مواقع الضحية }
    seen:
      en: "`robots.txt` pointed to an old folder, and the site's own words became a guessing list."
      ar: دلّ `robots.txt` على مجلّد قديم، وصارت كلمات الموقع نفسه قائمة للتخمين.
    detect:
      en: Alert when a request for `.sql`, `.gz`, `.bak` or `.swp` is answered with `200`.
      ar: نبّه حين يُجاب بالرمز `200` طلبٌ لملفّ من نوع `.sql` أو `.gz` أو `.bak` أو `.swp`.
    fix:
      en: Publish only from a clean build, never edit on the server, and crawl your own sites regularly.
      ar: لا تنشر إلا من بناء نظيف، ولا تحرّر الملفّات على الخادم، وافحص مواقعك ببرنامج زحف دوريًا.
  - id: T1552.001
    tactic: credential-access
    name: { en: Credentials In Files, ar: بيانات الاعتماد في الملفّات }
    seen:
      en: The backup held every staff hash, and the swap file held the salt and the method.
      ar: حوت النسخة الاحتياطية قيم التجزئة لكلّ الموظّفين، وحوى الملفّ المؤقّت قيمة التمليح والطريقة.
    detect:
      en: Scan web folders for secrets, and plant a decoy account whose use raises an alarm.
      ar: افحص مجلّدات المواقع بحثًا عن الأسرار، وازرع حسابًا طُعمًا يطلق استخدامه إنذارًا.
    fix:
      en: Encrypt backups, keep them off web servers, and change every password in one that has leaked.
      ar: شفّر النسخ الاحتياطية، وأبعدها عن خوادم الويب، وغيّر كلّ كلمة مرور في النسخة المسرّبة.
  - id: T1110.002
    tactic: credential-access
    name: { en: Password Cracking, ar: كسر كلمات المرور }
    seen:
      en: A word, a year and an exclamation mark fell at once, and the same password opened the notes.
      ar: سقطت فورًا كلمةٌ تليها سنة وعلامة تعجّب، ثم فتحت الكلمة نفسها الملاحظات.
    detect:
      en: Offline cracking cannot be seen. Watch for the theft before it, and the unusual sign-in after it.
      ar: لا يمكن رصد الكسر الذي يجري دون اتصال. فراقب السرقة التي تسبقه، والدخول غير المعتاد الذي يعقبه.
    fix:
      en: Hash with Argon2id and a salt for each account. Replace yearly changes with long, unique passwords and a second factor.
      ar: استخدم Argon2id بقيمة تمليح لكلّ حساب، واستعض عن التغيير السنوي بكلمات مرور طويلة غير مكرّرة وعامل تحقّق ثانٍ.
