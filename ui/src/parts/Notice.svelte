<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { game, send } from '../state/game.svelte';
  import { t, tell } from '../text';
  import { fileReason } from '../text/files';

  const notice = $derived(game.view.notice);
  const isCalm = $derived(['recovered', 'joined', 'rewritten'].includes(notice?.type ?? ''));
</script>

<div role="status">
  {#if notice}
    <div class={['notice', { calm: isCalm }]}>
      {#if isCalm}<Info />{:else}<TriangleAlert />{/if}
      <!-- The next notice is a new one to the guard against double taps. -->
      {#key notice.type}<p data-testid="notice">
          {tell('trouble', { ...notice, reason: 'fault' in notice ? fileReason(notice) : '' })}
        </p>{/key}
      <button
        class="button icon plain"
        aria-label={t('notice-dismiss')}
        onclick={() => send({ type: 'dismissNotice' })}
      >
        <X />
      </button>
    </div>
  {/if}
</div>

<style>
  .notice {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.15rem 0.3rem 0.15rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    color: var(--coral);
    font-size: 0.86rem;
    line-height: 1.3;
  }

  .calm {
    color: var(--quiet);
  }

  p {
    flex: 1;
    padding-block: 0.3rem;
    overflow-wrap: anywhere;
  }
</style>
