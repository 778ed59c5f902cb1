<!-- Gives the race code for a won round or a run, under a name that the player can change. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ChallengeView, Id, RoundView, Winner } from '../../backend/types';
  import { ask, host, linkTo } from '../../host';
  import CopyButton from '../../parts/CopyButton.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import NameField from '../../parts/NameField.svelte';
  import { act, game } from '../../state/game.svelte';
  import { sentences, t } from '../../text';
  import { puzzleName } from '../../text/board';
  import { movesAndTime } from '../../text/rounds';

  interface Props {
    title: string;
    id: Id;
    round: RoundView;
    /** Of the race that this answers. */
    winner?: Winner;
    onclose: () => void;
  }

  const { title, id, round, winner, onclose }: Props = $props();
  const { mode } = $derived(round);

  let challenge = $state.raw<ChallengeView | null>(null);
  let name = $state('');
  /** The limit, while the name in the field is over it. */
  let most = $state<number>();
  let copiedCode = $state<string>();
  const link = $derived(challenge && linkTo(challenge.code));

  const note = $derived.by(() => {
    if (most) return sentences(t('top-nameLimit', { most }), t('top-nameCut'));
    return copiedCode === challenge?.code ? t(link ? 'race-linkCopied' : 'race-codeCopied') : '';
  });

  function message(code: string): string {
    const result =
      mode.type === 'rush'
        ? t('race-sharedRush', mode)
        : t('race-shared', { puzzle: puzzleName(round.puzzle), ...movesAndTime(round) });
    const words = sentences(winner && t('race-answer', { winner }), result, !link && t('race-pasteCode'));
    return `${words}\n${link ?? code}`;
  }

  async function rename() {
    const { events } = await act({ type: 'rememberName', name });
    most = events.find((event) => event.type === 'nameCut')?.most;
    challenge = await ask({ type: 'challenge', id });
  }

  onMount(async () => {
    challenge = await ask({ type: 'challenge', id });
    if (!challenge) return onclose();
    name = challenge.name;
    // A share sheet would cover the name, so it waits for its button. If copying is refused, so does that.
    if (host.share) return;
    const { code } = challenge;
    copiedCode = await host.copy(message(code)).then(
      () => code,
      () => undefined,
    );
  });
</script>

{#if challenge}
  {const { code } = $derived(challenge)}
  <Dialog {title} back={onclose}>
    <p>{t(mode.type === 'rush' ? 'race-aboutRush' : 'race-about')}</p>
    <!-- Enter in the field presses the main button. -->
    <form class="stack" onsubmit={(event) => event.preventDefault()}>
      <!-- On a shared device the code has its player's name. -->
      {#if !game.view.player}
        <NameField
          label={t('race-nameField')}
          testid="challenge-name"
          autocomplete="nickname"
          aria-invalid={!!most}
          bind:value={name}
          oninput={rename}
        />
      {/if}
      <p class="code quiet" dir="ltr" translate="no"><code data-testid="race-code">{link ?? code}</code></p>
      <p class={['note', { problem: most }]} role="status">{note}</p>
      <div class="row">
        <button type="button" class="button grow" data-testid="close" onclick={onclose}>
          {t('common-close')}
        </button>
        <CopyButton
          shares
          isMain
          label={host.share ? t('daily-share') : t(link ? 'custom-copyLink' : 'custom-copyCode')}
          content={() => message(code)}
          oncopied={() => (copiedCode = code)}
        />
      </div>
    </form>
  </Dialog>
{/if}

<style>
  form {
    gap: inherit;
  }

  .code {
    font-size: 0.78rem;
    -webkit-user-select: all;
    user-select: all;
  }

  /* Room for two lines, so that the buttons stay where they are. */
  .note {
    min-height: 2.6em;
    font-size: 0.9rem;
    line-height: 1.3;
  }
</style>
