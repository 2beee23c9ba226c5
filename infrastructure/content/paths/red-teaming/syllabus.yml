- id: rt-1
  title:
    en: 'What a red team is for'
    ar: 'الغاية من الفريق الأحمر'
  objectives:
    - en: 'Choose the kind of test that answers a question'
      ar: 'اختيار نوع الاختبار الذي يجيب عن السؤال'
    - en: 'Write an objective with a harmless proof'
      ar: 'كتابة هدف له إثبات غير ضارّ'
    - en: 'Measure detection and response from a timeline'
      ar: 'قياس الكشف والاستجابة من خطّ زمني'
  prerequisites: [os-6]
  skills: [adversary-emulation, security-principles]
- id: rt-2
  title:
    en: 'Rules of engagement'
    ar: 'قواعد الاشتباك'
  objectives:
    - en: 'Check an action against scope, time and method'
      ar: 'مراجعة إجراء على نطاق العمل والوقت والأسلوب'
    - en: 'Recognise when to stop and whom to tell'
      ar: 'معرفة متى تتوقّف ومن تبلّغ'
  prerequisites: [rt-1, nf-6]
  skills: [ethics-reporting, adversary-emulation]
- id: rt-3
  title:
    en: 'From threat profile to ATT&CK'
    ar: 'من ملف التهديد إلى ATT&CK'
  objectives:
    - en: 'Choose a relevant adversary from evidence'
      ar: 'اختيار خصم ذي صلة استنادًا إلى الأدلّة'
    - en: 'Map reported behaviour to techniques'
      ar: 'ربط السلوك الموصوف بالتقنيات'
  prerequisites: [rt-2]
  skills: [adversary-emulation, threat-intelligence]
- id: rt-4
  title:
    en: 'Writing the emulation plan'
    ar: 'كتابة خطّة المحاكاة'
  objectives:
    - en: 'Turn a technique into a safe, observable step'
      ar: 'تحويل تقنية إلى خطوة آمنة يمكن رصدها'
    - en: "Review a plan's dependencies, evidence and clean-up"
      ar: 'مراجعة اعتماديات الخطّة وأدلّتها وإزالة آثارها'
  prerequisites: [rt-3, os-22]
  skills: [adversary-emulation, detection-engineering]
- id: rt-5
  title:
    en: 'Working with the defenders'
    ar: 'العمل مع المدافعين'
  objectives:
    - en: 'Keep an operator log that others can check'
      ar: 'تدوين سجلّ عمليات يستطيع الآخرون مراجعته'
    - en: 'Tell exercise activity from a real intrusion'
      ar: 'تمييز نشاط التمرين من تسلّل حقيقي'
    - en: 'Lead a debrief without blame'
      ar: 'إدارة جلسة مراجعة بلا لوم'
  prerequisites: [rt-4, os-23]
  skills: [adversary-emulation, incident-response, log-analysis]
- id: rt-6
  title:
    en: 'One technique, from test to fix'
    ar: 'تقنية واحدة من الاختبار إلى الإصلاح'
  objectives:
    - en: 'Locate the broken link between an action and a response'
      ar: 'تحديد الحلقة المفقودة بين الفعل والاستجابة'
    - en: 'Test a detection with variants and harmless lookalikes'
      ar: 'اختبار قاعدة كشف بصور مختلفة وبأشباه سليمة'
    - en: 'Retest the prevention as well as the alert'
      ar: 'إعادة اختبار الوقاية والتنبيه معًا'
  prerequisites: [rt-5, nf-14]
  skills: [adversary-emulation, detection-engineering, web-security]
- id: rt-7
  title:
    en: 'A range for rehearsal'
    ar: 'ميدان للتدرّب'
  objectives:
    - en: 'Isolate a practice network and verify its sensors'
      ar: 'عزل شبكة تدريب والتحقّق من مجسّاتها'
    - en: 'Rehearse a step and its reversal'
      ar: 'التدرّب على خطوة وعلى التراجع عنها'
  prerequisites: [rt-4, nf-17, os-24]
  skills: [adversary-emulation, network-defence]
