- id: eh-1
  title: { en: 'Permission and Scope', ar: 'الإذن ونطاق العمل' }
  objectives:
    - en: 'Say who can authorise a test'
      ar: 'تحديد من يملك الإذن بالاختبار'
    - en: 'Decide whether an action is within a written scope'
      ar: 'الحكم على إجراء بأنه داخل النطاق المكتوب أو خارجه'
  prerequisites: [os-5, nf-4]
  skills: [ethics-reporting]
- id: eh-2
  title: { en: 'Keeping Evidence', ar: 'حفظ الأدلّة' }
  objectives:
    - en: 'Keep a log that can be matched with the client’s'
      ar: 'تدوين سجلّ يمكن مطابقته بسجلّ العميل'
    - en: 'Seal evidence, and share it without its secrets'
      ar: 'ختم الأدلّة ومشاركتها دون أسرارها'
  prerequisites: [eh-1, os-6]
  skills: [ethics-reporting, log-analysis]
- id: eh-3
  title: { en: 'Writing a Finding', ar: 'كتابة الملاحظة الأمنية' }
  objectives:
    - en: 'Turn an observation into steps, impact and a fix'
      ar: 'تحويل المشاهدة إلى خطوات وأثر وإصلاح'
    - en: 'Retest the cause as well as the example'
      ar: 'إعادة اختبار السبب لا المثال وحده'
  prerequisites: [eh-2, nf-14]
  skills: [ethics-reporting, web-security]
- id: eh-4
  title: { en: 'Passive Reconnaissance', ar: 'الاستطلاع السلبي' }
  objectives:
    - en: 'Build an inventory from public records'
      ar: 'بناء جرد من السجلّات العامة'
    - en: 'Tell a lead from a confirmed asset'
      ar: 'التمييز بين الخيط والأصل المؤكّد'
  prerequisites: [eh-3, nf-13, nf-15]
  skills: [reconnaissance]
- id: eh-5
  title: { en: 'Checking a Scanner’s Claims', ar: 'التحقّق من مزاعم الماسح' }
  objectives:
    - en: 'Tell an inference from an observation'
      ar: 'التمييز بين الاستنتاج والمشاهدة'
    - en: 'Find false positives and gaps in coverage'
      ar: 'كشف الإنذارات الكاذبة وفجوات التغطية'
  prerequisites: [eh-4, nf-22]
  skills: [vulnerability-assessment, traffic-analysis]
- id: eh-6
  title: { en: 'Testing Access Control', ar: 'اختبار التحكّم في الوصول' }
  objectives:
    - en: 'Test a matrix of roles, objects and fields'
      ar: 'اختبار مصفوفة الأدوار والكائنات والحقول'
    - en: 'Detect and repair a missing check'
      ar: 'كشف التحقّق الغائب وإصلاحه'
  prerequisites: [eh-3, eh-5]
  skills: [web-security, identity-access]
- id: eh-7
  title: { en: 'Threat Modelling for a Test Plan', ar: 'نمذجة التهديدات لخطّة الاختبار' }
  objectives:
    - en: 'Draw data flows and trust boundaries'
      ar: 'رسم تدفّق البيانات وحدود الثقة'
    - en: 'Share limited days among risks'
      ar: 'توزيع الأيام المحدودة على المخاطر'
  prerequisites: [eh-6]
  skills: [security-principles, vulnerability-assessment]
- id: eh-8
  title: { en: 'Mapping a Web Application', ar: 'رسم خريطة تطبيق الويب' }
  objectives:
    - en: 'List routes, inputs and roles'
      ar: 'حصر المسارات والمدخلات والأدوار'
    - en: 'Record what was and was not covered'
      ar: 'تدوين ما غُطّي وما لم يُغطَّ'
  prerequisites: [eh-7]
  skills: [reconnaissance, web-security]
