<!-- For a puzzle code, which no keyboard should correct. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }

  let { label, value = $bindable(), ...attributes }: Props = $props();
</script>

<label class="row">
  {label}
  <input
    type="text"
    class="field grow"
    dir="ltr"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    data-testid="puzzle-code"
    {...attributes}
    bind:value
  />
</label>
