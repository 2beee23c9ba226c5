- id: bt-1
  title:
    en: "The Defender's Shift"
    ar: 'نوبة المدافع'
  objectives:
    - en: 'Tell an event from an alert and an incident'
      ar: 'التمييز بين الحدث والتنبيه والحادث'
    - en: 'Order a queue by likely harm'
      ar: 'ترتيب قائمة التنبيهات بحسب الضرر المحتمل'
    - en: 'Hand over work so that none is lost'
      ar: 'تسليم العمل دون أن يضيع منه شيء'
  prerequisites: [os-4]
  skills: [incident-response, log-analysis]
- id: bt-2
  title:
    en: 'Questioning Logs with SQL'
    ar: 'استنطاق السجلّات بلغة SQL'
  objectives:
    - en: 'Filter, group and count events'
      ar: 'ترشيح الأحداث وتجميعها وعدّها'
    - en: 'Avoid the traps of NULL, dates and joins'
      ar: 'تجنّب مزالق NULL والتواريخ والربط'
  prerequisites: [bt-1, os-19]
  skills: [log-analysis]
- id: bt-3
  title:
    en: 'Log Sources and Blind Spots'
    ar: 'مصادر السجلّات والنقاط العمياء'
  objectives:
    - en: 'Choose the source that can answer a question'
      ar: 'اختيار المصدر القادر على الإجابة عن السؤال'
    - en: 'Find a source that has fallen silent'
      ar: 'اكتشاف المصدر الذي توقّف عن الإرسال'
  prerequisites: [bt-2, nf-23, os-23]
  skills: [log-analysis, network-defence]
- id: bt-4
  title:
    en: 'One Timeline from Many Clocks'
    ar: 'خطّ زمني واحد وساعات لا تتّفق'
  objectives:
    - en: "Convert times to UTC and measure a clock's error"
      ar: 'تحويل الأوقات إلى UTC وقياس خطأ الساعة'
    - en: 'Merge sources without claiming false precision'
      ar: 'دمج المصادر دون ادّعاء دقّة زائفة'
  prerequisites: [bt-3, os-6]
  skills: [digital-forensics, log-analysis]
- id: bt-5
  title:
    en: 'Triaging an Alert'
    ar: 'فرز التنبيه'
  objectives:
    - en: 'Test an innocent explanation against evidence'
      ar: 'اختبار التفسير البريء بالدليل'
    - en: 'Close or escalate with a note that others can check'
      ar: 'الإغلاق أو التصعيد بملاحظة يستطيع غيرك التحقّق منها'
  prerequisites: [bt-4]
  skills: [incident-response, log-analysis]
- id: bt-6
  title:
    en: 'Your First Detection Rule'
    ar: 'قاعدة الكشف الأولى'
  objectives:
    - en: 'Turn a behaviour into a query'
      ar: 'تحويل السلوك إلى استعلام'
    - en: 'Measure misses and false alarms, and tune narrowly'
      ar: 'قياس الحالات الفائتة والإنذارات الكاذبة، وضبط القاعدة باستثناءات ضيّقة'
  prerequisites: [bt-5]
  skills: [detection-engineering, log-analysis]
- id: bt-7
  title:
    en: 'ATT&CK for Defenders'
    ar: 'إطار ATT&CK للمدافعين'
  objectives:
    - en: 'Map a rule to a technique'
      ar: 'ربط القاعدة بتقنية'
    - en: 'Read a coverage map critically'
      ar: 'قراءة خريطة التغطية قراءة ناقدة'
  prerequisites: [bt-6]
  skills: [detection-engineering, threat-intelligence]
- id: bt-8
  title:
    en: 'Parsing and Normalising'
    ar: 'تحليل السجلّات وتوحيدها'
  objectives:
    - en: 'Extract fields into one schema'
      ar: 'استخراج الحقول في مخطّط واحد'
    - en: 'Test a parser on malformed lines'
      ar: 'اختبار المحلِّل بأسطر معيبة'
  prerequisites: [bt-3]
  skills: [log-analysis, scripting]
- id: bt-9
  title:
    en: 'Assets and Identities'
    ar: 'الأصول والهويات'
  objectives:
    - en: 'Enrich an alert with owner and importance'
      ar: 'إثراء التنبيه بالمالك والأهمية'
    - en: 'Resolve an address at a given time'
      ar: 'تحديد صاحب العنوان في وقت معيّن'
  prerequisites: [bt-8]
  skills: [log-analysis, security-principles]