- id: rt-8
  title:
    en: "Protecting the team's own systems"
    ar: 'حماية أنظمة الفريق نفسه'
  objectives:
    - en: 'Secure exercise infrastructure and client data'
      ar: 'تأمين بنية التمرين وبيانات العميل'
    - en: "Detect and report the team's own compromise"
      ar: 'كشف اختراق الفريق نفسه والإبلاغ عنه'
  prerequisites: [rt-2, rt-7, os-17]
  skills: [adversary-emulation, ethics-reporting]
- id: rt-9
  title:
    en: 'The public footprint'
    ar: 'الأثر العلني'
  objectives:
    - en: 'Assess what a fictional organisation publishes'
      ar: 'تقييم ما تنشره مؤسسة خيالية'
    - en: 'Monitor and reduce needless disclosure'
      ar: 'مراقبة الإفشاء غير اللازم وتقليله'
  prerequisites: [rt-3, rt-8]
  skills: [reconnaissance]
- id: rt-10
  title:
    en: 'Mapping the perimeter'
    ar: 'رسم خريطة المحيط'
  objectives:
    - en: 'Confirm ownership before probing a service'
      ar: 'التأكّد من الملكية قبل فحص خدمة'
    - en: 'Find the survey in logs and close forgotten services'
      ar: 'رصد الفحص في السجلّات وإغلاق الخدمات المنسيّة'
  prerequisites: [rt-9, nf-13, nf-22]
  skills: [reconnaissance, network-defence]
- id: rt-11
  title:
    en: 'Valid accounts at the edge'
    ar: 'الحسابات الصالحة عند المحيط'
  objectives:
    - en: 'Compare sign-in routes with a test account'
      ar: 'مقارنة طرق الدخول بحساب اختبار'
    - en: 'Detect and close routes that lack MFA'
      ar: 'كشف الطرق الخالية من MFA وإغلاقها'
  prerequisites: [rt-6, rt-10]
  skills: [adversary-emulation, identity-access]
- id: rt-12
  title:
    en: 'Phishing exercises'
    ar: 'تمارين التصيّد الاحتيالي'
  objectives:
    - en: 'Design an approved exercise that respects staff'
      ar: 'تصميم تمرين معتمَد يحترم الموظفين'
    - en: 'Measure reporting and improve mail controls'
      ar: 'قياس الإبلاغ وتحسين ضوابط البريد'
  prerequisites: [rt-2, rt-9, nf-16]
  skills: [social-engineering, ethics-reporting]
- id: rt-13
  title:
    en: 'Testing the help desk'
    ar: 'اختبار مكتب الدعم'
  objectives:
    - en: 'Assess identity checks in account recovery'
      ar: 'تقييم التحقّق من الهوية عند استعادة الحساب'
    - en: 'Detect and prevent fraudulent resets'
      ar: 'كشف إعادة التعيين الاحتيالية ومنعها'
  prerequisites: [rt-12]
  skills: [social-engineering, identity-access]
- id: rt-14
  title:
    en: 'A web application as the way in'
    ar: 'تطبيق الويب مدخلًا'
  objectives:
    - en: 'Prove a foothold on a practice target'
      ar: 'إثبات موطئ قدم في هدف تدريبي'
    - en: 'Trace it in logs and patch its cause'
      ar: 'تتبّعه في السجلّات وتصحيح سببه'
  prerequisites: [rt-6, rt-10]
  skills: [web-security, adversary-emulation]
- id: rt-15
  title:
    en: 'Premises and wireless access'
    ar: 'المباني والوصول اللاسلكي'
  objectives:
    - en: 'Plan an authorised site assessment'
      ar: 'تخطيط تقييم ميداني مصرَّح به'
    - en: 'Detect and restrict unknown devices and visitors'
      ar: 'كشف الأجهزة والزوّار المجهولين وتقييدهم'
  prerequisites: [rt-2, nf-18]
  skills: [adversary-emulation, social-engineering]
- id: rt-16
  title:
    en: 'Assumed breach'
    ar: 'افتراض الاختراق'
  objectives:
    - en: 'Choose a realistic starting position'
      ar: 'اختيار نقطة بداية واقعية'
    - en: 'State what the result does and does not prove'
      ar: 'بيان ما تثبته النتيجة وما لا تثبته'
  prerequisites: [rt-4, rt-11]
  skills: [adversary-emulation]
