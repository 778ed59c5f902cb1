<script lang="ts">
  import { act } from '../../state/game.svelte';
  import { t } from '../../text';

  const { disks, onpredicted }: { disks: number; onpredicted: () => void } = $props();

  let typed = $state('');
  let isRefused = $state(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const { events } = await act({ type: 'predict', typed });
    isRefused = events.some(({ type }) => type === 'predictionRefused');
    if (!isRefused) onpredicted();
  }
</script>

<form class="card" onsubmit={submit}>
  <h2><label for="prediction">{t('discover-question', { disks })}</label></h2>
  <div class="row">
    <input
      id="prediction"
      type="text"
      class="field grow"
      inputmode="numeric"
      autocomplete="off"
      aria-invalid={isRefused}
      data-testid="prediction"
      bind:value={typed}
      oninput={() => (isRefused = false)}
    />
    <button class="button main" data-testid="predict">{t('discover-answer')}</button>
  </div>
  <p class={isRefused ? 'problem' : 'unseen'} role="alert">{isRefused ? t('discover-notANumber') : ''}</p>
</form>
