<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    testid: string;
    value: string;
  }

  let { label, testid, value = $bindable(), ...attributes }: Props = $props();
</script>

<label class="stack">
  <span class="label">{label}</span>
  <input
    type="text"
    class="field"
    dir="auto"
    autocomplete="off"
    data-testid={testid}
    {...attributes}
    bind:value
  />
</label>

<style>
  label {
    gap: 0.35rem;
    text-align: start;
  }
</style>
