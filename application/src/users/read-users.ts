import { localize, measureOf, Refusal, STREAK_KINDS } from '@hisn/domain';
import type { Learner } from '../access/caller.ts';
import { achievementKind } from '../achievements/achievement-kind.ts';
import type { FileReply } from '../contract/endpoint.ts';
import type { Input, Result } from '../contract/endpoints.ts';
import type { Ports } from '../ports.ts';
import { standingOf, summarize } from '../rewards/describe-standing.ts';
import { exportList, WHOLE_LIST } from '../spreadsheets/export-list.ts';
import type { ExportColumn } from '../spreadsheets/table-of.ts';
import type { ListedUser } from './ports.ts';

type Query = Input<'GET /api/admin/users'>;

/** The first three are a roster's, so the file can be imported on another site. */
const COLUMNS: ExportColumn<ListedUser>[] = [
  { en: 'Email', ar: 'البريد الإلكتروني', cell: (user) => user.email },
  { en: 'Full name', ar: 'الاسم الكامل', cell: (user) => user.fullName },
  { en: 'Group', ar: 'المجموعة', cell: (user) => user.group },
  { en: 'Username', ar: 'اسم المستخدم', cell: (user) => user.username },
  { en: 'Role', ar: 'الدور', cell: (user) => user.role },
  { en: 'Tier', ar: 'الباقة', cell: (user) => user.tier },
  { en: 'Status', ar: 'الحالة', cell: (user) => user.status },
  { en: 'Points', ar: 'النقاط', cell: (user) => user.points },
  { en: 'Joined', ar: 'تاريخ الانضمام', cell: (user) => user.joinedAt },
];

export const listUsers =
  ({ userDirectory, rosters }: Ports) =>
  async (_admin: Learner, query: Query): Promise<Result<'GET /api/admin/users'>> => ({
    ...(await userDirectory.list(query)),
    groups: await rosters.groups(),
  });

export const exportUsers =
  (ports: Ports) =>
  async (admin: Learner, query: Query): Promise<FileReply> => {
    const { items: rows } = await ports.userDirectory.list({ ...query, ...WHOLE_LIST });
    return exportList(ports, admin, { name: 'users', action: 'user.export', columns: COLUMNS, rows });
  };

export const describeUser =
  (ports: Ports) =>
  async (admin: Learner, { id }: { id: string }): Promise<Result<'GET /api/admin/users/{id}'>> => {
    const [user, listed] = [await ports.users.byId(id), await ports.userDirectory.find(id)];
    if (!user || !listed) throw new Refusal('user-not-found');
    const standing = await standingOf(ports)(user);
    return {
      ...user,
      ...listed,
      standing: summarize(standing),
      modules: measureOf(standing, 'modules'),
      challenges: measureOf(standing, 'challenges'),
      dailyChallenges: measureOf(standing, 'daily-challenges'),
      streaks: STREAK_KINDS.map((kind) => ({ kind, ...standing.streaks[kind] })),
      achievements: [...standing.achievements].flatMap(([achievementId, tier]) => {
        const title = ports.catalog.shelf(achievementKind).find(achievementId)?.title;
        return title ? { id: achievementId, title: localize(title, admin.language), tier } : [];
      }),
    };
  };
