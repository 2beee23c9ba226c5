// What the admin area lists, for admin-pages.js. Both read the table `people`.

/** Each learner has one paid order with its invoice, within the last year. One in 20 was refunded, and a third are Premium. */
export const SALES = `
  CREATE TEMP TABLE sales AS
    SELECT n, id AS learner_id, gen_random_uuid() AS id, 1000 + n AS number, 4000 + n % 9 * 500 AS total,
      (ARRAY['premium', 'coins', 'goods'])[1 + n % 3] AS kind, (ARRAY['thawani', 'stripe', 'bank-transfer'])[1 + n / 3 % 3] AS method,
      now() - interval '360 days' * (1 - n::float8 / count(*) OVER ()) AS at,
      '[{"name": {"en": "Premium, 30 days", "ar": "الباقة المميزة، 30 يومًا"}, "quantity": 1, "unitPrice": 4000}]'::jsonb AS lines,
      jsonb_build_object('name', 'Learner ' || n, 'phone', '', 'address', '', 'vatNumber', '') AS buyer
    FROM people;
  INSERT INTO sale_codes (id, code, code_key, kind, value, scope, label, search_text, max_uses, created_at)
    SELECT learner_id, 'CODE-' || n, 'CODE' || n, 'percent', 10, 'all', 'Fair', 'code-' || n || ' fair', 1, at FROM sales WHERE n % 10 = 1;
  INSERT INTO orders (id, number, learner_id, request_id, kind, method, state, basket, lines, benefit, discount, delivery_fee, total,
                      code_id, buyer, session, reference, created_at, expires_at)
    SELECT id, number, learner_id, n, kind, method, CASE WHEN n % 20 = 0 THEN 'refunded' ELSE 'paid' END, jsonb_build_object('kind', kind),
      lines, 30, 0, 0, total, CASE WHEN n % 10 = 1 THEN learner_id END, buyer, id, id, at, at FROM sales;
  INSERT INTO refunds (order_id, amount, reason, taken_back, refunded_at) SELECT id, total, 'Bought twice', '{}', at FROM sales WHERE n % 20 = 0;
  INSERT INTO invoices (kind, number, order_id, learner_id, day, sold, method, total, vat, document, issued_at)
    SELECT paper, n, id, learner_id, at::date, kind, method, sign * total, sign * total / 21,
      jsonb_build_object('day', at::date, 'buyer', buyer, 'orderNumber', number, 'method', method, 'lines', lines, 'discount', 0,
        'deliveryFee', 0, 'total', total, 'vatPercent', 5, 'vat', total / 21,
        'seller', '{"name": {"en": "Hisn", "ar": "حصن"}, "address": {"en": "Muscat", "ar": "مسقط"}, "vatNumber": "OM1"}'::jsonb), at
    FROM sales JOIN (VALUES ('invoice', 1), ('credit-note', -1)) AS papers (paper, sign) ON sign = 1 OR n % 20 = 0;
  UPDATE users SET premium_until = at + interval '30 days' FROM sales WHERE users.id = learner_id AND kind = 'premium';
`;

/** For each learner: a queued mail, a subscription to the newsletter, two audit entries and five of activity. Fewer of the rest. */
export const LOGS_AND_MAIL = `
  INSERT INTO roster_entries (user_id, group_name) SELECT id, 'Section ' || n % 500 FROM people;
  INSERT INTO newsletter_subscribers (email, language, requested_at, confirmed_at) SELECT email, 'en', joined, joined FROM people;
  INSERT INTO jobs (kind, payload, created_at, run_at)
    SELECT 'mail', jsonb_build_object('to', email, 'subject', 'News', 'text', repeat('What is new this month. ', 30)), now(), now() + interval '1 day' FROM people;
  INSERT INTO admin_log (at, action, subject, before, after)
    SELECT joined, action, id, 'null', 'null' FROM people, unnest(ARRAY['user.ban', 'user.lift-ban']) AS action;
  INSERT INTO activity_log (user_id, type, data, user_agent, at)
    SELECT id, 'page_view', '{"path": "/dashboard"}', repeat('Browser ', 12), now() - (5 - turn + (n % 997) / 997.0) * interval '5 days' AS at
    FROM people, generate_series(1, 5) AS turn ORDER BY at;
  INSERT INTO error_groups (id, source, type, message, count, first_seen_at, last_seen_at, request_id)
    SELECT n, 'server', 'Error', 'Part ' || n || ' failed', n, now(), now(), id FROM people WHERE n % 20 = 0;
  INSERT INTO error_events (group_id, user_id, request_id, path, stack, user_agent, details, at)
    SELECT n - n % 20, id, id, '/dashboard', repeat('at work (file.js) ', 40), '', '{}', now() FROM people WHERE n >= 20;
  INSERT INTO contact_messages (name, email, topic, message, search_text, language, received_at)
    SELECT name, email, 'support', message, name || ' ' || email || ' ' || message, 'en', joined
    FROM people, repeat('a question about a lab ', 15) AS message WHERE n % 10 = 0;
  INSERT INTO certificates (id, user_id, holder, path_id, title, modules, percent, search_text, issued_at)
    SELECT 'C-' || n, id, 'Learner ' || n, 'fundamentals', '{"en": "Fundamentals", "ar": "الأساسيات"}', '[]', 90, 'c-' || n || ' learner ' || n || ' fundamentals', joined
    FROM people WHERE n % 2 = 0;
`;