- id: rt-17
  title:
    en: 'Execution and its traces'
    ar: 'التنفيذ وآثاره'
  objectives:
    - en: 'Follow a harmless script through process logs'
      ar: 'تتبّع برنامج نصّي غير ضارّ في سجلّات العمليات'
    - en: 'Test application control and script logging'
      ar: 'اختبار ضبط التطبيقات وتسجيل البرامج النصّية'
  prerequisites: [rt-16, os-9, os-22]
  skills: [adversary-emulation, detection-engineering]
- id: rt-18
  title:
    en: 'Discovery on a host'
    ar: 'الاستكشاف في المضيف'
  objectives:
    - en: "Relate discovery to an exercise's objective"
      ar: 'ربط الاستكشاف بهدف التمرين'
    - en: 'Detect bursts of enumeration and limit what they reveal'
      ar: 'كشف دفعات التعداد والحدّ ممّا تفشيه'
  prerequisites: [rt-17]
  skills: [adversary-emulation, log-analysis]
- id: rt-19
  title:
    en: 'Privilege paths on Linux'
    ar: 'مسارات الصلاحيات في Linux'
  objectives:
    - en: 'Find unsafe delegation in a practice host'
      ar: 'اكتشاف تفويض غير آمن في مضيف تدريبي'
    - en: 'Audit its use and remove it'
      ar: 'تدقيق استخدامه وإزالته'
  prerequisites: [rt-18, os-11]
  skills: [linux, adversary-emulation]
- id: rt-20
  title:
    en: 'Privilege paths on Windows'
    ar: 'مسارات الصلاحيات في Windows'
  objectives:
    - en: 'Assess service and task permissions'
      ar: 'تقييم أذونات الخدمات والمهامّ'
    - en: 'Detect changes and repair the permissions'
      ar: 'كشف التغييرات وإصلاح الأذونات'
  prerequisites: [rt-18, os-21]
  skills: [windows, adversary-emulation]
- id: rt-21
  title:
    en: 'Persistence that can be removed'
    ar: 'ترسيخ وجود يمكن إزالته'
  objectives:
    - en: 'Emulate persistence with an expiring marker'
      ar: 'محاكاة ترسيخ الوجود بعلامة لها أجل'
    - en: 'Detect, remove and prevent it'
      ar: 'كشفه وإزالته ومنعه'
  prerequisites: [rt-19, rt-20, os-14]
  skills: [adversary-emulation, detection-engineering]
- id: rt-22
  title:
    en: 'Secrets left in files'
    ar: 'أسرار متروكة في الملفات'
  objectives:
    - en: 'Demonstrate exposure with planted credentials'
      ar: 'إثبات الانكشاف ببيانات اعتماد مزروعة'
    - en: 'Alert on decoys and move secrets to a vault'
      ar: 'التنبيه عند استخدام الطعوم ونقل الأسرار إلى خزنة'
  prerequisites: [rt-18]
  skills: [identity-access, adversary-emulation]
- id: rt-23
  title:
    en: 'Credentials in memory'
    ar: 'بيانات الاعتماد في الذاكرة'
  objectives:
    - en: 'Explain which logons leave reusable secrets'
      ar: 'بيان أنواع الدخول التي تترك أسرارًا قابلة للاستخدام'
    - en: 'Validate isolation and access alerts'
      ar: 'التحقّق من العزل ومن تنبيهات الوصول'
  prerequisites: [rt-20, rt-22, os-13]
  skills: [windows, detection-engineering]
- id: rt-24
  title:
    en: 'Sessions and tokens'
    ar: 'الجلسات والرموز المميّزة'
  objectives:
    - en: 'Test the reuse of a practice session'
      ar: 'اختبار إعادة استخدام جلسة تدريبية'
    - en: 'Detect replay and verify revocation'
      ar: 'كشف إعادة الاستخدام والتحقّق من الإبطال'
  prerequisites: [rt-11, rt-22]
  skills: [identity-access, web-security]
- id: rt-25
  title:
    en: 'Reading a directory'
    ar: 'قراءة دليل النطاق'
  objectives:
    - en: 'Map groups, delegation and trusts from an export'
      ar: 'رسم المجموعات والتفويض والثقة من ملف مصدَّر'
    - en: 'Detect bulk queries and remove stale rights'
      ar: 'كشف الاستعلام الواسع وإزالة الصلاحيات المهجورة'
  prerequisites: [rt-18, os-21]
  skills: [windows, identity-access]
