<script lang="ts">
  let { label, testid, value = $bindable() }: { label: string; testid: string; value: string } = $props();
</script>

<label class="stack">
  <span class="label">{label}</span>
  <input type="text" class="field" dir="auto" autocomplete="off" data-testid={testid} bind:value />
</label>

<style>
  label {
    gap: 0.35rem;
    text-align: start;
  }
</style>
