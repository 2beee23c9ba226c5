import type { Meta } from '@storybook/react-vite';
import { loading, ready } from '../../model/remote.ts';
import { failedRemote, idleAction } from '../../stories/actions.ts';
import { sampleList } from '../../stories/lists.ts';
import { screenStories } from '../../stories/screen-stories.tsx';
import { AuditLogScreen, type AuditLogModel } from './audit-log-screen.tsx';

export default { title: 'Screens/Admin log/Audit log' } satisfies Meta;

const at = '2026-11-02T08:00:00Z';
const items = [
  { id: 2, at, actorId: '1', actorName: 'head', action: 'user.ban', subject: '2', subjectName: 'said' },
  { id: 1, at, actorId: null, actorName: null, action: 'roster.import', subject: '', subjectName: null },
];
const listOf = (page: AuditLogModel['list']['page']): AuditLogModel['list'] => ({ ...sampleList([]), page });

const story = screenStories(AuditLogScreen, () => ({
  list: listOf(ready({ items, total: 2, actions: ['roster.import', 'user.ban'] })),
  open: idleAction(),
}));

export const Ready = story();
export const Empty = story({ list: listOf(ready({ items: [], total: 0, actions: [] })) });
export const Failed = story({ list: listOf(failedRemote()) });
export const Loading = story({ list: listOf(loading) });