- id: eh-9
  title: { en: 'Testing Sign-in', ar: 'اختبار تسجيل الدخول' }
  objectives:
    - en: 'Check for account enumeration and missing limits'
      ar: 'فحص تعداد الحسابات وغياب الحدود'
    - en: 'Recommend throttling and alerts that spare real users'
      ar: 'التوصية بتقييد وتنبيهات لا تضرّ المستخدمين'
  prerequisites: [eh-8]
  skills: [identity-access, web-security]
- id: eh-10
  title: { en: 'Sessions and Cookies', ar: 'الجلسات وملفات تعريف الارتباط' }
  objectives:
    - en: 'Test renewal, expiry and logging out'
      ar: 'اختبار التجديد والانتهاء وتسجيل الخروج'
    - en: 'Detect and prevent session fixation'
      ar: 'كشف تثبيت الجلسة ومنعه'
  prerequisites: [eh-9]
  skills: [web-security, identity-access]
- id: eh-11
  title: { en: 'Account Recovery and Second Factors', ar: 'استرداد الحساب والعامل الثاني' }
  objectives:
    - en: 'Find a step that can be skipped'
      ar: 'إيجاد خطوة يمكن تخطّيها'
    - en: 'Specify safe reset tokens and notices'
      ar: 'توصيف رموز استرداد وإشعارات آمنة'
  prerequisites: [eh-10]
  skills: [identity-access, web-security]
- id: eh-12
  title: { en: 'SQL Injection', ar: 'حقن SQL' }
  objectives:
    - en: 'Show that input changes a query'
      ar: 'إثبات أن المُدخل يغيّر الاستعلام'
    - en: 'Find it in logs, and fix it with parameters'
      ar: 'كشفه في السجلّات وإصلاحه بالمعاملات'
  prerequisites: [eh-8]
  skills: [web-security]
- id: eh-13
  title: { en: 'Blind and Second-Order Injection', ar: 'الحقن الأعمى والحقن المؤجّل' }
  objectives:
    - en: 'Prove a flaw with paired requests'
      ar: 'إثبات الثغرة بطلبين متقابلين'
    - en: 'Trace stored input to the query that needs mending'
      ar: 'تتبّع المُدخل المخزّن إلى الاستعلام الواجب إصلاحه'
  prerequisites: [eh-12]
  skills: [web-security]
- id: eh-14
  title: { en: 'Command Injection', ar: 'حقن الأوامر' }
  objectives:
    - en: 'Confirm it with a harmless command'
      ar: 'تأكيده بأمر غير ضارّ'
    - en: 'Remove the shell, and watch child processes'
      ar: 'الاستغناء عن الصدفة ومراقبة العمليات الابنة'
  prerequisites: [eh-12, os-9]
  skills: [web-security, linux]
- id: eh-15
  title: { en: 'Cross-Site Scripting', ar: 'البرمجة النصّية عبر المواقع' }
  objectives:
    - en: 'Identify the context that input lands in'
      ar: 'تحديد السياق الذي يصل إليه المُدخل'
    - en: 'Apply encoding and a policy that reports violations'
      ar: 'تطبيق الترميز وسياسة تبلّغ عن المخالفات'
  prerequisites: [eh-10]
  skills: [web-security]
- id: eh-16
  title: { en: 'Cross-Site Request Forgery', ar: 'تزوير الطلبات عبر المواقع' }
  objectives:
    - en: 'Test whether another site can act for a user'
      ar: 'اختبار قدرة موقع آخر على التصرّف باسم المستخدم'
    - en: 'Verify tokens and origin checks'
      ar: 'التحقّق من الرموز وفحص المصدر'
  prerequisites: [eh-15]
  skills: [web-security]
- id: eh-17
  title: { en: 'Paths and Uploads', ar: 'المسارات والملفات المرفوعة' }
  objectives:
    - en: 'Test where a file name can lead'
      ar: 'اختبار ما قد يقود إليه اسم الملف'
    - en: 'Confine and monitor file storage'
      ar: 'حصر تخزين الملفات ومراقبته'
  prerequisites: [eh-8, os-2]
  skills: [web-security]
