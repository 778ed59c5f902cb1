<!-- The main button of a mode's card. -->
<script lang="ts">
  import { t } from '../text';

  interface Props {
    action: string;
    mode: string;
    isSuggested: boolean;
    testid: string;
    onclick: () => void;
  }

  const { action, mode, isSuggested, testid, onclick }: Props = $props();
</script>

<button
  class={['button grow', { main: isSuggested }]}
  aria-label={t('home-action', { action, mode })}
  data-testid={testid}
  {onclick}
>
  {action}
</button>
