<script lang="ts">
  import type { Stacks } from '../backend/types';
  import { allPages } from '../modes';
  import HelpSection from '../parts/HelpSection.svelte';
  import KeyList from '../parts/KeyList.svelte';
  import PictureRow from '../parts/PictureRow.svelte';
  import ThreeSteps from '../parts/ThreeSteps.svelte';
  import Screen from '../parts/Screen.svelte';
  import { answerTo } from '../state/answer.svelte';
  import { go } from '../state/navigation.svelte';
  import { clauses, t } from '../text';
  import { number } from '../text/format';

  const START: Stacks = [[4, 3, 2, 1], [], []];
  const GOAL: Stacks = [[], [], [4, 3, 2, 1]];

  const TWINS: Stacks = [
    [
      { size: 2, kind: 'light' },
      { size: 2, kind: 'dark' },
    ],
    [
      { size: 1, kind: 'dark' },
      { size: 1, kind: 'light' },
    ],
    [],
  ];
  const MAGNETS: Stacks = [
    [
      { size: 3, kind: 'plusUp' },
      { size: 2, kind: 'plusUp' },
    ],
    [{ size: 1, kind: 'minusUp' }],
    [],
  ];

  const answer = answerTo(() => ({ type: 'figures' }));
</script>

<Screen title={t('help-title')}>
  {#snippet action()}
    <button class="button teachers" data-testid="teachers" onclick={() => go('teachers')}>
      {t('teachers-title')}
    </button>
  {/snippet}
  {#if answer.current}
    {const figures = $derived(answer.current)}
    <div class="sections">
      <HelpSection title={t('help-goal')} paragraphs={[t('help-goalBody')]}>
        <PictureRow
          pictures={[
            [START, t('help-fromHere')],
            [GOAL, t('help-toHere')],
          ]}
        />
      </HelpSection>
      <HelpSection title={t('help-rules')} paragraphs={[t('help-rulesMoving'), t('help-rulesUndo')]} />
      <HelpSection title={t('help-controls')} paragraphs={[t('help-controlsBody')]}><KeyList /></HelpSection>
      <HelpSection
        title={t('help-tips')}
        paragraphs={[
          t('help-tipsStart', { disks: figures.fewestDisks }),
          t('help-tipsRhythm'),
          t('help-tipsLost'),
        ]}
      />
      <HelpSection
        title={t('help-bests')}
        paragraphs={[t('help-bestsBody'), t('help-bestsHelp'), t('help-bestsSpeed'), t('help-clock')]}
      />
      <HelpSection
        title={t('help-keeping')}
        paragraphs={[t('help-keepingRounds'), t('help-keepingRestart')]}
      />
      {#each allPages() as pages (pages)}<pages.Help {figures} />{/each}
      <HelpSection
        title={t('help-toys')}
        paragraphs={[t('help-toysTwins'), t('help-toysMagnets'), t('help-toysWhere')]}
      >
        <PictureRow
          pictures={[
            [TWINS, t('puzzle-twins')],
            [MAGNETS, t('puzzle-magnets')],
          ]}
        />
      </HelpSection>
      <!-- The minimums are not joined by commas, which may also group the thousands. -->
      <HelpSection
        title={t('help-minimum')}
        paragraphs={[
          t('help-minimumWhy'),
          t('help-minimumDoubles', { minimums: clauses(figures.minimums.map(number)) }),
        ]}
      >
        <ThreeSteps disks={4} />
      </HelpSection>
      <HelpSection
        title={t('help-history')}
        paragraphs={[
          t('help-historyLucas'),
          t('help-historyTale', {
            moves: number(figures.legendMoves),
            billions: Math.round(figures.legendYears / 1e9),
          }),
        ]}
      >
        <button class="button" onclick={() => go('legend')}>{t('legend-open')}</button>
      </HelpSection>
    </div>
  {/if}
</Screen>

<style>
  .teachers {
    max-width: 40%;
  }
</style>
