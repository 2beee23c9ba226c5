category:
  name: { en: Find the bug, ar: اعثر على الثغرة }
  icon: code
  tone: violet
  position: 30

challenges:
  glued-query:
    title: { en: 'A query, glued together', ar: استعلام ملصوق }
    description:
      en: One of these queries trusts its input.
      ar: أحد هذه الاستعلامات يثق بمدخلاته.
    tier: free
    difficulty: beginner
    steps:
      - type: code
        title: { en: Find the injection, ar: اعثر على موضع الحقن }
        description:
          en: Which line lets a visitor change the SQL?
          ar: أيّ سطر يتيح للزائر تغيير استعلام SQL؟
        codeSnippet: |-
          def orders(db, user_id, status):
              user = db.execute("SELECT name FROM users WHERE id = ?", (user_id,))
              rows = db.execute(f"SELECT * FROM orders WHERE status = '{status}'")
              db.execute("INSERT INTO visits VALUES (?, ?)", (user_id, status))
              return user, rows
        pickLine: true
        answers: ['3']
      - type: quiz
        question:
          en: What is the right fix?
          ar: ما الإصلاح الصحيح؟
        options:
          - text: { en: Hide database errors, ar: إخفاء الأخطاء }
          - text: { en: Bind it as a parameter, ar: تمرير القيمة معاملًا }
            correct: true
          - text: { en: Remove the word OR from it, ar: حذف الكلمة OR من القيمة }
          - text: { en: Send it by POST, ar: إرسالها بطلب POST }
    explanation:
      en: The f-string makes `status` part of the statement, so a quote ends the text and starts SQL. A parameter is only ever a value.
      ar: يجعل تنسيق النص `status` جزءًا من الاستعلام، فتنهي علامة الاقتباس النص ويبدأ بعدها SQL. أما المعامل فيبقى قيمة دائمًا.

  greeting-card:
    title: { en: The greeting card, ar: بطاقة الترحيب }
    description:
      en: A page says hello to whatever the link names.
      ar: صفحة ترحّب بأيّ اسم يرد في الرابط.
    tier: free
    difficulty: beginner
    steps:
      - type: code
        title: { en: Swap one property, ar: بدّل خاصية واحدة }
        description:
          en: Which property should replace `innerHTML`, so that the name is shown as text?
          ar: أيّ خاصية ينبغي أن تحلّ محلّ `innerHTML` ليُعرض الاسم نصًّا؟
        codeSnippet: |-
          const name = new URLSearchParams(location.search).get('name');
          const card = document.querySelector('#card');
          card.innerHTML = 'Welcome, ' + name;
        answers: [textContent, innerText, card.textContent, card.innerText, .textContent, .innerText]
    explanation:
      en: '`innerHTML` parses its value, so an image tag with an `onerror` handler runs as script: DOM-based XSS. `textContent` never parses anything.'
      ar: تحلّل `innerHTML` قيمتها، فيُنفَّذ وسم صورة يحمل `onerror` برنامجًا، وهذه ثغرة XSS في DOM. أما `textContent` فلا تحلّل شيئًا.

  someone-elses-invoice:
    title: { en: Someone else's invoice, ar: فاتورة شخص آخر }
    description:
      en: Signed in is not the same as allowed.
      ar: تسجيل الدخول لا يعني امتلاك الصلاحية.
    tier: free
    difficulty: beginner
    steps:
      - type: quiz
        question:
          en: What is missing from this handler?
          ar: ما الذي ينقص هذا المعالج؟
        codeSnippet: |-
          app.get('/invoices/:id', requireLogin, async (req, res) => {
            const invoice = await Invoice.findById(Number(req.params.id));
            if (!invoice) return res.sendStatus(404);
            res.json(invoice);
          });
        options:
          - text: { en: A check of who owns the invoice, ar: التحقّق من مالك الفاتورة }
            correct: true
          - text: { en: A check that the caller is signed in, ar: التحقّق من أن صاحب الطلب سجّل دخوله }
          - text: { en: A token against forged requests, ar: رمز يمنع تزوير الطلبات }
          - text: { en: Escaping of special characters in the id, ar: تنقية المعرّف من المحارف الخاصة }
    explanation:
      en: 'Any customer can count through the ids: an insecure direct object reference. Look the invoice up by id and owner together. Random ids only make it harder to find.'
      ar: يستطيع أيّ عميل تجربة المعرّفات بالتتابع، وهذا مرجع مباشر غير آمن. ابحث عن الفاتورة بالمعرّف والمالك معًا، فالمعرّفات العشوائية تصعّب العثور عليها فقط.

  minus-one-please:
    title: { en: 'Minus one, please', ar: سالب واحد من فضلك }
    description:
      en: A transfer that pays the sender.
      ar: تحويل يربح منه المرسِل.
    tier: free
    difficulty: beginner
    steps:
      - type: code
        title: { en: Think like a customer, ar: فكّر كعميل }
        description:
          en: Both accounts hold 100. What `amount` leaves the sender with 140?
          ar: في كل من الحسابين 100. ما قيمة `amount` التي تجعل رصيد المرسِل 140؟
        codeSnippet: |-
          def transfer(sender, receiver, amount):
              if amount > sender.balance:
                  raise ValueError("not enough money")
              sender.balance -= amount
              receiver.balance += amount
        answers: ['-40']
    explanation:
      en: A negative amount passes the check and moves the money backwards. Check both ends of every range, on the server.
      ar: يجتاز المبلغ السالب الشرط وينقل المال في الاتجاه المعاكس. تحقّق من طرفَي كل مدى، وعلى الخادم.

  dice-for-a-token:
    title: { en: Dice for a token, ar: رمز بحجر نرد }
    description:
      en: A reset link that can be predicted.
      ar: رابط استعادة يمكن توقّعه.
    tier: free
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: code
        title: { en: Find the weak step, ar: اعثر على الخطوة الضعيفة }
        description:
          en: Which line makes the link predictable?
          ar: أيّ سطر يجعل الرابط قابلًا للتوقّع؟
        codeSnippet: |-
          function startReset(user) {
            const token = Math.random().toString(36).slice(2);
            const expires = Date.now() + 15 * 60 * 1000;
            saveReset(user.id, sha256(token), expires);
            sendMail(user.email, `${SITE}/reset?token=${token}`);
          }
        pickLine: true
        answers: ['2']
      - type: quiz
        question:
          en: What should make the token?
          ar: بمَ ينبغي توليد الرمز؟
        options:
          - text: '`sha256(user.email + Date.now())`'
          - text: '`sha256(Math.random())`'
          - text: '`crypto.randomBytes(32)`'
            correct: true
    explanation:
      en: The state of `Math.random` can be worked out from a few outputs. Hashing a guessable value leaves it guessable. Secrets need the cryptographic generator.
      ar: يمكن استنتاج حالة `Math.random` من بضعة مخرجات، وتجزئة قيمة قابلة للتخمين تبقيها كذلك. تحتاج الأسرار إلى المولّد التشفيري.

  ping-anything:
    title: { en: Ping anything, ar: افحص أيّ شيء }
    description:
      en: A diagnostics page with a check that falls short.
      ar: صفحة تشخيص بتحقّق ناقص.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: quiz
        question:
          en: Which value of `host` gets past the check and runs `id`?
          ar: أيّ قيمة لـ`host` تجتاز التحقّق وتنفّذ `id`؟
        codeSnippet: |-
          def ping(host):
              if not re.match(r"[a-z0-9.]+", host):
                  abort(400)
              return subprocess.check_output("ping -c 1 " + host, shell=True)
        options:
          - text: '`$(id).a.test`'
          - text: '`a.id`'
          - text: '`a.test;id`'
            correct: true
          - text: '`;id;a.test`'
      - type: text_input
        title: { en: Anchor it, ar: ثبّت الطرفين }
        description:
          en: Which function of `re` tests the whole string?
          ar: أيّ دالة في `re` تختبر النص كاملًا؟
        answers: [fullmatch, re.fullmatch, fullmatch(), re.fullmatch()]
    explanation:
      en: '`re.match` looks only at the start, and the shell does the rest. Use `fullmatch`, and pass the arguments as a list with no shell.'
      ar: لا تنظر `re.match` إلا إلى البداية، وتتكفّل الصدفة بالباقي. استخدم `fullmatch`، ومرّر الوسائط في قائمة دون صدفة.

  one-byte-too-far:
    title: { en: One byte too far, ar: بايت واحد زائد }
    description:
      en: The length is checked, and it still overflows.
      ar: الطول مفحوص، ومع ذلك يحدث التجاوز.
    tier: premium
    difficulty: advanced
    xpReward: 30
    steps:
      - type: code
        title: { en: Count carefully, ar: عُدّ بعناية }
        description:
          en: What length of `input`, as `strlen` counts it, passes the check and overflows `name`?
          ar: ما طول `input`، بحساب `strlen`، الذي يجتاز الشرط ويتجاوز سعة `name`؟
        codeSnippet: |-
          void greet(const char *input) {
              char name[48];
              if (strlen(input) > sizeof name) return;
              strcpy(name, input);
              puts(name);
          }
        answers: ['48']
    explanation:
      en: '`strlen` leaves out the closing zero byte, and `strcpy` writes it: 48 characters need 49 bytes. The test must be `>=`.'
      ar: لا تحسب `strlen` البايت الصفري الختامي بينما تكتبه `strcpy`، فتحتاج 48 محرفًا إلى 49 بايتًا. يجب أن يكون الشرط `>=`.

  coupon-race:
    title: { en: The coupon race, ar: سباق القسيمة }
    description:
      en: One coupon, redeemed twenty times.
      ar: قسيمة واحدة صُرفت عشرين مرّة.
    tier: premium
    difficulty: advanced
    xpReward: 30
    steps:
      - type: quiz
        question:
          en: Twenty requests arrive together, and all are credited. What fixes it?
          ar: وصل عشرون طلبًا معًا، فأُضيف الرصيد لها كلّها. ما الذي يصلح ذلك؟
        codeSnippet: |-
          const coupon = await coupons.find(code);
          if (coupon.used) throw new Error('already used');
          await wallet.credit(user, coupon.value);
          await coupons.markUsed(code);
        options:
          - text: { en: Read the coupon a second time, ar: قراءة القسيمة مرّة ثانية }
          - text: { en: Claim it in one conditional update, ar: حجزها بتحديث مشروط واحد }
            correct: true
          - text: { en: Disable the button after the first click, ar: تعطيل الزرّ بعد النقرة الأولى }
          - text: { en: Swap the last two lines, ar: تبديل السطرين الأخيرين }
    explanation:
      en: 'Every request passes the check before any marks the coupon. `UPDATE … WHERE used = false` checks and claims in one step: credit only if it changed a row, in the same transaction.'
      ar: 'تجتاز الطلبات كلّها الشرط قبل أن يعلّم أحدها القسيمة. أما `UPDATE … WHERE used = false` فيفحص ويحجز في خطوة واحدة: لا تضف الرصيد إلا إن غيّر صفًّا، وفي المعاملة نفسها.'

  more-than-a-name:
    title: { en: More than a name, ar: أكثر من اسم }
    description:
      en: The profile form has two fields. The server takes any.
      ar: في النموذج حقلان، والخادم يقبل أيّ حقل.
    tier: premium
    difficulty: intermediate
    xpReward: 20
    steps:
      - type: code
        title: { en: Find the promotion, ar: اعثر على الترقية }
        description:
          en: Which line lets users make themselves admins?
          ar: أيّ سطر يتيح للمستخدم أن يجعل نفسه مشرفًا؟
        codeSnippet: |-
          app.patch('/me', requireLogin, async (req, res) => {
            const user = await User.findById(req.session.userId);
            if (!req.body.name) return res.sendStatus(400);
            Object.assign(user, req.body);
            await user.save();
            res.json({ name: user.name, role: user.role });
          });
        pickLine: true
        answers: ['4']
    explanation:
      en: 'This is mass assignment: a body with `"role": "admin"` is copied with the rest. Name the fields that may change, and ignore all others.'
      ar: 'هذا إسناد جماعي: يُنسخ `"role": "admin"` من الطلب مع بقية الحقول. حدّد الحقول التي يجوز تغييرها وتجاهل ما عداها.'

  read-not-verified:
    title: { en: Taken at its word, ar: صدّقه دون سؤال }
    description:
      en: A signed token decides who is an admin.
      ar: رمز موقَّع يحدّد من هو المشرف.
    tier: premium
    difficulty: advanced
    xpReward: 30
    steps:
      - type: code
        title: { en: Change one call, ar: غيّر استدعاءً واحدًا }
        description:
          en: Which function of `jsonwebtoken` belongs in place of `decode`?
          ar: أيّ دالة من `jsonwebtoken` ينبغي أن تحلّ محلّ `decode`؟
        codeSnippet: |-
          const claims = jwt.decode(req.cookies.token);
          if (claims.exp < Date.now() / 1000) return res.sendStatus(401);
          if (claims.role === 'admin') return showAdmin(res);
        answers: [verify, jwt.verify, verify(), jwt.verify()]
      - type: quiz
        question:
          en: As it stands, what does an attacker need to become admin?
          ar: بالحال الراهنة، إلامَ يحتاج المهاجم ليصبح مشرفًا؟
        options:
          - text: { en: The key that the server signs with, ar: إلى مفتاح التوقيع في الخادم }
          - text: { en: A token that an admin once used, ar: إلى رمز استخدمه مشرف من قبل }
          - text: { en: Any token with an edited payload, ar: إلى أيّ رمز يعدّل حمولته }
            correct: true
    explanation:
      en: A JWT's payload is just Base64url, and `decode` trusts it. `verify` checks the signature; give it the key and the algorithms that you accept.
      ar: حمولة JWT مجرّد ترميز Base64url، و`decode` تصدّقها كما هي. أما `verify` فتفحص التوقيع، فأعطها المفتاح والخوارزميات التي تقبلها.
