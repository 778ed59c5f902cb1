<script lang="ts">
  import type { Level } from '../backend/types';
  import KeyList from '../parts/KeyList.svelte';
  import Picture from '../parts/Picture.svelte';
  import Screen from '../parts/Screen.svelte';
  import { answerTo } from '../state/answer.svelte';
  import { go } from '../state/navigation.svelte';
  import { t } from '../text';
  import { seconds } from '../text/time';
  import { helpSections } from './helpSections';

  const LEVEL_COLUMNS = ['level', 'disks', 'threeStars', 'twoStars', 'starPoints', 'bonusEnds'] as const;

  function cells({ disks, minimum, twoStarMoves, starPoints, bonusGoneMs }: Level) {
    return [disks, minimum, twoStarMoves, starPoints, seconds(bonusGoneMs)];
  }

  const figures = answerTo(() => ({ type: 'figures' }));
  const rush = answerTo(() => ({ type: 'rush' }));
</script>

<Screen title={t('help-title')}>
  {#if figures.current && rush.current}
    <div class="sections">
      {#each helpSections(figures.current, rush.current) as { title, paragraphs, pictures, extra } (title)}
        <section class="card">
          <h2>{title}</h2>
          {#each paragraphs as paragraph (paragraph)}<p>{paragraph}</p>{/each}
          {#if pictures}
            <div class="pictures">
              {#each pictures as { position, caption } (position)}
                <figure>
                  <Picture {position} height="min(4.4rem, 14vw)" />
                  <figcaption class="quiet">{caption}</figcaption>
                </figure>
              {/each}
            </div>
          {/if}
          {#if extra === 'keys'}
            <KeyList />
          {:else if extra === 'legend'}
            <button class="button" onclick={() => go({ name: 'legend' })}>{t('legend-open')}</button>
          {:else if extra === 'levels'}
            <table>
              <thead>
                <tr>
                  {#each LEVEL_COLUMNS as column (column)}<th scope="col">{t(`help-${column}`)}</th>{/each}
                </tr>
              </thead>
              <tbody>
                {#each figures.current.levels as level (level.number)}
                  <tr>
                    <th scope="row">{level.number}</th>
                    {#each cells(level) as cell, column (column)}<td>
                        {cell}
                      </td>{/each}
                  </tr>
                {/each}
              </tbody>
            </table>
          {/if}
        </section>
      {/each}
    </div>
  {/if}
</Screen>

<style>
  .sections {
    columns: 24rem;
    column-gap: 0.9rem;
  }

  /* Inline, or WebKit carries its margin over to the top of the next column. */
  section {
    display: inline-flex;
    width: 100%;
    vertical-align: top;
    margin-bottom: 0.9rem;
    overflow-wrap: anywhere;
  }

  /* Only very large text on a phone leaves no room for whole words. */
  @container app (width >= 16rem) {
    table {
      font-size: min(0.92rem, 3.9vw);
      overflow-wrap: normal;
    }

    td {
      white-space: nowrap;
    }
  }

  @container app (width >= 34rem) {
    table {
      table-layout: fixed;
    }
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
