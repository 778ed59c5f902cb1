<!-- A titled, scrolling screen with a way back. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { type Snippet, onMount } from 'svelte';
  import { takeBack } from '../platform/back';
  import { game } from '../state/game.svelte';
  import { back as leave } from '../state/navigation.svelte';
  import { t } from '../text';
  import IconButton from './IconButton.svelte';
  import { keepsPlace } from './keepPlace';

  interface Props {
    title: string;
    detail?: string;
    children: Snippet;
    action?: Snippet;
    /** For a screen that has a step back within itself. */
    onback?: () => void;
  }

  const { title, detail, children, action, onback }: Props = $props();
  const back = () => (onback ?? leave)();

  const name = game.view.screen ?? '';

  onMount(() => takeBack({ back }));
</script>

<header>
  <IconButton Icon={ChevronLeft} label={t('common-back')} testid="back" onclick={back} />
  <div>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    {#if detail}<p class="quiet">{detail}</p>{/if}
  </div>
  {@render action?.()}
</header>
<div class="scroller" {@attach keepsPlace(name)}>{@render children()}</div>

<style>
  header,
  .scroller {
    padding-inline: max(min(2rem, 3.6vw), (100% - 68rem) / 2);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding-block: min(1.5rem, 2.4vh) 0.6rem;
  }

  header div {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  p {
    line-height: 1.25;
  }

  .scroller {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.9rem;
    min-height: 0;
    padding-block: 0.4rem min(1.5rem, 2.4vh);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  /* A keyboard on a phone on its side leaves no room for both a field and the title, which scrolls away. */
  @container app (height < 12rem) {
    :global(main):has(> .scroller) {
      overflow-y: auto;
    }

    .scroller {
      flex: 0 0 100%;
      overscroll-behavior: auto;
    }
  }
</style>