- id: eh-18
  title: { en: 'Server-Side Request Forgery', ar: 'تزوير الطلبات من جهة الخادم' }
  objectives:
    - en: 'Show whom a server can be made to call'
      ar: 'بيان الجهات التي يمكن دفع الخادم إلى مخاطبتها'
    - en: 'Restrict and log outbound requests'
      ar: 'تقييد الطلبات الصادرة وتسجيلها'
  prerequisites: [eh-8, nf-20]
  skills: [web-security, network-defence]
- id: eh-19
  title: { en: 'Unsafe Parsers and Templates', ar: 'المحلّلات والقوالب غير الآمنة' }
  objectives:
    - en: 'Recognise data that is treated as instructions'
      ar: 'تمييز البيانات التي تُعامل معاملة التعليمات'
    - en: 'Choose safe settings, and alert on parser errors'
      ar: 'اختيار إعدادات آمنة والتنبيه إلى أخطاء التحليل'
  prerequisites: [eh-14]
  skills: [web-security]
- id: eh-20
  title: { en: 'Workflows That Fail Open', ar: 'سير العمل الذي يسمح عند العطل' }
  objectives:
    - en: 'Test skipped steps and failing dependencies'
      ar: 'اختبار تخطّي الخطوات وتعطّل التبعيات'
    - en: 'Enforce and audit state on the server'
      ar: 'فرض الحالة وتدقيقها على الخادم'
  prerequisites: [eh-7, eh-11]
  skills: [web-security]
- id: eh-21
  title: { en: 'Testing an API', ar: 'اختبار واجهة برمجية' }
  objectives:
    - en: 'Derive tests from an API description'
      ar: 'اشتقاق الاختبارات من وصف الواجهة'
    - en: 'Find and limit excess data and unbounded calls'
      ar: 'كشف البيانات الزائدة والطلبات غير المحدودة وتقييدها'
  prerequisites: [eh-6, eh-8]
  skills: [api-security]
- id: eh-22
  title: { en: 'Signed Tokens', ar: 'الرموز الموقّعة' }
  objectives:
    - en: 'Test signature, audience and expiry checks'
      ar: 'اختبار فحص التوقيع والجمهور والصلاحية'
    - en: 'Plan key rotation and rejection alerts'
      ar: 'تخطيط تدوير المفاتيح وتنبيهات الرفض'
  prerequisites: [eh-10, eh-21]
  skills: [api-security, cryptography]
- id: eh-23
  title: { en: 'Reviewing Source Code', ar: 'مراجعة الشيفرة المصدرية' }
  objectives:
    - en: 'Follow input to a dangerous call'
      ar: 'تتبّع المُدخل إلى استدعاء خطِر'
    - en: 'Propose a patch with a regression test'
      ar: 'اقتراح تصحيح مع اختبار يمنع عودة الخلل'
  prerequisites: [eh-13, eh-17, eh-19]
  skills: [web-security, scripting]
- id: eh-24
  title: { en: 'Checkpoint: A Web Assessment', ar: 'محطّة: تقييم تطبيق ويب' }
  objectives:
    - en: 'Carry out a plan against an unfamiliar application'
      ar: 'تنفيذ خطّة على تطبيق غير مألوف'
    - en: 'Deliver findings with detection and fixes'
      ar: 'تسليم الملاحظات مع طرق الكشف والإصلاح'
  prerequisites: [eh-16, eh-18, eh-20, eh-22, eh-23]
  skills: [web-security, ethics-reporting]
- id: eh-25
  title: { en: 'Enumerating Network Services', ar: 'تعداد خدمات الشبكة' }
  objectives:
    - en: 'Establish what a service tells a stranger'
      ar: 'تحديد ما تكشفه الخدمة للغريب'
    - en: 'Reduce and monitor that exposure'
      ar: 'تقليل هذا الانكشاف ومراقبته'
  prerequisites: [eh-5, nf-16]
  skills: [reconnaissance, network-protocols]
