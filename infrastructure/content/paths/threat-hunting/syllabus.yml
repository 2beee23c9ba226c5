- id: th-1
  title:
    en: 'A Hypothesis You Can Test'
    ar: 'فرضية قابلة للاختبار'
  objectives:
    - en: 'Turn a suspicion into a prediction about data'
      ar: 'تحويل الشبهة إلى توقّع عن البيانات'
    - en: 'Bound a hunt and report what it showed'
      ar: 'تحديد حدود التعقّب والإبلاغ بما أظهره'
  prerequisites: [bt-3, bt-6]
  skills: [threat-hunting, log-analysis]
- id: th-2
  title:
    en: 'Stacking: Finding the Rare'
    ar: 'التكديس: العثور على النادر'
  objectives:
    - en: 'Count by host after normalising'
      ar: 'العدّ بالمضيف بعد توحيد القيم'
    - en: 'Tell the rare from the harmful'
      ar: 'تمييز النادر من الضارّ'
  prerequisites: [th-1, os-22]
  skills: [threat-hunting, windows]
- id: th-3
  title:
    en: 'Baselines and First Sightings'
    ar: 'خطوط الأساس والظهور الأول'
  objectives:
    - en: 'Compare an account with its past and its peers'
      ar: 'مقارنة الحساب بماضيه وبنظرائه'
    - en: 'Recognise a contaminated baseline'
      ar: 'تمييز خطّ الأساس الملوَّث'
  prerequisites: [th-2]
  skills: [threat-hunting, identity-access]
- id: th-4
  title:
    en: 'The Rhythm of a Beacon'
    ar: 'إيقاع الاتصال الدوري'
  objectives:
    - en: 'Measure the gaps between connections'
      ar: 'قياس الفواصل بين الاتصالات'
    - en: 'Tell an implant from ordinary polling'
      ar: 'تمييز البرمجية المزروعة من الاستعلام الدوري المعتاد'
  prerequisites: [th-3, nf-23]
  skills: [threat-hunting, traffic-analysis]
- id: th-5
  title:
    en: 'Process Family Trees'
    ar: 'أشجار نسب العمليات'
  objectives:
    - en: 'Rebuild ancestry despite reused ids'
      ar: 'إعادة بناء النسب رغم تكرار المعرّفات'
    - en: 'Find an unlikely descendant'
      ar: 'إيجاد عملية متفرّعة غير متوقَّعة'
  prerequisites: [th-2]
  skills: [threat-hunting, windows]
- id: th-6
  title:
    en: 'From Hunt to Detection'
    ar: 'من التعقّب إلى الكشف'
  objectives:
    - en: 'Choose what can be automated'
      ar: 'اختيار ما يمكن أتمتته'
    - en: 'Hand over a tested rule'
      ar: 'تسليم قاعدة مختبَرة'
  prerequisites: [th-4, th-5]
  skills: [threat-hunting, detection-engineering]
- id: th-7
  title:
    en: 'Hunting from Intelligence'
    ar: 'التعقّب انطلاقًا من الاستخبارات'
  objectives:
    - en: 'Draw hypotheses from a report'
      ar: 'استخراج فرضيات من تقرير'
    - en: 'Rank a backlog of hunts'
      ar: 'ترتيب عمليات التعقّب المنتظرة'
  prerequisites: [th-6, ti-3]
  skills: [threat-hunting, threat-intelligence]
- id: th-8
  title:
    en: 'Is the Data Fit to Hunt?'
    ar: 'هل تصلح البيانات للتعقّب؟'
  objectives:
    - en: 'Measure completeness by field'
      ar: 'قياس اكتمال كلّ حقل'
    - en: 'Plant a harmless test case'
      ar: 'زرع حالة اختبار غير ضارّة'
  prerequisites: [th-6]
  skills: [threat-hunting, log-analysis]
- id: th-9
  title:
    en: 'Sessions and Sequences'
    ar: 'الجلسات والتسلسلات'
  objectives:
    - en: 'Group events into sessions'
      ar: 'تجميع الأحداث في جلسات'
    - en: 'Query ordered steps'
      ar: 'الاستعلام عن خطوات مرتّبة'
  prerequisites: [th-8]
  skills: [threat-hunting, log-analysis]