- id: rt-26
  title:
    en: 'Attack paths as graphs'
    ar: 'مسارات الهجوم في رسم بياني'
  objectives:
    - en: 'Trace a path and describe it in ATT&CK terms'
      ar: 'تتبّع مسار ووصفه بمصطلحات ATT&CK'
    - en: 'Choose the links to cut and to watch'
      ar: 'اختيار الروابط التي تُقطع والتي تُراقَب'
  prerequisites: [rt-25]
  skills: [adversary-emulation, identity-access]
- id: rt-27
  title:
    en: 'Kerberos and service accounts'
    ar: 'Kerberos وحسابات الخدمات'
  objectives:
    - en: 'Recognise ticket abuse in example logs'
      ar: 'تمييز إساءة استخدام التذاكر في سجلّات للتمثيل'
    - en: 'Protect services with managed accounts'
      ar: 'حماية الخدمات بحسابات مُدارة'
  prerequisites: [rt-25, os-23]
  skills: [windows, detection-engineering]
- id: rt-28
  title:
    en: 'Relayed authentication'
    ar: 'ترحيل المصادقة'
  objectives:
    - en: 'Identify the conditions that permit a relay'
      ar: 'تحديد الظروف التي تتيح الترحيل'
    - en: 'Detect it and verify signing and channel binding'
      ar: 'كشفه والتحقّق من التوقيع وربط القناة'
  prerequisites: [rt-27, nf-24]
  skills: [windows, network-defence]
- id: rt-29
  title:
    en: 'Certificates as identities'
    ar: 'الشهادات بوصفها هويات'
  objectives:
    - en: 'Audit enrolment rights and templates'
      ar: 'تدقيق صلاحيات طلب الشهادات وقوالبها'
    - en: 'Detect improper issuance and correct it'
      ar: 'كشف الإصدار غير السليم وتصحيحه'
  prerequisites: [rt-26, nf-15]
  skills: [windows, cryptography]
- id: rt-30
  title:
    en: 'Lateral movement'
    ar: 'التحرّك الجانبي'
  objectives:
    - en: 'Trace a test account between hosts'
      ar: 'تتبّع حساب اختبار بين المضيفات'
    - en: 'Detect unusual routes and separate admin tiers'
      ar: 'كشف الطرق غير المعتادة وفصل طبقات الإدارة'
  prerequisites: [rt-23, rt-26, os-17]
  skills: [adversary-emulation, log-analysis]
- id: rt-31
  title:
    en: 'Testing segmentation'
    ar: 'اختبار تقسيم الشبكة'
  objectives:
    - en: 'Compare intended and actual reachability'
      ar: 'مقارنة الوصول المقصود بالوصول الفعلي'
    - en: 'Detect pivots and close their routes'
      ar: 'كشف العبور بين الشبكات وإغلاق طرقه'
  prerequisites: [rt-30, nf-20, nf-21]
  skills: [adversary-emulation, network-defence]
- id: rt-32
  title:
    en: 'Command and control patterns'
    ar: 'أنماط القيادة والسيطرة'
  objectives:
    - en: 'Recognise simulated beacons in traffic'
      ar: 'تمييز الاتصالات الدورية المحاكاة في حركة البيانات'
    - en: 'Validate outbound filtering and alerts'
      ar: 'التحقّق من ترشيح الحركة الصادرة وتنبيهاتها'
  prerequisites: [rt-8, rt-17, nf-23]
  skills: [traffic-analysis, adversary-emulation]
- id: rt-33
  title:
    en: 'Channels inside allowed protocols'
    ar: 'قنوات داخل البروتوكولات المسموح بها'
  objectives:
    - en: 'Measure a simulated DNS or web channel'
      ar: 'قياس قناة محاكاة عبر DNS أو الويب'
    - en: 'Detect and restrict it at the resolver or proxy'
      ar: 'كشفها وتقييدها عند محلّل الأسماء أو الخادم الوكيل'
  prerequisites: [rt-32, nf-13]
  skills: [traffic-analysis, detection-engineering]
