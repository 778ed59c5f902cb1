<script lang="ts" module>
  export interface Outcome {
    done?: string;
    problem?: string;
  }
</script>

<script lang="ts">
  const { outcome }: { outcome: Outcome | undefined } = $props();
</script>

<p role="status" class={outcome?.problem ? 'problem' : outcome ? 'quiet' : 'unseen'} data-testid="outcome">
  {outcome?.problem ?? outcome?.done}
</p>