- id: bt-10
  title:
    en: 'Investigating a Phishing Report'
    ar: 'التحقيق في بلاغ تصيّد'
  objectives:
    - en: 'Read headers, SPF, DKIM and DMARC'
      ar: 'قراءة الترويسات ونتائج SPF وDKIM وDMARC'
    - en: 'Find who received and who clicked'
      ar: 'معرفة من تلقّى ومن نقر'
  prerequisites: [bt-5, nf-16]
  skills: [incident-response, traffic-analysis]
- id: bt-11
  title:
    en: 'Suspicious Attachments'
    ar: 'المرفقات المريبة'
  objectives:
    - en: 'Inspect a file without running it'
      ar: 'فحص الملف دون تشغيله'
    - en: 'Judge a sandbox report'
      ar: 'تقييم تقرير البيئة المعزولة'
  prerequisites: [bt-10]
  skills: [malware-analysis, incident-response]
- id: bt-12
  title:
    en: 'Attacks on Passwords'
    ar: 'الهجمات على كلمات المرور'
  objectives:
    - en: 'Tell guessing, spraying and stuffing apart'
      ar: 'التمييز بين التخمين والرشّ والحشو'
    - en: 'Find the attempts that succeeded'
      ar: 'العثور على المحاولات الناجحة'
  prerequisites: [bt-6]
  skills: [identity-access, detection-engineering]
- id: bt-13
  title:
    en: 'Stolen Sessions'
    ar: 'الجلسات المسروقة'
  objectives:
    - en: 'Recognise token replay and MFA fatigue'
      ar: 'تمييز إعادة استعمال الرموز وإغراق طلبات المصادقة'
    - en: 'Revoke every way back in'
      ar: 'إبطال كلّ سبل العودة'
  prerequisites: [bt-12]
  skills: [identity-access, incident-response]
- id: bt-14
  title:
    en: 'A Compromised Mailbox'
    ar: 'صندوق بريد مخترق'
  objectives:
    - en: 'Find hidden rules and grants'
      ar: 'اكتشاف القواعد والتفويضات الخفيّة'
    - en: 'Interrupt a payment fraud'
      ar: 'إيقاف احتيال في الدفع'
  prerequisites: [bt-10, bt-13]
  skills: [incident-response, identity-access]
- id: bt-15
  title:
    en: 'Endpoint Telemetry'
    ar: 'بيانات رصد الأجهزة الطرفية'
  objectives:
    - en: 'Read process, file and network events'
      ar: 'قراءة أحداث العمليات والملفات والشبكة'
    - en: 'State what a sensor misses'
      ar: 'بيان ما يفوت المستشعر'
  prerequisites: [bt-5, os-22]
  skills: [windows, log-analysis]
- id: bt-16
  title:
    en: 'Suspicious PowerShell'
    ar: 'أوامر PowerShell المريبة'
  objectives:
    - en: 'Decode a command safely'
      ar: 'فكّ ترميز الأمر بأمان'
    - en: 'Use script block logs'
      ar: 'استعمال سجلّات كتل البرامج النصّية'
  prerequisites: [bt-15]
  skills: [windows, log-analysis]
- id: bt-17
  title:
    en: 'Persistence on Windows'
    ar: 'ترسيخ الوجود في Windows'
  objectives:
    - en: 'Review tasks, services and run keys'
      ar: 'مراجعة المهام والخدمات ومفاتيح التشغيل'
    - en: 'Tell an installer from an intruder'
      ar: 'تمييز برنامج التثبيت من المتسلّل'
  prerequisites: [bt-15]
  skills: [windows, detection-engineering]
- id: bt-18
  title:
    en: 'Credential Theft'
    ar: 'سرقة بيانات الاعتماد'
  objectives:
    - en: 'Detect access to credential stores'
      ar: 'كشف الوصول إلى مخازن بيانات الاعتماد'
    - en: 'List the secrets to replace'
      ar: 'حصر الأسرار الواجب تغييرها'
  prerequisites: [bt-15]
  skills: [windows, identity-access]
- id: bt-19
  title:
    en: 'Defending Active Directory'
    ar: 'الدفاع عن Active Directory'
  objectives:
    - en: 'Interpret Kerberos events'
      ar: 'تفسير أحداث Kerberos'
    - en: 'Watch privileged groups'
      ar: 'مراقبة المجموعات ذات الصلاحيات'
  prerequisites: [bt-18]
  skills: [windows, identity-access]