- id: rt-34
  title:
    en: 'Stealth and brittle detections'
    ar: 'التخفّي وقواعد الكشف الهشّة'
  objectives:
    - en: 'Find rules that rely on a name or a hash'
      ar: 'اكتشاف القواعد المعتمدة على اسم أو قيمة تجزئة'
    - en: 'Replace them with tests of behaviour'
      ar: 'إحلال فحوص السلوك محلّها'
  prerequisites: [rt-6, rt-17]
  skills: [detection-engineering, adversary-emulation]
- id: rt-35
  title:
    en: 'When a sensor goes quiet'
    ar: 'حين يسكت المجسّ'
  objectives:
    - en: 'Simulate an approved loss of logging'
      ar: 'محاكاة انقطاع معتمَد في التسجيل'
    - en: 'Alert on silence and protect the sensor'
      ar: 'التنبيه عند السكوت وحماية المجسّ'
  prerequisites: [rt-34, os-19]
  skills: [detection-engineering, adversary-emulation]
- id: rt-36
  title:
    en: 'Cloud identity paths'
    ar: 'مسارات الهوية السحابية'
  objectives:
    - en: 'Follow role trust towards an objective'
      ar: 'تتبّع الثقة بين الأدوار نحو هدف'
    - en: 'Detect the chain and narrow the trust'
      ar: 'كشف السلسلة وتضييق الثقة'
  prerequisites: [rt-24, rt-26, cs-6]
  skills: [cloud-identity, adversary-emulation]
- id: rt-37
  title:
    en: 'Mail and connected applications'
    ar: 'البريد والتطبيقات المرتبطة'
  objectives:
    - en: 'Assess consent and forwarding in a test tenant'
      ar: 'تقييم الموافقات وإعادة التوجيه في بيئة اختبار'
    - en: 'Detect and revoke lasting access'
      ar: 'كشف الوصول الباقي وإبطاله'
  prerequisites: [rt-36]
  skills: [cloud-identity, adversary-emulation]
- id: rt-38
  title:
    en: 'Container boundaries'
    ar: 'حدود الحاويات'
  objectives:
    - en: 'Find routes from a workload to its host'
      ar: 'اكتشاف الطرق من حمل العمل إلى مضيفه'
    - en: 'Detect and refuse unsafe settings'
      ar: 'كشف الإعدادات غير الآمنة ورفضها'
  prerequisites: [rt-36, os-20]
  skills: [cloud-infrastructure, adversary-emulation]
- id: rt-39
  title:
    en: 'Pipelines and suppliers'
    ar: 'خطوط النشر والمورّدون'
  objectives:
    - en: 'Trace a harmless marker through a build'
      ar: 'تتبّع علامة غير ضارّة عبر عملية بناء'
    - en: 'Detect and block unreviewed changes'
      ar: 'كشف التغييرات غير المراجَعة ومنعها'
  prerequisites: [rt-22, rt-38]
  skills: [cloud-infrastructure, adversary-emulation]
- id: rt-40
  title:
    en: 'Reaching the data'
    ar: 'بلوغ البيانات'
  objectives:
    - en: 'Prove access with synthetic records'
      ar: 'إثبات الوصول بسجلّات مصطنعة'
    - en: 'Detect collection and narrow access'
      ar: 'كشف جمع البيانات وتضييق الوصول'
  prerequisites: [rt-30]
  skills: [adversary-emulation, log-analysis]
- id: rt-41
  title:
    en: 'Testing exfiltration controls'
    ar: 'اختبار ضوابط تهريب البيانات'
  objectives:
    - en: 'Plan a bounded transfer of marked data'
      ar: 'تخطيط نقل محدود لبيانات معلَّمة'
    - en: 'Measure and improve blocking and alerts'
      ar: 'قياس المنع والتنبيهات وتحسينهما'
  prerequisites: [rt-33, rt-40]
  skills: [adversary-emulation, network-defence]
- id: rt-42
  title:
    en: 'Rehearsing ransomware without harm'
    ar: 'التدرّب على هجوم الفدية دون ضرر'
  objectives:
    - en: 'Represent impact with markers and injects'
      ar: 'تمثيل الأثر بعلامات وأحداث مُدخَلة'
    - en: 'Test detection, isolation and recovery'
      ar: 'اختبار الكشف والعزل والتعافي'
  prerequisites: [rt-41, os-24]
  skills: [adversary-emulation, incident-response]
