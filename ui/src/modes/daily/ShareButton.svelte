<script lang="ts">
  import type { DayReport } from '../../backend/types';
  import { linkTo } from '../../host';
  import CopyButton from '../../parts/CopyButton.svelte';
  import { t } from '../../text';
  import { dayName, dayResult } from './wording';

  const SQUARES = { clean: '🟩', undo: '🟨', hint: '🟨', wasted: '🟧' };

  const { day, isMain }: { day: DayReport; isMain?: boolean } = $props();

  /** The words are for a reader who cannot see the colours. */
  function squaresLine({ squares, firstTry, twistKind }: DayReport): string {
    const clean = squares.filter(({ type }) => type === 'clean').length;
    const count = t(twistKind === 'twins' ? 'square-cleanPairs' : 'square-cleanDisks', {
      clean,
      all: squares.length,
    });
    const words = firstTry ? t('square-firstTry') : count;
    return `${squares.map(({ type }) => SQUARES[type]).join('')} ${words}`;
  }

  function content(): string {
    const lines = [
      t('daily-shared', { name: dayName(day) }),
      day.squares.length > 0 && squaresLine(day),
      dayResult(day),
      day.daysRunning > 0 && t('daily-streakDays', { days: day.daysRunning }),
      linkTo(day.twistKind ? 'twist' : 'daily'),
    ];
    return lines.filter(Boolean).join('\n');
  }
</script>

<CopyButton shares {isMain} label={t('daily-share')} {content} />
