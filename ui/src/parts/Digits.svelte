<!-- A number whose thousands are grouped by style alone, so that its text is only digits. -->
<script lang="ts">
  import { number } from '../text/format';

  const { value, testid }: { value: number; testid?: string } = $props();
</script>

<span data-testid={testid}>
  {#each number(value).split(',') as group, index (index)}<span>{group}</span>{/each}
</span>

<style>
  span + span::before {
    content: ',';
  }
</style>