- id: th-10
  title:
    en: 'Statistics for Hunters'
    ar: 'الإحصاء للمتعقّبين'
  objectives:
    - en: 'Use medians and percentiles'
      ar: 'استعمال الوسيط والمئينات'
    - en: 'Allow for many comparisons'
      ar: 'مراعاة كثرة المقارنات'
  prerequisites: [th-9]
  skills: [threat-hunting, scripting]
- id: th-11
  title:
    en: 'Repeatable Hunts in Python'
    ar: 'تعقّب قابل للتكرار بلغة Python'
  objectives:
    - en: 'Join and enrich exports'
      ar: 'ربط البيانات المصدَّرة وإثراؤها'
    - en: 'Make an analysis reproducible'
      ar: 'جعل التحليل قابلًا للإعادة'
  prerequisites: [th-10]
  skills: [threat-hunting, scripting]
- id: th-12
  title:
    en: 'Misused System Tools'
    ar: 'إساءة استعمال أدوات النظام'
  objectives:
    - en: "Profile a tool's ordinary use"
      ar: 'وصف الاستعمال المعتاد للأداة'
    - en: 'Find unusual arguments'
      ar: 'إيجاد الوسائط غير المعتادة'
  prerequisites: [th-5]
  skills: [threat-hunting, windows]
- id: th-13
  title:
    en: 'Obfuscated Scripts'
    ar: 'البرامج النصّية المموَّهة'
  objectives:
    - en: 'Score signs of obfuscation'
      ar: 'تقدير علامات التمويه'
    - en: 'Decode without executing'
      ar: 'فكّ الترميز دون تنفيذ'
  prerequisites: [th-12]
  skills: [threat-hunting, malware-analysis]
- id: th-14
  title:
    en: 'Scheduled Tasks and Services'
    ar: 'المهام المجدولة والخدمات'
  objectives:
    - en: 'Compare snapshots of a fleet'
      ar: 'مقارنة لقطات الأجهزة'
    - en: 'Find an altered task'
      ar: 'إيجاد مهمة معدَّلة'
  prerequisites: [th-12]
  skills: [threat-hunting, windows]
- id: th-15
  title:
    en: 'Registry and WMI Persistence'
    ar: 'ترسيخ الوجود في سجلّ النظام وWMI'
  objectives:
    - en: 'Inventory automatic starts'
      ar: 'جرد مواضع التشغيل التلقائي'
    - en: 'Link a trigger to its payload'
      ar: 'ربط المحفّز بحمولته'
  prerequisites: [th-14]
  skills: [threat-hunting, windows]
- id: th-16
  title:
    en: 'Side-Loaded Libraries'
    ar: 'المكتبات المحمَّلة جانبيًا'
  objectives:
    - en: 'Find libraries in the wrong place'
      ar: 'إيجاد مكتبات في غير موضعها'
    - en: 'Weigh a signature'
      ar: 'تقدير دلالة التوقيع'
  prerequisites: [th-14]
  skills: [threat-hunting, malware-analysis]
- id: th-17
  title:
    en: 'Code Hidden in Memory'
    ar: 'الشيفرة المخفيّة في الذاكرة'
  objectives:
    - en: 'Recognise signs of injection'
      ar: 'تمييز علامات الحقن'
    - en: 'Exclude legitimate run-time code'
      ar: 'استبعاد الشيفرة المشروعة المولَّدة وقت التشغيل'
  prerequisites: [th-16, os-13]
  skills: [threat-hunting, digital-forensics]
- id: th-18
  title:
    en: 'Impaired Defences'
    ar: 'الدفاعات المعطَّلة'
  objectives:
    - en: 'Find altered sensors'
      ar: 'إيجاد المستشعرات المعبوث بها'
    - en: 'Compare independent sources'
      ar: 'مقارنة مصادر مستقلّة'
  prerequisites: [th-8, th-12]
  skills: [threat-hunting, detection-engineering]
- id: th-19
  title:
    en: 'Bursts of Discovery'
    ar: 'دفعات الاستكشاف'
  objectives:
    - en: 'Score clusters of harmless commands'
      ar: 'تقدير تجمّعات الأوامر غير الضارّة'
    - en: 'Separate administrators from intruders'
      ar: 'فصل المسؤولين عن المتسلّلين'
  prerequisites: [th-9, th-12]
  skills: [threat-hunting]
- id: th-20
  title:
    en: 'Credential Access'
    ar: 'الوصول إلى بيانات الاعتماد'
  objectives:
    - en: 'Hunt reads of secret stores'
      ar: 'تعقّب قراءة مخازن الأسرار'
    - en: 'Trace their later use'
      ar: 'تتبّع استعمالها اللاحق'
  prerequisites: [th-17]
  skills: [threat-hunting, identity-access]
