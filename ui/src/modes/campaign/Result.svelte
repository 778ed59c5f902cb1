<script lang="ts">
  import type { CampaignView } from '../../backend/types';
  import type { ResultProps } from '../mode';
  import Finale from './Finale.svelte';
  import LevelResult from './LevelResult.svelte';

  const props: ResultProps<CampaignView> = $props();
</script>

{#if props.mode.finale}<Finale {...props} finale={props.mode.finale} />{:else}<LevelResult {...props} />{/if}
