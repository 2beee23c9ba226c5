side: defensive
difficulty: medium
labs: [high-water-cloud, high-water-station]
title:
  en: High water
  ar: منسوب الخطر
summary:
  en: A leaked cloud key ends as an overflowing reservoir. Follow it from the audit log to the pump, and close the path.
  ar: مفتاح سحابي مسرَّب ينتهي بخزّان يفيض. تتبّعه من سجلّ التدقيق إلى المضخّة، وأغلق الطريق.
briefing:
  en: |
    A shepherd has phoned **Jabal Water**: the reservoir above his village is spilling down the hill. The station has no staff, and everyone says that it is not on the internet.

    It does send its readings to a dashboard in the company's cloud account, through a private link.

    1. In the cloud's audit log, find out who got in, and what they could reach.
    2. At the station, stop the overflow without cutting off the village, and make sure that it cannot be done again.
  ar: |
    اتصل أحد الرعاة بشركة **مياه الجبل** ليبلّغ أنّ الخزّان الذي يعلو قريته يفيض على السفح. لا موظفين في المحطة، والجميع يؤكّد أنها غير متّصلة بالإنترنت.

    لكنها ترسل قراءاتها عبر وصلة خاصة إلى لوحة متابعة في حساب الشركة السحابي.

    1. اعرف من سجلّ التدقيق السحابي من دخل، وما الذي استطاع بلوغه.
    2. أوقف الفيضان في المحطة دون قطع الماء عن القرية، واضمن ألّا يتكرّر ما حدث.
debrief:
  en: |
    Nobody attacked the station from the internet. A build key that could do far more than build led to a machine that was trusted far more than it needed to be. The link was meant for readings to go out, but nothing stopped commands from coming in.

    Revoke both keys, rebuild the collector, and keep the new firewall rule. Then fit a float switch that stops the pump with no software at all.
  ar: |
    لم يهاجم أحد المحطة من الإنترنت. بل قاد مفتاحُ بناء صلاحياته أوسع من البناء بكثير إلى جهاز مُنح ثقة أكبر ممّا يحتاج. وقد أُنشئت الوصلة لتخرج منها القراءات، ولم يكن فيها ما يمنع دخول الأوامر.

    ألغِ المفتاحين، وأعد بناء جهاز الجمع، وأبقِ قاعدة جدار الحماية الجديدة. ثم ركّب عوّامة توقف المضخّة دون أيّ برمجيات.
techniques:
  - id: T1078.004
    tactic: initial-access
    name: { en: 'Valid Accounts: Cloud Accounts', ar: استخدام حسابات سحابية صالحة }
    seen:
      en: A build robot's key was used from a new address, and was refused again and again as its holder explored.
      ar: استُخدم مفتاح حساب البناء الآلي من عنوان جديد، ورُفضت طلباته مرارًا بينما كان حامله يستكشف.
    detect:
      en: Alert when one identity is denied many different actions. A broken job repeats just one.
      ar: أنشئ تنبيهًا حين تُرفض لهوية واحدة عمليات مختلفة كثيرة، فالمهمّة المعطوبة تكرّر عملية واحدة.
    fix:
      en: Give builds short-lived credentials, valid only from the build network.
      ar: امنح عمليات البناء بيانات اعتماد قصيرة الأجل لا تصلح إلا من شبكة البناء.
  - id: T1098.001
    tactic: persistence
    name: { en: Additional Cloud Credentials, ar: إضافة بيانات اعتماد سحابية }
    seen:
      en: The robot made a new key for a more powerful identity.
      ar: أنشأ الحساب الآلي مفتاحًا جديدًا لهوية أوسع صلاحيات.
    detect:
      en: Alert whenever one identity makes a key for another.
      ar: أنشئ تنبيهًا كلّما أنشأت هويةٌ مفتاحًا لهوية أخرى.
    fix:
      en: Take the right to manage keys away from every automated identity.
      ar: اسحب صلاحية إدارة المفاتيح من كلّ هوية آلية.
  - id: T0836
    tactic: impair-process-control
    name: { en: Modify Parameter, ar: تعديل قيم الضبط }
    seen:
      en: The collector, which had only ever read, raised the level that the pump fills to.
      ar: رفع جهاز الجمع المنسوبَ الذي تملأ إليه المضخّة، ولم يكن قبل ذلك يفعل غير القراءة.
    detect:
      en: Alert on any write from a device whose job is to read.
      ar: أنشئ تنبيهًا لأيّ كتابة من جهاز وظيفته القراءة.
    fix:
      en: Let only reads cross from the business side, or send readings out through a one-way gateway.
      ar: لا تسمح بعبور غير القراءة من شبكة الأعمال، أو أخرج القراءات عبر بوّابة أحادية الاتجاه.
