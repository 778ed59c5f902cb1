<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div>
  <dt class="label">{label}</dt>
  <dd class="figure">{@render children()}</dd>
</div>

<style>
  div {
    text-align: center;
  }

  dd {
    font-size: var(--stat-size, 1.7rem);
    white-space: nowrap;
  }
</style>
