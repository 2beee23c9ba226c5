side: defensive
difficulty: medium
labs: [six-digits-logs, six-digits-patch]
title:
  en: Six digits
  ar: ستّة أرقام
summary:
  en: Customers lose their wallets without ever sharing a code, and the rate limit never fires. Find out how, and mend the sign-in yourself.
  ar: يخسر العملاء محافظهم دون أن يفشوا رمزًا، وحدّ المحاولات لا ينطلق أبدًا. اعرف السبب، وأصلح تسجيل الدخول بنفسك.
briefing:
  en: |
    **Baisa Wallet** has no passwords: it sends a six-digit code to your phone. This morning a customer found her wallet empty. She was asleep when the code arrived, and support has told her that she must have given it to someone.

    Each address may try only five codes, so the developers are sure that guessing is impossible. You are the security engineer on duty.

    1. Find out from the logs what happened, and write a rule that sees it.
    2. Patch the sign-in, without locking honest customers out.
  ar: |
    لا كلمات مرور في **محفظة بيسة**، فهي ترسل إلى هاتفك رمزًا من ستّة أرقام. وهذا الصباح وجدت عميلة محفظتها فارغة. كانت نائمة حين وصل الرمز، وقال لها الدعم إنها لا بدّ أعطته لأحد.

    لا يُسمح لكلّ عنوان إلا بخمس محاولات، فالمطوّرون واثقون من استحالة التخمين. وأنت مهندس الأمن المناوب.

    1. اعرف من السجلّات ما حدث، واكتب قاعدة تكشفه.
    2. صحّح تسجيل الدخول دون أن تحرم العملاء الحقيقيين منه.
debrief:
  en: |
    The customer told the truth. The limit counted addresses, which an attacker can rent by the thousand, and not guesses at an account. Every new code also left the old ones valid, so asking for hundreds made each guess hundreds of times likelier to win.

    A short code is safe only while guesses are few. Count what the attacker cannot change, which is the account under attack. Then refund the customer, end the stolen sessions, and tell support what they got wrong.
  ar: |
    صدقت العميلة. كان الحدّ يعدّ العناوين، والمهاجم يستأجرها بالآلاف، ولا يعدّ التخمينات على الحساب. وكان كلّ رمز جديد يترك ما قبله صالحًا، فطلبُ مئات الرموز ضاعف فرصة كلّ تخمين مئات المرّات.

    لا يكون الرمز القصير آمنًا إلا ما دامت التخمينات قليلة. فعُدَّ ما لا يستطيع المهاجم تغييره، وهو الحساب المستهدف. ثم عوّض العميلة، وأنهِ الجلسات المسروقة، وبيّن لفريق الدعم خطأه.
techniques:
  - id: T1090.002
    tactic: command-and-control
    name:
      en: External Proxy
      ar: خادم وكيل خارجي
    seen:
      en: The guesses came through hundreds of addresses, each of which stayed under the limit.
      ar: جاءت التخمينات عبر مئات العناوين، وبقي كلّ منها دون الحدّ.
    detect:
      en: Count different addresses for each account, not only attempts for each address.
      ar: عُدّ العناوين المختلفة لكلّ حساب، لا المحاولات لكلّ عنوان فحسب.
    fix:
      en: Keep the limit on addresses as an extra, never as the only one.
      ar: أبقِ حدّ العناوين إجراءً إضافيًا، ولا تجعله الوحيد.
  - id: T1110.001
    tactic: credential-access
    name:
      en: Password Guessing
      ar: تخمين كلمات المرور
    seen:
      en: Hundreds of live codes and hundreds of guesses turned one chance in a million into a fair bet.
      ar: حوّلت مئات الرموز الصالحة ومئات التخمينات فرصةً من مليون إلى احتمال وارد.
    detect:
      en: Alert on many codes sent to one account, and on many wrong codes for it.
      ar: أنشئ تنبيهًا لكثرة الرموز المرسلة إلى حساب واحد، ولكثرة الرموز الخاطئة فيه.
    fix:
      en: Keep one live code, for minutes and for one use, and limit failures across resends.
      ar: أبقِ رمزًا صالحًا واحدًا لدقائق ولاستخدام واحد، وضع للإخفاقات حدًّا لا يتجدّد مهما أُعيد الإرسال.
  - id: T1657
    tactic: impact
    name:
      en: Financial Theft
      ar: السرقة المالية
    seen:
      en: The wallet was emptied within minutes of the sign-in.
      ar: أُفرغت المحفظة بعد دقائق من الدخول.
    detect:
      en: Flag a transfer to a new payee that follows a sign-in from a new device.
      ar: ضع علامة على كلّ تحويل إلى مستفيد جديد يعقب دخولًا من جهاز جديد.
    fix:
      en: Delay such transfers, tell the customer, and offer passkeys in place of codes.
      ar: أخّر هذه التحويلات وأبلغ العميل، ووفّر مفاتيح المرور بديلًا من الرموز.