- id: bt-20
  title:
    en: 'Following Lateral Movement'
    ar: 'تتبّع التحرّك الجانبي'
  objectives:
    - en: 'Link logons across hosts'
      ar: 'ربط عمليات الدخول بين المضيفات'
    - en: 'Find the first host'
      ar: 'تحديد المضيف الأول'
  prerequisites: [bt-19]
  skills: [windows, incident-response]
- id: bt-21
  title:
    en: 'A Compromised Linux Server'
    ar: 'خادم Linux مخترق'
  objectives:
    - en: 'Rebuild a session from audit records'
      ar: 'إعادة بناء جلسة من سجلّات التدقيق'
    - en: 'Find planted keys and jobs'
      ar: 'اكتشاف المفاتيح والمهام المزروعة'
  prerequisites: [bt-5, os-14]
  skills: [linux, incident-response]
- id: bt-22
  title:
    en: 'Web Attacks in Logs'
    ar: 'هجمات الويب في السجلّات'
  objectives:
    - en: 'Tell a probe from a breach'
      ar: 'تمييز الجسّ من الاختراق'
    - en: 'Trace a web shell'
      ar: 'تتبّع صدفة ويب'
  prerequisites: [bt-21, nf-14]
  skills: [log-analysis, web-security]
- id: bt-23
  title:
    en: 'Network Detection Rules'
    ar: 'قواعد الكشف الشبكي'
  objectives:
    - en: 'Write a network signature'
      ar: 'كتابة توقيع شبكي'
    - en: 'Confirm an alert from packets'
      ar: 'تأكيد التنبيه من الحزم'
  prerequisites: [bt-6, nf-23]
  skills: [traffic-analysis, detection-engineering]
- id: bt-24
  title:
    en: 'DNS and Proxy Investigations'
    ar: 'التحقيق في سجلّات DNS والوكيل'
  objectives:
    - en: 'Follow a download to its origin'
      ar: 'تتبّع التنزيل إلى مصدره'
    - en: 'Reason about encrypted traffic'
      ar: 'الاستدلال من الحركة المشفّرة'
  prerequisites: [bt-23, nf-15]
  skills: [traffic-analysis, log-analysis]
- id: bt-25
  title:
    en: 'Data Leaving the Network'
    ar: 'خروج البيانات من الشبكة'
  objectives:
    - en: 'Tell theft from backups'
      ar: 'تمييز السرقة من النسخ الاحتياطي'
    - en: 'Estimate what was taken'
      ar: 'تقدير ما أُخذ'
  prerequisites: [bt-24]
  skills: [traffic-analysis, incident-response]
- id: bt-26
  title:
    en: 'Cloud Audit Trails'
    ar: 'سجلّات التدقيق السحابية'
  objectives:
    - en: 'Follow an identity through roles'
      ar: 'تتبّع الهوية عبر الأدوار'
    - en: 'Triage a leaked key'
      ar: 'فرز حالة مفتاح مسرَّب'
  prerequisites: [bt-13]
  skills: [log-analysis, cloud-identity]
- id: bt-27
  title:
    en: 'Portable Rules with Sigma'
    ar: 'قواعد قابلة للنقل بصيغة Sigma'
  objectives:
    - en: 'Read and write a Sigma rule'
      ar: 'قراءة قاعدة Sigma وكتابتها'
    - en: 'Check its field mapping'
      ar: 'التحقّق من مطابقة حقولها'
  prerequisites: [bt-7, bt-8]
  skills: [detection-engineering]
- id: bt-28
  title:
    en: 'File Rules with YARA'
    ar: 'قواعد الملفات بلغة YARA'
  objectives:
    - en: 'Choose distinctive strings'
      ar: 'اختيار سلاسل مميِّزة'
    - en: 'Test against clean files'
      ar: 'الاختبار على ملفات سليمة'
  prerequisites: [bt-11, bt-6]
  skills: [detection-engineering, malware-analysis]
- id: bt-29
  title:
    en: 'Correlating Events'
    ar: 'ربط الأحداث'
  objectives:
    - en: 'Detect a sequence within a window'
      ar: 'كشف تسلسل ضمن نافذة زمنية'
    - en: 'Handle late events'
      ar: 'معالجة الأحداث المتأخّرة'
  prerequisites: [bt-27]
  skills: [detection-engineering]
