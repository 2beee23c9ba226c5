import { siteSettings } from '@hisn/application/settings/site-settings.ts';
import { isAdmin, ROLES } from '@hisn/domain';
import { sql, type Sql } from '../database/sql.ts';
import type { Platform } from '../platform/platform.ts';

/** `currentTier` of `users u`, for choosing accounts by it. */
export const tierColumn = ({ settings, clock }: Pick<Platform, 'settings' | 'clock'>): Sql => sql`
  CASE WHEN ${settings.get(siteSettings).accessMode === 'open'} OR u.role = ANY(${ROLES.filter(isAdmin)})
         OR u.business_until > ${clock.now()} THEN 'business'
       WHEN u.premium_until > ${clock.now()} THEN 'premium' ELSE 'free' END`;