- id: th-21
  title:
    en: 'Kerberos Anomalies'
    ar: 'السلوك الشاذ في Kerberos'
  objectives:
    - en: 'Profile ticket requests'
      ar: 'وصف طلبات التذاكر'
    - en: 'Investigate tickets without an origin'
      ar: 'التحقيق في تذاكر بلا أصل'
  prerequisites: [th-20, os-23]
  skills: [threat-hunting, windows]
- id: th-22
  title:
    en: 'Changes to the Directory'
    ar: 'تغييرات خدمة الدليل'
  objectives:
    - en: 'Find quiet grants of privilege'
      ar: 'إيجاد منح الصلاحيات الخفيّ'
    - en: 'Review replication and certificate requests'
      ar: 'مراجعة طلبات النسخ والشهادات'
  prerequisites: [th-21]
  skills: [threat-hunting, identity-access]
- id: th-23
  title:
    en: 'Movement as a Graph'
    ar: 'التحرّك في صورة مخطّط'
  objectives:
    - en: 'Build paths that respect time'
      ar: 'بناء مسارات تراعي الزمن'
    - en: 'Find bridges between zones'
      ar: 'إيجاد الجسور بين المناطق'
  prerequisites: [th-3, th-21]
  skills: [threat-hunting]
- id: th-24
  title:
    en: 'Hunting in DNS'
    ar: 'التعقّب في DNS'
  objectives:
    - en: 'Find tunnels and generated names'
      ar: 'إيجاد الأنفاق والأسماء المولَّدة'
    - en: 'Exclude legitimate lookalikes'
      ar: 'استبعاد أشباهها المشروعة'
  prerequisites: [th-4, nf-13]
  skills: [threat-hunting, traffic-analysis]
- id: th-25
  title:
    en: 'Encrypted Traffic'
    ar: 'الحركة المشفّرة'
  objectives:
    - en: 'Compare TLS fingerprints'
      ar: 'مقارنة بصمات TLS'
    - en: 'State what metadata cannot show'
      ar: 'بيان ما لا تُظهره البيانات الوصفية'
  prerequisites: [th-4, nf-15]
  skills: [threat-hunting, traffic-analysis]
- id: th-26
  title:
    en: 'Tunnels and Remote Tools'
    ar: 'الأنفاق وأدوات التحكّم عن بُعد'
  objectives:
    - en: 'Find long and reversed sessions'
      ar: 'إيجاد الجلسات الطويلة والمعكوسة'
    - en: 'Inventory remote access'
      ar: 'جرد الوصول عن بُعد'
  prerequisites: [th-25, nf-21]
  skills: [threat-hunting, traffic-analysis]
- id: th-27
  title:
    en: 'Staging and Slow Theft'
    ar: 'التجميع والسرقة البطيئة'
  objectives:
    - en: 'Find data gathered on one host'
      ar: 'إيجاد بيانات جُمعت في مضيف واحد'
    - en: 'Measure cumulative outflow'
      ar: 'قياس الصادر التراكمي'
  prerequisites: [th-10, th-26]
  skills: [threat-hunting, traffic-analysis]
- id: th-28
  title:
    en: 'Web Shells'
    ar: 'صدفات الويب'
  objectives:
    - en: 'Find pages with few visitors'
      ar: 'إيجاد صفحات قليلة الزوّار'
    - en: 'Join requests to processes'
      ar: 'ربط الطلبات بالعمليات'
  prerequisites: [th-5, nf-14]
  skills: [threat-hunting, web-security]
- id: th-29
  title:
    en: 'Hunting on Linux'
    ar: 'التعقّب في Linux'
  objectives:
    - en: 'Compare hosts with their packages'
      ar: 'مقارنة المضيفات بحزم برامجها'
    - en: 'Find planted keys and units'
      ar: 'إيجاد المفاتيح والوحدات المزروعة'
  prerequisites: [th-2, os-19]
  skills: [threat-hunting, linux]
- id: th-30
  title:
    en: 'Containers and Clusters'
    ar: 'الحاويات والعناقيد'
  objectives:
    - en: 'Find drift from an image'
      ar: 'إيجاد الانحراف عن الصورة'
    - en: 'Review cluster audit logs'
      ar: 'مراجعة سجلّات تدقيق العنقود'
  prerequisites: [th-29, os-20]
  skills: [threat-hunting, cloud-infrastructure]
