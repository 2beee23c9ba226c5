side: offensive
difficulty: medium
labs: [cold-chain-project, cold-chain-rig]
title:
  en: Cold chain
  ar: سلسلة التبريد
summary:
  en: A medicine store trusts its temperature alarm. On its test rig, show that the room can be warm while every screen says that it is cold.
  ar: يثق مستودع أدوية بإنذار الحرارة. أثبت على منصّة الاختبار أنّ الغرفة قد تكون دافئة والشاشات كلّها تقول إنها باردة.
briefing:
  en: |
    **Barka Medical Stores** keeps medicines between 2 and 8 °C. Its managers see no need to separate the cold room's controller from the office network: "if anyone changed the temperature, the alarm would ring".

    They have asked you to test that. You may not touch the real room. You have an empty **test rig** with the same program, and a project backup that lay in a shared folder.

    1. Learn from the backup how the alarm decides.
    2. Warm the rig without an alarm, put it back as it was, and write the rule that would have stopped you.
  ar: |
    تحفظ **مستودعات بركاء الطبية** الأدوية بين 2 و8 درجات مئوية. ولا يرى مديروها حاجة إلى فصل متحكّم غرفة التبريد عن شبكة المكاتب، فحجّتهم: «لو غيّر أحد الحرارة لانطلق الإنذار».

    طلبوا منك اختبار ذلك. لا يجوز لك لمس الغرفة الحقيقية. لديك **منصّة اختبار** فارغة عليها البرنامج نفسه، ونسخة احتياطية من المشروع كانت في مجلّد مشترك.

    1. اعرف من النسخة كيف يتّخذ الإنذار قراره.
    2. ارفع حرارة المنصّة دون إنذار، ثم أعدها كما كانت، واكتب القاعدة التي كانت ستوقفك.
debrief:
  en: |
    The thermostat, the alarm and the daily record all read one number, and a calibration setting is added to that number before any of them sees it. One write moved the truth away from all three. An alarm that shares its sensor and its controller with the thing that it watches is not a second opinion.

    Your report asks for two things: a firewall that lets nobody calibrate over the network, and an independent logger with its own probe and its own way to call for help.
  ar: |
    منظّم الحرارة والإنذار والسجلّ اليومي تقرأ كلّها رقمًا واحدًا، تُضاف إليه قيمة معايرة قبل أن يراه أيّ منها. فكفت عملية كتابة واحدة لتضليل الثلاثة. والإنذار الذي يشارك ما يراقبه في المجسّ والمتحكّم لا يُعدّ رقيبًا مستقلًّا.

    يطلب تقريرك أمرين: جدار حماية يمنع المعايرة عبر الشبكة، ومسجّل حرارة مستقلًّا له مجسّه ووسيلته في طلب النجدة.
techniques:
  - id: T0861
    tactic: collection
    name:
      en: Point and Tag Identification
      ar: التعرّف على النقاط والوسوم
    seen:
      en: A project backup gave the meaning, scale and address of every register.
      ar: كشفت نسخة المشروع معنى كلّ مسجّل ومقياسه وعنوانه.
    detect:
      en: Log who opens engineering files, and alert on anyone outside the engineering team.
      ar: سجّل من يفتح الملفات الهندسية، وأنشئ تنبيهًا لكلّ من ليس في الفريق الهندسي.
    fix:
      en: Keep project files in an encrypted store with named readers. A vendor's scrambling is not protection.
      ar: احفظ ملفات المشاريع في مخزن مشفّر قرّاؤه محدّدون، فتمويه المورّد ليس حماية.
  - id: T0836
    tactic: impair-process-control
    name:
      en: Modify Parameter
      ar: تعديل قيم الضبط
    seen:
      en: The probe's calibration was moved by several degrees with one Modbus write.
      ar: أُزيحت معايرة المجسّ عدّة درجات بكتابة Modbus واحدة.
    detect:
      en: Compare the controller's settings with an approved copy every few minutes.
      ar: قارن إعدادات المتحكّم بنسخة معتمدة كلّ بضع دقائق.
    fix:
      en: Limit calibration to a fraction of a degree in the controller, and require a key switch on the cabinet.
      ar: احصر المعايرة داخل المتحكّم في جزء من الدرجة، واشترط لها مفتاحًا يدويًا على اللوحة.
  - id: T0832
    tactic: impact
    name:
      en: Manipulation of View
      ar: التلاعب بما يراه المشغّل
    seen:
      en: The screen showed the usual temperature while the room was far warmer.
      ar: عرضت الشاشة الحرارة المعتادة والغرفة أدفأ منها بكثير.
    detect:
      en: Check readings against physics. The same temperature for much less cooling needs an explanation.
      ar: قارن القراءات بما تقتضيه الفيزياء، فثبات الحرارة مع تبريد أقلّ بكثير يحتاج إلى تفسير.
    fix:
      en: Alarm from a separate device, and whenever two probes disagree.
      ar: اجعل الإنذار من جهاز منفصل، وأطلقه كلّما اختلف مجسّان.
