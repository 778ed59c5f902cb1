<script lang="ts">
  import type { Target } from '../backend/types';
  import { linkTo } from '../host';
  import CopyButton from '../parts/CopyButton.svelte';
  import CsvExports from '../parts/CsvExports.svelte';
  import HelpSection from '../parts/HelpSection.svelte';
  import Screen from '../parts/Screen.svelte';
  import { open } from '../state/navigation.svelte';
  import { t } from '../text';

  const tools = $derived<
    { name: 'discover' | 'check' | 'recursion' | 'legend'; title: string; target: Target }[]
  >([
    { name: 'discover', title: t('discover-title'), target: { type: 'screen', name: 'discover' } },
    { name: 'check', title: t('check-title'), target: { type: 'screen', name: 'check' } },
    {
      name: 'recursion',
      title: t('lesson-title', { lesson: 5 }),
      target: { type: 'journey', step: 'recursion-1' },
    },
    { name: 'legend', title: t('legend-title'), target: { type: 'screen', name: 'legend' } },
  ]);

  const handouts = $derived([
    { name: t('discover-title'), fragment: 'discover' },
    { name: t('welcome-title'), fragment: 'method-1' },
    { name: t('puzzle-disks', { disks: 4 }), fragment: '1111' },
    { name: t('lesson-title', { lesson: 5 }), fragment: 'recursion-1' },
    { name: t('legend-title'), fragment: 'legend' },
    { name: t('check-title'), fragment: 'check' },
  ]);
</script>

<Screen title={t('teachers-title')}>
  <div class="sections">
    {#each tools as { name, title, target } (name)}
      <HelpSection {title} paragraphs={[t(`teachers-${name}`)]}>
        <button
          class={['button', { main: name === 'discover' }]}
          aria-label={t('home-action', { action: t('teachers-open'), mode: title })}
          data-testid={name}
          onclick={() => open(target)}
        >
          {t('teachers-open')}
        </button>
      </HelpSection>
    {/each}
    <HelpSection
      title={t('teachers-exports')}
      paragraphs={[t('teachers-exportsBody'), t('teachers-players')]}
    >
      <CsvExports />
    </HelpSection>
    <HelpSection
      title={t('teachers-links')}
      paragraphs={[t(linkTo('') ? 'teachers-linksBody' : 'teachers-codesBody')]}
    >
      <ul>
        {#each handouts as { name, fragment } (fragment)}
          {const link = $derived(linkTo(fragment) ?? `#${fragment}`)}
          <li data-testid="handout">
            <p>{name}<br /><code class="quiet">{link}</code></p>
            <CopyButton iconOnly label={t('teachers-copy', { name })} content={() => link} />
          </li>
        {/each}
      </ul>
    </HelpSection>
  </div>
</Screen>

<style>
  ul {
    display: grid;
    gap: 0.5rem;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }

  code {
    font-size: 0.84rem;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
