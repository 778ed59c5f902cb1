<script lang="ts">
  import type { Stacks } from '../backend/types';
  import { allPages } from '../modes';
  import HelpSection from '../parts/HelpSection.svelte';
  import KeyList from '../parts/KeyList.svelte';
  import Picture from '../parts/Picture.svelte';
  import Screen from '../parts/Screen.svelte';
  import { answerTo } from '../state/answer.svelte';
  import { go } from '../state/navigation.svelte';
  import { clauses, t } from '../text';
  import { number } from '../text/format';

  const START: Stacks = [[4, 3, 2, 1], [], []];
  const ASIDE: Stacks = [[4], [3, 2, 1], []];
  const ACROSS: Stacks = [[], [3, 2, 1], [4]];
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

<!-- Side by side they show the tower crossing to the right, in every language. -->
{#snippet pictures(all: [Stacks, string][])}
  <div class="pictures" dir="ltr">
    {#each all as [stacks, caption], index (index)}
      <figure>
        <Picture {stacks} height="min(4.4rem, 14vw)" />
        <figcaption class="quiet" dir="auto">{caption}</figcaption>
      </figure>
    {/each}
  </div>
{/snippet}

<Screen title={t('help-title')}>
  {#if answer.current}
    {const figures = $derived(answer.current)}
    <div class="sections">
      <HelpSection title={t('help-goal')} paragraphs={[t('help-goalBody')]}>
        {@render pictures([
          [START, t('help-fromHere')],
          [GOAL, t('help-toHere')],
        ])}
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
        {@render pictures([
          [TWINS, t('puzzle-twins')],
          [MAGNETS, t('puzzle-magnets')],
        ])}
      </HelpSection>
      <!-- The minimums are not joined by commas, which may also group the thousands. -->
      <HelpSection
        title={t('help-minimum')}
        paragraphs={[
          t('help-minimumWhy'),
          t('help-minimumDoubles', { minimums: clauses(figures.minimums.map(number)) }),
        ]}
      >
        {@render pictures([
          [ASIDE, t('help-aside')],
          [ACROSS, t('help-across')],
          [GOAL, t('help-onTop')],
        ])}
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
  .sections {
    columns: 24rem;
    column-gap: 0.9rem;
  }

  .pictures {
    display: flex;
    gap: 0.9rem;
    text-align: center;
  }

  figure {
    flex: 1;
  }
</style>
