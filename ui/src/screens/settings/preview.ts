// Words what an import would do.
import type { Counts, ImportSummary } from '../../backend/types';
import { t } from '../../text';
import { list } from '../../text/format';

const REASONS = ['outdone', 'behind', 'impossible'] as const;

export function things(counts: Counts): string {
  return list(
    counts.map(([kind, count]) =>
      kind === 'prediction' ? t('adds-prediction') : t(`adds-${kind}`, { count }),
    ),
  );
}

/** A sentence for each kind of change, apart from those that the player chooses. */
export function changes(summary: ImportSummary): string[] {
  const [added, replaced] = [things(summary.added), things(summary.replaced)];
  const { recounted, finished, name } = summary;
  return [
    added && t('preview-adds', { things: added }),
    replaced && t('preview-replaces', { things: replaced }),
    recounted > 0 ? t('preview-recounted', { count: recounted }) : '',
    finished > 0 ? t('preview-finished', { count: finished }) : '',
    name ? t('preview-name', { name }) : '',
  ].filter(Boolean);
}

export function hasNews(summary: ImportSummary): boolean {
  return changes(summary).length + summary.choices.length > 0;
}

export function leftOut({ leftOut: counts }: ImportSummary): string {
  const left = REASONS.flatMap((reason) =>
    counts[reason] ? t(`leftOut-${reason}`, { count: counts[reason] }) : [],
  );
  return left.length > 0 ? t('preview-leftOut', { things: list(left) }) : '';
}
