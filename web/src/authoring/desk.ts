import { isEditedKind, OWN_KINDS, type EditedKind } from '@hisn/domain';
import type { Navigation } from '../routing/navigation.ts';

/** Whose content, and which kind of it, the open page is about. */
export function deskAt({ path }: Navigation): { own: boolean; kind: EditedKind | null } {
  const [, shell, , name] = path.toLowerCase().split('/');
  const [own, kind] = [shell === 'dashboard', name || 'modules'];
  return { own, kind: isEditedKind(kind) && (!own || OWN_KINDS.includes(kind)) ? kind : null };
}