- id: bt-30
  title:
    en: 'Tuning a Noisy Rule'
    ar: 'ضبط قاعدة كثيرة الضجيج'
  objectives:
    - en: 'Group false alarms by cause'
      ar: 'تجميع الإنذارات الكاذبة بحسب السبب'
    - en: 'Review and retire exceptions'
      ar: 'مراجعة الاستثناءات وإنهاؤها'
  prerequisites: [bt-29]
  skills: [detection-engineering]
- id: bt-31
  title:
    en: 'Detections as Code'
    ar: 'إدارة قواعد الكشف كشيفرة'
  objectives:
    - en: 'Version and test rules'
      ar: 'حفظ إصدارات القواعد واختبارها'
    - en: 'Release and roll back safely'
      ar: 'النشر والتراجع بأمان'
  prerequisites: [bt-30]
  skills: [detection-engineering, scripting]
- id: bt-32
  title:
    en: 'Decoys and Tripwires'
    ar: 'الطُّعوم والمصائد'
  objectives:
    - en: 'Place a decoy that nobody needs'
      ar: 'وضع طُعم لا يحتاج إليه أحد'
    - en: 'Respond when it is touched'
      ar: 'الاستجابة عند المساس به'
  prerequisites: [bt-31]
  skills: [detection-engineering, network-defence]
- id: bt-33
  title:
    en: 'Preparing for an Incident'
    ar: 'الاستعداد للحادث'
  objectives:
    - en: 'Assign roles and authority'
      ar: 'توزيع الأدوار والصلاحيات'
    - en: 'Write a usable playbook'
      ar: 'كتابة دليل إجراءات عملي'
  prerequisites: [bt-5]
  skills: [incident-response]
- id: bt-34
  title:
    en: 'Scoping an Incident'
    ar: 'تحديد مدى الحادث'
  objectives:
    - en: 'List affected hosts and accounts'
      ar: 'حصر المضيفات والحسابات المتأثّرة'
    - en: 'Separate cleared from unchecked'
      ar: 'فصل ما ثبتت سلامته عمّا لم يُفحص'
  prerequisites: [bt-33, bt-20]
  skills: [incident-response]
- id: bt-35
  title:
    en: 'Containment'
    ar: 'الاحتواء'
  objectives:
    - en: 'Weigh isolation against disruption'
      ar: 'موازنة العزل بتعطيل العمل'
    - en: 'Verify that access has ended'
      ar: 'التحقّق من انقطاع الوصول'
  prerequisites: [bt-34]
  skills: [incident-response, network-defence]
- id: bt-36
  title:
    en: 'Preserving Evidence'
    ar: 'حفظ الأدلّة'
  objectives:
    - en: 'Collect in order of volatility'
      ar: 'الجمع بحسب سرعة الزوال'
    - en: 'Keep a chain of custody'
      ar: 'حفظ سلسلة الحيازة'
  prerequisites: [bt-35, bt-4]
  skills: [digital-forensics, ethics-reporting]
- id: bt-37
  title:
    en: 'Disk Forensics'
    ar: 'التحليل الجنائي للأقراص'
  objectives:
    - en: 'Interpret file timestamps'
      ar: 'تفسير أختام الملفات الزمنية'
    - en: 'Recover deleted data'
      ar: 'استعادة البيانات المحذوفة'
  prerequisites: [bt-36, os-16]
  skills: [digital-forensics]
- id: bt-38
  title:
    en: 'Traces of Execution'
    ar: 'آثار التشغيل'
  objectives:
    - en: 'Read Windows execution artefacts'
      ar: 'قراءة آثار التشغيل في Windows'
    - en: 'Tell presence from execution'
      ar: 'تمييز وجود الملف من تشغيله'
  prerequisites: [bt-37]
  skills: [digital-forensics, windows]
- id: bt-39
  title:
    en: 'Memory Forensics'
    ar: 'التحليل الجنائي للذاكرة'
  objectives:
    - en: 'List processes and connections from a dump'
      ar: 'استخراج العمليات والاتصالات من تفريغ'
    - en: 'Recognise injected code'
      ar: 'تمييز الشيفرة المحقونة'
  prerequisites: [bt-36, os-13]
  skills: [digital-forensics, malware-analysis]
- id: bt-40
  title:
    en: 'Malware Triage'
    ar: 'فرز البرمجيات الخبيثة'
  objectives:
    - en: 'Extract a configuration'
      ar: 'استخراج الإعدادات'
    - en: 'Turn findings into searches'
      ar: 'تحويل الملاحظات إلى عمليات بحث'
  prerequisites: [bt-39, bt-28]
  skills: [malware-analysis]