- id: th-31
  title:
    en: 'Cloud Identities'
    ar: 'الهويات السحابية'
  objectives:
    - en: 'Follow chains of roles'
      ar: 'تتبّع سلاسل الأدوار'
    - en: 'Find a dormant key in use'
      ar: 'إيجاد مفتاح خامل عاد إلى العمل'
  prerequisites: [th-3]
  skills: [threat-hunting, cloud-identity]
- id: th-32
  title:
    en: 'Mail and Connected Apps'
    ar: 'البريد والتطبيقات المرتبطة'
  objectives:
    - en: 'Hunt rare consents'
      ar: 'تعقّب الموافقات النادرة'
    - en: 'Recognise replayed sessions'
      ar: 'تمييز الجلسات المعاد استعمالها'
  prerequisites: [th-31]
  skills: [threat-hunting, identity-access]
- id: th-33
  title:
    en: 'Edge Devices'
    ar: 'أجهزة حدود الشبكة'
  objectives:
    - en: 'Hunt without an agent'
      ar: 'التعقّب بلا برنامج جمع'
    - en: 'Compare configurations over time'
      ar: 'مقارنة الإعدادات عبر الزمن'
  prerequisites: [th-26]
  skills: [threat-hunting, network-defence]
- id: th-34
  title:
    en: 'The Software Supply Chain'
    ar: 'سلسلة توريد البرمجيات'
  objectives:
    - en: 'Find changed behaviour after an update'
      ar: 'إيجاد تغيّر السلوك بعد تحديث'
    - en: "Review a build's activity"
      ar: 'مراجعة نشاط عملية البناء'
  prerequisites: [th-16, th-30]
  skills: [threat-hunting]
- id: th-35
  title:
    en: 'Industrial Networks'
    ar: 'الشبكات الصناعية'
  objectives:
    - en: 'Baseline commands passively'
      ar: 'بناء خطّ أساس للأوامر دون تدخّل'
    - en: 'Verify findings with operators'
      ar: 'التحقّق من الملاحظات مع المشغّلين'
  prerequisites: [th-33]
  skills: [threat-hunting, industrial-systems]
- id: th-36
  title:
    en: 'Sweeping with YARA'
    ar: 'المسح بقواعد YARA'
  objectives:
    - en: 'Plan a safe sweep'
      ar: 'تخطيط مسح آمن'
    - en: 'Triage partial matches'
      ar: 'فرز المطابقات الجزئية'
  prerequisites: [th-13, th-17]
  skills: [threat-hunting, malware-analysis]
- id: th-37
  title:
    en: 'Clustering and Anomaly Scores'
    ar: 'التجميع ودرجات الشذوذ'
  objectives:
    - en: 'Choose useful features'
      ar: 'اختيار سمات نافعة'
    - en: 'Test a model against a simple rule'
      ar: 'اختبار النموذج مقابل قاعدة بسيطة'
  prerequisites: [th-11]
  skills: [threat-hunting, scripting]
- id: th-38
  title:
    en: 'Validating a Hunt'
    ar: 'التحقّق من صلاحية التعقّب'
  objectives:
    - en: 'Plan an authorised emulation'
      ar: 'تخطيط محاكاة مصرَّح بها'
    - en: 'Explain each miss'
      ar: 'تفسير كلّ حالة فائتة'
  prerequisites: [th-8, th-23]
  skills: [threat-hunting, adversary-emulation]
- id: th-39
  title:
    en: 'Running a Hunting Programme'
    ar: 'إدارة برنامج تعقّب'
  objectives:
    - en: 'Measure lasting improvements'
      ar: 'قياس التحسينات الدائمة'
    - en: 'Protect staff privacy'
      ar: 'حماية خصوصية الموظّفين'
  prerequisites: [th-7, th-38]
  skills: [threat-hunting, ethics-reporting]
- id: th-40
  title:
    en: 'Capstone: Ninety Quiet Days'
    ar: 'المشروع الختامي: تسعون يومًا هادئة'
  objectives:
    - en: 'Find an intrusion that raised no alert'
      ar: 'إيجاد اختراق لم يطلق تنبيهًا'
    - en: 'Deliver evidence, gaps and detections'
      ar: 'تسليم الأدلّة والفجوات وقواعد الكشف'
  prerequisites: [th-27, th-32, th-39]
  skills: [threat-hunting, detection-engineering, incident-response]
