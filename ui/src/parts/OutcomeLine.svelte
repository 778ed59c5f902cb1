<script lang="ts" module>
  export interface Outcome {
    done?: string;
    problem?: string;
    working?: string;
    percent?: number;
  }
</script>

<script lang="ts">
  const { outcome, testid = 'outcome' }: { outcome: Outcome | undefined; testid?: string } = $props();
  const sentence = $derived(outcome?.problem ?? outcome?.working ?? outcome?.done);
</script>

<p
  role="status"
  class={outcome?.problem ? 'problem' : outcome ? 'quiet' : 'unseen'}
  data-testid={testid}
  {@attach (line) => {
    if (sentence) line.scrollIntoView({ block: 'nearest' });
  }}
>
  {sentence}
</p>
{#if outcome?.working}<progress max="100" value={outcome.percent} aria-label={outcome.working}
  ></progress>{/if}

<style>
  /* Room for the bar under it. */
  p {
    scroll-margin-block: 1.5rem;
  }

  progress {
    width: 100%;
    height: 5px;
    overflow: hidden;
    border: none;
    border-radius: 3px;
    appearance: none;
    background: var(--line);
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--gold);
  }

  progress::-moz-progress-bar {
    background: var(--gold);
  }

  @media (forced-colors: active) {
    progress {
      appearance: auto;
    }
  }
</style>