- id: eh-26
  title: { en: 'File Shares and Databases', ar: 'المشاركات وقواعد البيانات' }
  objectives:
    - en: 'Assess anonymous and default access'
      ar: 'تقييم الوصول المجهول والافتراضي'
    - en: 'Recommend permissions and auditing'
      ar: 'التوصية بالأذونات والتدقيق'
  prerequisites: [eh-25, os-21]
  skills: [vulnerability-assessment, identity-access]
- id: eh-27
  title: { en: 'Assessing Encryption in Use', ar: 'تقييم التشفير المستخدم' }
  objectives:
    - en: 'Find weak transport and misused ciphers'
      ar: 'كشف النقل الضعيف وسوء استخدام الخوارزميات'
    - en: 'Plan and verify a migration'
      ar: 'تخطيط الانتقال والتحقّق منه'
  prerequisites: [eh-25, nf-15]
  skills: [cryptography, vulnerability-assessment]
- id: eh-28
  title: { en: 'Auditing Password Storage', ar: 'تدقيق تخزين كلمات المرور' }
  objectives:
    - en: 'Estimate the cost of guessing against a hash'
      ar: 'تقدير كلفة التخمين على قيمة تجزئة'
    - en: 'Recommend storage and screening'
      ar: 'التوصية بطريقة التخزين وفحص الكلمات'
  prerequisites: [eh-9, eh-27]
  skills: [cryptography, identity-access]
- id: eh-29
  title: { en: 'Trust on the Local Network', ar: 'الثقة في الشبكة المحلية' }
  objectives:
    - en: 'Assess exposure to spoofed names from a capture'
      ar: 'تقييم التعرّض لانتحال الأسماء من ملف التقاط'
    - en: 'Verify signing and switch protections'
      ar: 'التحقّق من التوقيع وحمايات المبدّل'
  prerequisites: [eh-25, nf-24]
  skills: [traffic-analysis, network-defence]
- id: eh-30
  title: { en: 'Testing Segmentation', ar: 'اختبار تقسيم الشبكة' }
  objectives:
    - en: 'Compare real reachability with the design'
      ar: 'مقارنة الوصول الفعلي بالتصميم'
    - en: 'Report the rule that needs changing'
      ar: 'الإبلاغ عن القاعدة الواجب تغييرها'
  prerequisites: [eh-29, nf-17]
  skills: [network-defence, vulnerability-assessment]
- id: eh-31
  title: { en: 'Wireless Assessments', ar: 'تقييم الشبكات اللاسلكية' }
  objectives:
    - en: 'Keep a radio survey within scope'
      ar: 'إبقاء المسح اللاسلكي ضمن النطاق'
    - en: 'Review authentication and rogue access point detection'
      ar: 'مراجعة المصادقة وكشف نقاط الوصول الدخيلة'
  prerequisites: [eh-30, nf-18]
  skills: [network-defence, vulnerability-assessment]
- id: eh-32
  title: { en: 'Known Vulnerabilities and Dependencies', ar: 'الثغرات المعروفة والتبعيات' }
  objectives:
    - en: 'Decide whether a vulnerable component is reachable'
      ar: 'تحديد إمكان الوصول إلى المكوّن المصاب'
    - en: 'Weigh the risk of a proof against its value'
      ar: 'موازنة خطر الإثبات بفائدته'
  prerequisites: [eh-5, os-15]
  skills: [vulnerability-assessment]
- id: eh-33
  title: { en: 'Reviewing a Linux Host', ar: 'مراجعة مضيف Linux' }
  objectives:
    - en: 'Survey what a low-privileged account can reach'
      ar: 'حصر ما يبلغه حساب محدود الصلاحيات'
    - en: 'Compare it with a hardened baseline'
      ar: 'مقارنته بخطّ أساس محصَّن'
  prerequisites: [eh-26, os-25]
  skills: [linux, vulnerability-assessment]
- id: eh-34
  title: { en: 'Linux Privilege Boundaries', ar: 'حدود الصلاحيات في Linux' }
  objectives:
    - en: 'Find unsafe delegation and scheduled jobs'
      ar: 'كشف التفويض والمهام المجدولة غير الآمنة'
    - en: 'Repair them, and audit their use'
      ar: 'إصلاحها وتدقيق استخدامها'
  prerequisites: [eh-33, os-11]
  skills: [linux, vulnerability-assessment]
