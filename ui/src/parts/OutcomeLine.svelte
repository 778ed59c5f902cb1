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
</script>

<p role="status" class={outcome?.problem ? 'problem' : outcome ? 'quiet' : 'unseen'} data-testid={testid}>
  {outcome?.problem ?? outcome?.working ?? outcome?.done}
</p>
{#if outcome?.working}<progress max="100" value={outcome.percent} aria-label={outcome.working}
  ></progress>{/if}

<style>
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
