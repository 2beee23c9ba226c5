import type { MonitoringPorts } from '@hisn/application/monitoring/ports.ts';
import type { Platform } from '../platform/platform.ts';
import { createActivityLog } from './activity-log.ts';
import { partChecker } from './check-parts.ts';
import { createErrorLog } from './error-log.ts';

export function monitoringAdapters(platform: Platform): MonitoringPorts {
  return {
    errorLog: createErrorLog(platform),
    activityLog: createActivityLog(platform),
    checkParts: partChecker(platform.db),
  };
}