- id: bt-41
  title:
    en: 'Eradication and Recovery'
    ar: 'الاستئصال والتعافي'
  objectives:
    - en: 'Choose a trustworthy restore point'
      ar: 'اختيار نقطة استعادة موثوقة'
    - en: 'Watch for a return'
      ar: 'مراقبة عودة المتسلّل'
  prerequisites: [bt-35, os-24]
  skills: [incident-response]
- id: bt-42
  title:
    en: 'Responding to Ransomware'
    ar: 'الاستجابة لبرمجيات الفدية'
  objectives:
    - en: 'Act on early signs'
      ar: 'التصرّف عند العلامات المبكّرة'
    - en: 'Order the recovery of services'
      ar: 'ترتيب استعادة الخدمات'
  prerequisites: [bt-41, bt-25]
  skills: [incident-response]
- id: bt-43
  title:
    en: 'Insider Cases'
    ar: 'قضايا التهديد الداخلي'
  objectives:
    - en: 'Investigate within a mandate'
      ar: 'التحقيق ضمن التفويض'
    - en: 'Protect the people involved'
      ar: 'حماية الأشخاص المعنيّين'
  prerequisites: [bt-36, bt-25]
  skills: [incident-response, ethics-reporting]
- id: bt-44
  title:
    en: 'Incidents in Industrial Networks'
    ar: 'الحوادث في الشبكات الصناعية'
  objectives:
    - en: 'Put physical safety first'
      ar: 'تقديم السلامة المادية'
    - en: 'Contain together with operators'
      ar: 'الاحتواء بالتعاون مع المشغّلين'
  prerequisites: [bt-35, nf-17]
  skills: [incident-response, industrial-systems]
- id: bt-45
  title:
    en: 'Communicating in a Crisis'
    ar: 'التواصل في الأزمات'
  objectives:
    - en: 'Write a situation report'
      ar: 'كتابة تقرير موقف'
    - en: 'Identify who must be notified'
      ar: 'تحديد من يجب إبلاغه'
  prerequisites: [bt-34]
  skills: [ethics-reporting, incident-response]
- id: bt-46
  title:
    en: 'Learning from an Incident'
    ar: 'التعلّم من الحادث'
  objectives:
    - en: 'Run a review without blame'
      ar: 'إجراء مراجعة بلا لوم'
    - en: 'Track fixes to completion'
      ar: 'متابعة الإصلاحات حتى إتمامها'
  prerequisites: [bt-41, bt-45]
  skills: [incident-response, ethics-reporting]
- id: bt-47
  title:
    en: 'Deciding What to Patch'
    ar: 'تحديد أولويات التصحيح'
  objectives:
    - en: 'Rank by exposure and exploitation'
      ar: 'الترتيب بحسب الانكشاف والاستغلال'
    - en: 'Verify a fix'
      ar: 'التحقّق من الإصلاح'
  prerequisites: [bt-9, os-15]
  skills: [vulnerability-assessment]
- id: bt-48
  title:
    en: 'Automating Response'
    ar: 'أتمتة الاستجابة'
  objectives:
    - en: 'Automate enrichment'
      ar: 'أتمتة الإثراء'
    - en: 'Limit actions that can do harm'
      ar: 'تقييد الإجراءات التي قد تضرّ'
  prerequisites: [bt-31, bt-35]
  skills: [scripting, incident-response]
- id: bt-49
  title:
    en: 'Testing and Measuring a SOC'
    ar: 'اختبار مركز العمليات وقياسه'
  objectives:
    - en: 'Plan a purple-team exercise'
      ar: 'تخطيط تمرين للفريق البنفسجي'
    - en: 'Choose measures that resist gaming'
      ar: 'اختيار مقاييس يصعب التحايل عليها'
  prerequisites: [bt-46, bt-48]
  skills: [detection-engineering, adversary-emulation]
- id: bt-50
  title:
    en: 'Capstone: From Alert to Report'
    ar: 'المشروع الختامي: من التنبيه إلى التقرير'
  objectives:
    - en: 'Triage, scope and contain an intrusion'
      ar: 'فرز اختراق وتحديد مداه واحتواؤه'
    - en: 'Deliver a timeline and a tested rule'
      ar: 'تسليم خطّ زمني وقاعدة مختبَرة'
  prerequisites: [bt-42, bt-49]
  skills: [incident-response, detection-engineering, digital-forensics]
