<!-- Opens a day's twist while it is unfinished. -->
<script lang="ts">
  import type { TwistOffer } from '../../backend/types';
  import { open } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import { resumeLabel } from '../../text/resume';
  import { dayValues, isFinished, kindName } from './wording';

  interface Props {
    twist: TwistOffer | null;
    number: number;
    isToday: boolean;
    isMain: boolean;
    sharesRow?: boolean;
  }

  const { twist, number, isToday, isMain, sharesRow }: Props = $props();

  function label({ state, kind }: TwistOffer): string {
    if (state.type === 'begun') return resumeLabel(t('twist-name', dayValues(number)));
    return t(isToday ? 'twist-today' : 'twist-ofThatDay', { kind: kindName(kind) });
  }
</script>

{#if twist && !isFinished(twist.state)}
  <button
    class={['button grow', { main: isMain, whole: !sharesRow }]}
    data-testid="twist"
    onclick={() => open({ type: 'twist', number })}
  >
    {label(twist)}
  </button>
{/if}

<style>
  /* Its words take two lines before they push a button off its row. */
  button:not(.whole) {
    flex-basis: 9rem;
  }
</style>
