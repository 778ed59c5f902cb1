<!-- The current player's history, for a spreadsheet. -->
<script lang="ts">
  import ExportButton from './ExportButton.svelte';
  import OutcomeLine, { type Outcome } from './OutcomeLine.svelte';

  let outcome = $state.raw<Outcome>();
</script>

<div class="row">
  <ExportButton kind="roundsCsv" ondone={(latest) => (outcome = latest)} />
  <ExportButton kind="stepsCsv" ondone={(latest) => (outcome = latest)} />
</div>
<OutcomeLine {outcome} />
