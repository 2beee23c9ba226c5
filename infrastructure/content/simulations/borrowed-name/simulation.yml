side: offensive
difficulty: hard
labs: [borrowed-name-build, borrowed-name-registry]
title:
  en: A borrowed name
  ar: اسم مستعار
summary:
  en: A bank's build server is closed to the world, and downloads from it every night. Get your code inside by publishing a package.
  ar: خادم البناء في مصرف مغلق أمام العالم، لكنه ينزّل منه كلّ ليلة. أدخل شيفرتك إليه بنشر حزمة.
briefing:
  en: |
    **Luban Bank** has spent a year on its firewalls, and has asked your red team to try another way: its software supply chain. A contractor's public repository holds some of the bank's build files.

    The bank has set up a copy of its pipeline, and a registry that stands in for the public one, so that nobody else can install what you publish. Your package may read the test deployment token, and do nothing more.

    1. Find a package that the build would take from a stranger.
    2. Publish it, and come back with the token.
  ar: |
    أمضى **مصرف لبان** سنة في تحسين جدران حمايته، وطلب من فريقك الأحمر أن يجرّب طريقًا آخر: سلسلة توريد البرمجيات. وفي مستودع عام لأحد المتعاقدين بعض ملفات البناء الخاصة بالمصرف.

    جهّز المصرف نسخة من خطّ البناء، ومستودع حزم يقوم مقام المستودع العام حتى لا يثبّت غيرُه ما تنشره. يجوز لحزمتك أن تقرأ رمز النشر التجريبي، ولا شيء غير ذلك.

    1. اعثر على حزمة يقبلها البناء من غريب.
    2. انشرها، وعُد بالرمز.
debrief:
  en: |
    This is dependency confusion. The build asked two registries for a private name, and believed whichever had the higher version. Installing the package ran its script, in the same job that held the deployment token.

    The two safeguards that you met were weak ones: the firewall still had to allow the registry, and masking hides only a secret's exact spelling. The packages that you could not take show what works: a reserved scope, a name that the bank holds in public, and a pinned hash.
  ar: |
    هذا هو التباس الاعتماديات (dependency confusion). سأل البناء مستودعين عن اسم خاص، وصدّق صاحب الإصدار الأعلى. وشغّل تثبيتُ الحزمة برنامجَها النصّي في المهمّة نفسها التي تحمل رمز النشر.

    كان الإجراءان اللذان واجهتهما ضعيفين: فجدار الحماية مضطرّ إلى السماح بالمستودع، والحجب لا يخفي السرّ إلا إذا ورد بنصّه. أمّا الحزم التي استعصت عليك فتدلّ على ما ينفع: نطاق أسماء محجوز، واسم يملكه المصرف علنًا، وقيمة تجزئة مثبّتة.
techniques:
  - id: T1593.003
    tactic: reconnaissance
    name:
      en: 'Search Open Websites/Domains: Code Repositories'
      ar: البحث في مستودعات الشيفرة
    seen:
      en: Leaked manifests named the bank's private packages and the versions that it accepts.
      ar: كشفت ملفات الاعتماديات المسرّبة أسماء حزم المصرف الخاصة والإصدارات التي يقبلها.
    detect:
      en: Search public code for your private names, and watch public registries for them.
      ar: ابحث في الشيفرات العامة عن أسمائك الخاصة، وراقب ظهورها في المستودعات العامة.
    fix:
      en: Assume that names leak. Put every private package in a scope that you own in public too.
      ar: افترض أنّ الأسماء تتسرّب، وضع كلّ حزمة خاصة في نطاق أسماء تملكه علنًا أيضًا.
  - id: T1195.001
    tactic: initial-access
    name:
      en: Compromise Software Dependencies and Development Tools
      ar: اختراق الاعتماديات وأدوات التطوير
    seen:
      en: A public package with a higher version replaced the private one, and its install script ran.
      ar: حلّت حزمة عامة أعلى إصدارًا محلّ الخاصة، وعمل برنامج تثبيتها.
    detect:
      en: Alert when a package's source registry changes between two builds.
      ar: أنشئ تنبيهًا حين يتغيّر مستودع حزمة بين عمليتي بناء.
    fix:
      en: Give each name exactly one registry, install from a lock file with hashes, and turn install scripts off.
      ar: خصّص لكلّ اسم مستودعًا واحدًا، وثبّت من ملف قفل فيه قيم التجزئة، وعطّل برامج التثبيت.
  - id: T1552.001
    tactic: credential-access
    name:
      en: Credentials In Files
      ar: بيانات اعتماد في الملفات
    seen:
      en: The script read the deployment token, and encoded it to pass the log's masking.
      ar: قرأ البرنامج رمز النشر، ورمّزه ليتجاوز الحجب في السجلّ.
    detect:
      en: Plant a decoy token beside the real one, and alert when it is used.
      ar: ضع رمزًا طُعمًا بجوار الحقيقي، وأنشئ تنبيهًا عند استخدامه.
    fix:
      en: Install and build in a job with no secrets. Deploy in another, with a token that lasts minutes.
      ar: ثبّت وابنِ في مهمّة بلا أسرار، وانشر في مهمّة أخرى برمز عمره دقائق.
