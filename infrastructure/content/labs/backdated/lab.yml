engine: shell
minutes: 40
title:
  en: Four times for every file
  ar: أربعة أوقات لكلّ ملف
summary:
  en: Find a forged date in a disk's metadata, and the session that made it.
  ar: اعثر على تاريخ مزوّر في البيانات الوصفية لقرص، وعلى الجلسة التي زوّرته.
instructions:
  en: '`disk.body` is in The Sleuth Kit''s body format, with `|` between fields. Field 2 is the path, and fields 8 to 11 are the times of access, modification, change and birth, in seconds since 1970. `date -u -d @SECONDS` reads one. All logs are in UTC. Give `awk` the separator as `-F"|"`.'
  ar: الملف `disk.body` بصيغة body في أدوات The Sleuth Kit، وتفصل `|` بين حقوله. الحقل 2 هو المسار، والحقول من 8 إلى 11 أوقات الوصول والتعديل والتغيير والإنشاء، بالثواني منذ عام 1970. ويقرأ أحدَها الأمر `date -u -d @SECONDS`. والسجلّات كلّها بتوقيت UTC. واكتب الفاصل للأمر `awk` بالصيغة `-F"|"`.
tasks:
  - id: program
    format: /usr/bin/name
    prompt:
      en: Which file under `/usr` was put there while no update was running?
      ar: أيّ ملف تحت `/usr` وُضع في وقت لم يكن فيه تحديث يعمل؟
    hints:
      - en: "`grep '|/usr' disk.body | awk -F'|' '{print int($10/86400)}' | sort | uniq -c` counts the changes on each day."
        ar: يعدّ الأمر `grep '|/usr' disk.body | awk -F'|' '{print int($10/86400)}' | sort | uniq -c` التغييرات في كلّ يوم.
    explanation:
      en: Its modification time is as old as its neighbours'. Its change and birth times are not.
      ar: وقت تعديله قديم كأوقات جيرانه، أمّا وقتا تغييره وإنشائه فلا.
  - id: model
    format: /usr/bin/name
    prompt:
      en: From which file was its false date copied?
      ar: من أيّ ملف نُسخ تاريخه الكاذب؟
    hints:
      - en: Search for its field 9.
        ar: ابحث عن قيمة حقله التاسع.
    explanation:
      en: Two unrelated programs with the same second are the mark of `touch -r`.
      ar: اشتراك برنامجين لا صلة بينهما في الثانية نفسها أثر للأمر `touch -r`.
  - id: account
    prompt:
      en: Which account was signed in when it really arrived?
      ar: أيّ حساب كان متّصلًا حين وصل الملف فعلًا؟
    hints:
      - en: Convert field 10, and compare it with `sessions.txt`.
        ar: حوّل الحقل 10 وقارنه بالملف `sessions.txt`.
    explanation:
      en: That session also came from an address that the account never used before.
      ar: وجاءت تلك الجلسة أيضًا من عنوان لم يستخدمه الحساب من قبل.
  - id: second
    format: /etc/name
    prompt:
      en: Which other file was changed in that session, and given an old date?
      ar: أيّ ملف آخر غُيّر في تلك الجلسة وأُعطي تاريخًا قديمًا؟
    hints:
      - en: List the files whose field 10 is within 15 minutes of the first's. An honest write leaves fields 9 and 10 equal.
        ar: اسرد الملفات التي يقع حقلها العاشر ضمن 15 دقيقة من حقل الأول. الكتابة العادية تترك الحقلين 9 و10 متساويين.
    explanation:
      en: It was edited in place, so even its birth time is old. Only `ctime` tells.
      ar: عُدّل في مكانه، فحتى وقت إنشائه قديم. ولا يفضحه إلا `ctime`.