- id: eh-35
  title: { en: 'Windows Privilege Boundaries', ar: 'حدود الصلاحيات في Windows' }
  objectives:
    - en: 'Review service and task permissions'
      ar: 'مراجعة أذونات الخدمات والمهام'
    - en: 'Name the fix and the events to watch'
      ar: 'تحديد الإصلاح والأحداث الواجب رصدها'
  prerequisites: [eh-26, os-22, os-23]
  skills: [windows, vulnerability-assessment]
- id: eh-36
  title: { en: 'Assessing Active Directory', ar: 'تقييم Active Directory' }
  objectives:
    - en: 'Trace excessive rights in a directory export'
      ar: 'تتبّع الصلاحيات المفرطة في بيانات الدليل'
    - en: 'Protect and monitor privileged accounts'
      ar: 'حماية الحسابات ذات الامتيازات ومراقبتها'
  prerequisites: [eh-28, eh-35]
  skills: [windows, identity-access]
- id: eh-37
  title: { en: 'Secrets Left Behind', ar: 'الأسرار المتروكة' }
  objectives:
    - en: 'Find secrets in configuration and history'
      ar: 'إيجاد الأسرار في الإعدادات والسجلّ التاريخي'
    - en: 'Plan rotation and continuous scanning'
      ar: 'تخطيط التدوير والفحص المستمر'
  prerequisites: [eh-23, eh-33]
  skills: [identity-access, vulnerability-assessment]
- id: eh-38
  title: { en: 'Showing How Far Access Reaches', ar: 'بيان مدى الوصول' }
  objectives:
    - en: 'Join findings into a path within the rules'
      ar: 'وصل الملاحظات في مسار ضمن القواعد'
    - en: 'Choose where to break and detect it'
      ar: 'اختيار موضع قطع المسار وكشفه'
  prerequisites: [eh-30, eh-34, eh-36, eh-37]
  skills: [adversary-emulation, network-defence]
- id: eh-39
  title: { en: 'Reading an Unknown Program', ar: 'قراءة برنامج مجهول' }
  objectives:
    - en: 'Locate checks and embedded secrets'
      ar: 'تحديد مواضع التحقّق والأسرار المضمّنة'
    - en: 'Explain which checks belong on a server'
      ar: 'بيان ما يجب التحقّق منه على الخادم'
  prerequisites: [eh-23, os-13]
  skills: [reverse-engineering]
- id: eh-40
  title: { en: 'Memory Safety', ar: 'سلامة الذاكرة' }
  objectives:
    - en: 'Demonstrate an overflow in a practice program'
      ar: 'إثبات تجاوز السعة في برنامج تدريبي'
    - en: 'Tell a mitigation from a repair'
      ar: 'التمييز بين التخفيف والإصلاح'
  prerequisites: [eh-39]
  skills: [binary-exploitation]
- id: eh-41
  title: { en: 'Fuzzing and Crash Triage', ar: 'الاختبار بالمدخلات العشوائية وفرز الأعطال' }
  objectives:
    - en: 'Reduce a failing input'
      ar: 'اختزال مُدخل يسبّب العطل'
    - en: 'Group crashes by cause, and verify a patch'
      ar: 'تجميع الأعطال بحسب السبب والتحقّق من التصحيح'
  prerequisites: [eh-40]
  skills: [binary-exploitation, vulnerability-assessment]
- id: eh-42
  title: { en: 'Mobile Applications', ar: 'تطبيقات الهاتف' }
  objectives:
    - en: 'Review storage, permissions and traffic'
      ar: 'مراجعة التخزين والأذونات وحركة البيانات'
    - en: 'Separate client fixes from server fixes'
      ar: 'فصل إصلاحات التطبيق عن إصلاحات الخادم'
  prerequisites: [eh-22, eh-39]
  skills: [api-security, reverse-engineering]
