<!-- One of a few options, side by side. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    labelled?: boolean;
    options: Record<Value, string>;
    /** For options that stand for pegs. */
    dir?: 'ltr';
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, labelled = true, options, dir, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="choice" role="radiogroup" aria-label={label}>
  {#if labelled}<span aria-hidden="true">{label}</span>{/if}
  <div class={['options', { grow: !labelled }]} {dir}>
    {#each Object.keys(options) as Value[] as option (option)}
      <label class={['option', { chosen: option === value }]}>
        <input
          type="radio"
          {name}
          value={option}
          checked={option === value}
          onchange={() => onchange(option)}
        />
        {options[option]}
      </label>
    {/each}
  </div>
</div>

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem 0.6rem;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
  }

  label {
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    min-width: 44px;
    padding-inline: 0.7rem;
    font-size: 0.9rem;
    font-weight: 500;
  }

  label:not(.chosen) {
    color: var(--quiet);
  }
</style>
