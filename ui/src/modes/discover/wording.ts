import type { DiscoveryTable } from '../../backend/types';
import { t } from '../../text';
import { resumeLabel } from '../../text/resume';

export function playLabel({ rows }: DiscoveryTable, disks: number): string {
  const isBegun = rows.some((row) => row.disks === disks && row.isBegun);
  return isBegun ? resumeLabel(t('puzzle-disks', { disks })) : t('discover-play', { disks });
}