- id: eh-43
  title: { en: 'Testing in the Cloud', ar: 'الاختبار في السحابة' }
  objectives:
    - en: 'Separate the tenant’s scope from the provider’s'
      ar: 'فصل نطاق المستأجر عن نطاق المزوّد'
    - en: 'Review storage, roles and audit logs'
      ar: 'مراجعة التخزين والأدوار وسجلّات التدقيق'
  prerequisites: [eh-18, eh-37]
  skills: [cloud-identity, cloud-infrastructure]
- id: eh-44
  title: { en: 'Containers and Build Pipelines', ar: 'الحاويات وخطوط البناء' }
  objectives:
    - en: 'Find excess privilege in a build or deployment'
      ar: 'كشف الصلاحيات الزائدة في البناء أو النشر'
    - en: 'Recommend isolation and provenance checks'
      ar: 'التوصية بالعزل والتحقّق من المنشأ'
  prerequisites: [eh-32, eh-43, os-20]
  skills: [cloud-infrastructure]
- id: eh-45
  title: { en: 'Systems That Must Not Stop', ar: 'أنظمة لا تحتمل التوقّف' }
  objectives:
    - en: 'Plan a passive industrial assessment'
      ar: 'تخطيط تقييم صناعي سلبي'
    - en: 'Agree safety limits and compensating controls'
      ar: 'الاتفاق على حدود السلامة والضوابط التعويضية'
  prerequisites: [eh-30]
  skills: [industrial-systems, ethics-reporting]
- id: eh-46
  title: { en: 'Assessing Human Processes', ar: 'تقييم الإجراءات البشرية' }
  objectives:
    - en: 'Set ethical limits for a social engineering test'
      ar: 'وضع حدود أخلاقية لاختبار الهندسة الاجتماعية'
    - en: 'Improve verification and reporting without blame'
      ar: 'تحسين التحقّق والإبلاغ دون لوم'
  prerequisites: [eh-4, eh-11]
  skills: [social-engineering, ethics-reporting]
- id: eh-47
  title: { en: 'Scoring and Prioritising', ar: 'تقدير الخطورة وترتيب الأولويات' }
  objectives:
    - en: 'Justify each metric of a CVSS vector'
      ar: 'تعليل كلّ مقياس في متّجه CVSS'
    - en: 'Order repairs by business risk'
      ar: 'ترتيب الإصلاحات بحسب الخطر على العمل'
  prerequisites: [eh-24, eh-38]
  skills: [vulnerability-assessment, ethics-reporting]
- id: eh-48
  title: { en: 'The Report and the Debrief', ar: 'التقرير وجلسة العرض' }
  objectives:
    - en: 'Write a summary for decision makers'
      ar: 'كتابة ملخّص لأصحاب القرار'
    - en: 'Compare the test’s timeline with the defenders’ alerts'
      ar: 'مقارنة الخطّ الزمني للاختبار بتنبيهات المدافعين'
  prerequisites: [eh-47]
  skills: [ethics-reporting, detection-engineering]
- id: eh-49
  title: { en: 'Closing an Engagement', ar: 'إنهاء المهمّة' }
  objectives:
    - en: 'Account for every change and credential'
      ar: 'حصر كلّ تغيير وكلّ بيانات اعتماد'
    - en: 'Track repairs and accepted risks'
      ar: 'متابعة الإصلاحات والمخاطر المقبولة'
  prerequisites: [eh-48]
  skills: [ethics-reporting]
- id: eh-50
  title: { en: 'Capstone: A Whole Penetration Test', ar: 'مشروع ختامي: اختبار اختراق كامل' }
  objectives:
    - en: 'Take a fictional client from scope to retest'
      ar: 'مرافقة عميل خيالي من النطاق إلى إعادة الاختبار'
    - en: 'Defend each finding with evidence'
      ar: 'دعم كلّ ملاحظة بالدليل'
  prerequisites: [eh-44, eh-46, eh-49]
  skills: [vulnerability-assessment, ethics-reporting]
