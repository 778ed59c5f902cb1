<!-- A text field with numbered lines, one of which can be marked. -->
<script lang="ts">
  import { t } from '../../text';

  /** More than the field is ever high. Only these numbers are drawn. */
  const LINES_IN_VIEW = 24;

  interface Props {
    label: string;
    text: string;
    /** The list is a file that is checked without being shown. */
    isTooLong: boolean;
    marked?: number;
    ontype: (text: string) => void;
    onsubmit: () => void;
  }

  const { label, text, isTooLong, marked, ontype, onsubmit }: Props = $props();

  let field = $state<HTMLTextAreaElement>();
  let lineHeight = $state(0);
  let scrolled = $state(0);

  const count = $derived(text.split(/\r\n?|\n/).length);
  const above = $derived(Math.max(0, Math.min(count - 1, Math.floor(scrolled / (lineHeight || 1)) - 1)));
  const numbers = $derived(
    Array.from({ length: Math.min(LINES_IN_VIEW, count - above) }, (_, index) => above + index + 1),
  );

  $effect(() => {
    if (field && marked && text) field.scrollTo(0, (marked - 0.5) * lineHeight - field.clientHeight / 2);
  });
</script>

<label>
  <span class="label">{label}</span>
  <span class="sheet" dir="ltr" style:--digits={Math.max(2, String(count).length)}>
    <textarea
      bind:this={field}
      class="field"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      placeholder={isTooLong ? t('check-longFile') : t('check-example')}
      aria-label={label}
      aria-describedby="verdict"
      data-testid="move-list"
      value={text}
      oninput={(event) => ontype(event.currentTarget.value)}
      onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && onsubmit()}
      onscroll={(event) => (scrolled = event.currentTarget.scrollTop)}></textarea>
    <span class="margin" aria-hidden="true">
      <span class="ruler" bind:clientHeight={lineHeight}></span>
      <span class="numbers" style:translate="0 {above * lineHeight - scrolled}px">
        {#each numbers as number (number)}
          {const isMarked = $derived(number === marked && !isTooLong)}
          <span class={['line', { marked: isMarked }]} data-testid={isMarked ? 'marked-line' : undefined}>
            <span>{number}</span>
          </span>
        {/each}
      </span>
    </span>
  </span>
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  .sheet {
    /* Whole pixels, or the numbers would drift from their lines. */
    --row: 1.5rem;
    --gutter: calc(var(--digits) * 1ch + 1rem);
    position: relative;
    display: grid;
    font-family: ui-monospace, monospace;
  }

  @supports (height: round(1.5rem, 1px)) {
    .sheet {
      --row: round(1.5rem, 1px);
    }
  }

  textarea {
    width: auto;
    min-width: 0;
    height: min(22rem, 28cqh + 6cqw);
    margin-left: var(--gutter);
    padding-block: 0.5rem;
    font: inherit;
    line-height: var(--row);
    white-space: pre;
    resize: none;
  }

  .margin {
    position: absolute;
    inset: 1px;
    padding-top: 0.5rem;
    overflow: hidden;
    pointer-events: none;
  }

  .ruler {
    position: absolute;
    height: var(--row);
  }

  .numbers,
  .line {
    display: grid;
  }

  .line {
    height: var(--row);
    color: var(--quiet);
    line-height: var(--row);
  }

  .line span {
    width: calc(var(--gutter) - 0.5rem);
    text-align: right;
  }

  .marked {
    border-radius: 4px;
    outline: 2px solid var(--coral);
    outline-offset: -2px;
    color: var(--coral);
    font-weight: 700;
  }
</style>
