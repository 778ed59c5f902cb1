<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../text';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    body: string;
    yes: string;
    /** Then Cancel is the main button, and has the focus. */
    isForGood?: boolean;
    onanswer: (isYes: boolean) => void;
    /** Between the body and the buttons. */
    children?: Snippet;
  }

  const { title, body, yes, isForGood = false, onanswer, children }: Props = $props();
</script>

<Dialog {title} back={() => onanswer(false)}>
  <p>{body}</p>
  {@render children?.()}
  <div class="row">
    <button class={['button grow', { main: isForGood }]} onclick={() => onanswer(false)}>
      {t('common-cancel')}
    </button>
    <button
      class={['button grow', { main: !isForGood, danger: isForGood }]}
      data-testid="confirm"
      onclick={() => onanswer(true)}
    >
      {yes}
    </button>
  </div>
</Dialog>
