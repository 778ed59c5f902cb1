<script lang="ts">
  import { answerTo } from '../../state/answer.svelte';
  import { dotted, t } from '../../text';
  import Bests from './Bests.svelte';

  const lobby = answerTo(() => ({ type: 'rush' }));
</script>

{#each lobby.current?.forms.filter(({ bests }) => bests.length > 0) ?? [] as { form, bests } (form)}
  <section class="card" data-testid="rush-records">
    <h2>{dotted(t('rush-title'), t('rush-form', { form }))}</h2>
    <Bests {bests} />
  </section>
{/each}
