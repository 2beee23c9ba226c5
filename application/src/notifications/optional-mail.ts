import { Refusal, type Localized } from '@hisn/domain';
import type { Input, Result } from '../contract/endpoints.ts';
import { mailTopic, type MailTopic } from '../contract/notifications.ts';
import type { Letter } from '../mail/ports.ts';
import { factsOfToken, signedToken } from '../platform/signed-tokens.ts';
import type { Ports } from '../ports.ts';
import { changePreferences } from './change-preferences.ts';

/** Its token never expires, because people unsubscribe from old mail too. It can only switch one topic off. */
const UNSUBSCRIBE = ['unsubscribe'];

/** Mails an account in its own language, with a way to unsubscribe, unless it has switched the topic off. */
export const mailIfWanted =
  (ports: Ports) =>
  async (userId: string, topic: MailTopic, letter: Localized<Letter>): Promise<void> => {
    const { users, notificationPreferences, mailer, linkTo } = ports;
    const user = await users.byId(userId);
    if (!user?.confirmedAt || user.bannedAt) return;
    const wants = await notificationPreferences.of(userId);
    if (!wants.emailNotifications || !wants[topic]) return;

    const query = `?token=${signedToken(ports.secrets, UNSUBSCRIBE, userId, topic)}`;
    await mailer.send({
      ...letter[user.language],
      to: user.email,
      language: user.language,
      unsubscribe: { page: linkTo(`/unsubscribe${query}`), oneClick: linkTo(`/api/notifications/unsubscribe${query}`) },
    });
  };

export const unsubscribe =
  (ports: Ports) =>
  async (
    _caller: unknown,
    { token }: Input<'POST /api/notifications/unsubscribe'>,
  ): Promise<Result<'POST /api/notifications/unsubscribe'>> => {
    const [userId, named] = factsOfToken(ports.secrets, UNSUBSCRIBE, token);
    if (!userId) throw new Refusal('link-not-valid');
    const topic = mailTopic.parse(named);
    await changePreferences(ports)(userId, { [topic]: false });
    return { topic };
  };
