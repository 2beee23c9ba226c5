import type {
  CompetitionSettings,
  Control,
  SubmissionRow,
  TeamRow,
} from '@hisn/application/contract/competition-hosting.ts';
import type { Board, CompetitionDetail, Scoreboard } from '@hisn/application/contract/competitions.ts';
import type { Localized } from '@hisn/domain';
import type { PaginationProps } from '../../components/pagination/pagination.tsx';
import type { Action } from '../../model/action.ts';
import type { Remote } from '../../model/remote.ts';
import type { ListModel } from '../admin/list-model.ts';

/** `clockOffset` is how far the server's clock is ahead of this one, in milliseconds. */
export type LiveEvent = CompetitionDetail & { readonly clockOffset: number };

const EVENT_TABS = ['overview', 'board', 'scoreboard', 'manage', 'teams', 'log'] as const;
export type EventTab = (typeof EVENT_TABS)[number];

export interface TeamModel {
  /** From an invitation's link. */
  readonly code: string;
  readonly register: Action<{ name?: string; bracket?: string }>;
  readonly join: Action<string>;
  readonly remove: Action<string>;
  readonly promote: Action<string>;
  readonly rename: Action<{ name: string }>;
}

export interface ScoreboardModel {
  readonly scoreboard: Remote<Scoreboard>;
  /** Empty for all. */
  readonly bracket: string;
  readonly onBracket: (bracket: string) => void;
  readonly paging: Omit<PaginationProps, 'total'>;
}

export interface ManageModel {
  readonly settings: Remote<CompetitionSettings>;
  readonly control: Action<Control>;
  readonly announce: Action<{ text: Localized }>;
  readonly remove: Action;
}

export interface RefereeModel {
  readonly teams: ListModel<TeamRow>;
  readonly award: Action<{ teamId: string; reason: string; value: number }>;
  readonly removeAward: Action<number>;
  readonly disqualify: Action<{ teamId: string; reason: string }>;
  readonly reinstate: Action<readonly TeamRow[]>;
}

/** Only the open tab is loaded. */
export type EventPanel =
  | { readonly tab: 'overview' }
  | { readonly tab: 'board'; readonly board: Remote<Board> }
  | ({ readonly tab: 'scoreboard' } & ScoreboardModel)
  | ({ readonly tab: 'manage' } & ManageModel)
  | ({ readonly tab: 'teams' } & RefereeModel)
  | { readonly tab: 'log'; readonly log: ListModel<SubmissionRow> };

export interface EventModel {
  readonly event: Remote<LiveEvent>;
  /** This site's own address, for links to hand out. */
  readonly origin: string;
  readonly panel: EventPanel;
  readonly onTab: (tab: EventTab) => void;
  readonly team: TeamModel;
  readonly replay: Action;
  readonly endPractice: Action;
}

export const isPractice = ({ origin }: Pick<CompetitionDetail, 'origin'>): boolean =>
  origin === 'mock' || origin === 'replay';

export function tabsOf({ role, team }: CompetitionDetail): EventTab[] {
  if (role === 'host') return [...EVENT_TABS];
  return team && !team.disqualified ? ['overview', 'board', 'scoreboard'] : ['overview', 'scoreboard'];
}
