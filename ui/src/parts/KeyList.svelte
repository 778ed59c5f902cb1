<script lang="ts">
  import { isApple } from '../platform/system';
  import { t } from '../text';

  const chord = (key: string) => t(isApple ? 'cap-command' : 'cap-control', { key });
  const shifted = (key: string) => t('cap-shift', { key });

  const rows: [string[], string][] = $derived([
    [['1', '2', '3'], t('keys-peg')],
    [['←', '→', 'A', 'D'], t('keys-cursor')],
    [[t('cap-enter'), t('cap-space')], t('keys-atCursor')],
    [['Z', chord('Z')], t('keys-undo')],
    [['Y', chord('Y')], t('keys-redo')],
    [['H'], t('keys-hint')],
    [[shifted('S')], t('keys-solve')],
    [[shifted('R')], t('keys-restart')],
    [[t('cap-escape')], t('keys-escape')],
    [['B'], t('keys-readBoard')],
    [['?'], t('keys-listKeys')],
  ]);
</script>

<dl>
  {#each rows as [keys, does] (does)}
    <dt>
      <span dir="ltr">
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </span>
    </dt>
    <dd>{does}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(42%) 1fr;
    gap: 0.35rem 0.8rem;
    align-items: baseline;
    font-size: 0.9rem;
    text-align: start;
  }

  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
</style>
