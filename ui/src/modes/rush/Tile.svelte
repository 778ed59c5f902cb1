<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import type { HomeView } from '../../backend/types';
  import { go } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import ModeTile from '../ModeTile.svelte';

  const { home }: { home: HomeView } = $props();

  const status = $derived.by(() => {
    const { unfinished, best, lengthMs } = home.rush;
    if (unfinished) return t('rush-unfinished');
    return best === null ? t('rush-length', { minutes: lengthMs / 60_000 }) : t('rush-yourBest', { best });
  });
</script>

<ModeTile Icon={Zap} title={t('rush-title')} {status} testid="rush" onclick={() => go('rush')} />