- id: rt-43
  title:
    en: 'Exercises near industrial systems'
    ar: 'التمارين قرب الأنظمة الصناعية'
  objectives:
    - en: 'Set safety limits with plant engineers'
      ar: 'وضع حدود السلامة مع مهندسي المنشأة'
    - en: 'Validate boundary monitoring on a simulator'
      ar: 'التحقّق من مراقبة الحدود على محاكٍ'
  prerequisites: [rt-2, rt-31]
  skills: [industrial-systems, ethics-reporting]
- id: rt-44
  title:
    en: 'An insider scenario'
    ar: 'سيناريو التهديد الداخلي'
  objectives:
    - en: 'Model misuse of a role without accusing a person'
      ar: 'نمذجة إساءة استخدام وظيفة دون اتّهام شخص'
    - en: 'Test separation of duties and its alerts'
      ar: 'اختبار الفصل بين المهامّ وتنبيهاته'
  prerequisites: [rt-13, rt-40]
  skills: [adversary-emulation, ethics-reporting]
- id: rt-45
  title:
    en: 'Running a tabletop exercise'
    ar: 'إدارة تمرين نقاشي'
  objectives:
    - en: 'Write injects that call for decisions'
      ar: 'كتابة أحداث تستدعي قرارات'
    - en: 'Turn hesitation into changes to a playbook'
      ar: 'تحويل مواضع التردّد إلى تعديلات في دليل الإجراءات'
  prerequisites: [rt-5, rt-42]
  skills: [incident-response, adversary-emulation]
- id: rt-46
  title:
    en: 'Repeatable control tests'
    ar: 'اختبارات متكرّرة للضوابط'
  objectives:
    - en: 'Automate harmless tests with stop conditions'
      ar: 'أتمتة اختبارات غير ضارّة لها شروط توقّف'
    - en: 'Notice when a detection regresses'
      ar: 'ملاحظة تراجع قاعدة كشف'
  prerequisites: [rt-7, rt-35]
  skills: [detection-engineering, scripting]
- id: rt-47
  title:
    en: 'Closing an exercise'
    ar: 'إنهاء التمرين'
  objectives:
    - en: 'Reconcile every change with its removal'
      ar: 'مطابقة كلّ تغيير بإزالته'
    - en: 'Hand over evidence and destroy retained data'
      ar: 'تسليم الأدلّة وإتلاف البيانات المحتفَظ بها'
  prerequisites: [rt-8, rt-21, rt-41]
  skills: [adversary-emulation, ethics-reporting]
- id: rt-48
  title:
    en: 'The report and the debrief'
    ar: 'التقرير وجلسة المراجعة'
  objectives:
    - en: "Join both teams' evidence in one account"
      ar: 'جمع أدلّة الفريقين في سرد واحد'
    - en: 'Explain causes to engineers and to executives'
      ar: 'شرح الأسباب للمهندسين وللإدارة العليا'
  prerequisites: [rt-26, rt-47]
  skills: [ethics-reporting, adversary-emulation]
- id: rt-49
  title:
    en: 'Building a programme'
    ar: 'بناء برنامج مستمرّ'
  objectives:
    - en: 'Schedule exercises and retests by risk'
      ar: 'جدولة التمارين وإعادة الاختبار بحسب الخطر'
    - en: 'Choose measures that reward improvement'
      ar: 'اختيار مقاييس تكافئ التحسّن'
  prerequisites: [rt-45, rt-46, rt-48]
  skills: [adversary-emulation, ethics-reporting]
- id: rt-50
  title:
    en: 'Capstone: an exercise from start to finish'
    ar: 'المشروع الختامي: تمرين من أوله إلى آخره'
  objectives:
    - en: 'Plan and run an emulation on a fictional organisation'
      ar: 'تخطيط محاكاة وتنفيذها على مؤسسة خيالية'
    - en: 'Debrief its defenders and verify their fixes'
      ar: 'مراجعة النتائج مع مدافعيها والتحقّق من إصلاحاتهم'
  prerequisites: [rt-36, rt-42, rt-49]
  skills: [adversary-emulation, ethics-reporting, detection-engineering]
