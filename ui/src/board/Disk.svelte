<script lang="ts" module>
  const LACQUER = [
    '#f7d774',
    '#f5a94e',
    '#ee7b54',
    '#e4637b',
    '#c868ae',
    '#9878dc',
    '#6490e6',
    '#3ba3cf',
    '#35b5a5',
    '#6cbf6b',
  ];
</script>

<script lang="ts">
  import type { Geometry } from './geometry';
  import type { Motion } from './motion';

  interface Props {
    disk: number;
    geometry: Geometry;
    motion: Motion;
    numbered: boolean;
    lit: boolean;
    dimmed: boolean;
    cheering: boolean;
  }

  const { disk, geometry, motion, numbered, lit, dimmed, cheering }: Props = $props();
</script>

<div class="disk" data-disk={disk} {@attach (element) => motion.add(disk, element)}>
  <div
    class={['body', { lit, dimmed, cheering }]}
    style:--lacquer={LACQUER[disk - 1]}
    style:--height="{geometry.diskHeight}px"
    style:--turn={disk}
    style:width="{geometry.diskWidth(disk)}px"
  >
    {#if numbered && geometry.diskHeight >= 10}{disk}{/if}
  </div>
</div>

<style>
  .disk {
    position: absolute;
    top: 0;
    left: 0;
    width: 0;
    height: 0;
  }

  :global([data-position]) .disk {
    will-change: transform;
  }

  .body {
    position: absolute;
    height: var(--height);
    border-radius: calc(var(--height) * 0.46);
    background:
      linear-gradient(90deg, #0000003d, #0000 18% 80%, #00000047),
      linear-gradient(#ffffff38, #fff0 42% 62%, #00000038), var(--lacquer);
    color: #17110a;
    font-size: max(9.5px, calc(var(--height) * 0.5));
    font-weight: 700;
    line-height: var(--height);
    text-align: center;
    translate: -50% -50%;
    forced-color-adjust: none;
  }

  .body::before {
    content: '';
    position: absolute;
    inset: 11% calc(var(--height) * 0.38) auto;
    height: 8%;
    border-radius: 1em;
    background: #ffffff70;
  }

  .lit {
    outline: max(2px, calc(var(--height) * 0.06)) solid var(--gold);
    outline-offset: 1.5px;
    z-index: 1;
  }

  .dimmed {
    filter: saturate(0.25) brightness(0.8);
  }

  .cheering {
    animation: cheer 420ms calc(170ms + var(--turn) * 22ms) ease-out;
  }

  @keyframes cheer {
    40% {
      transform: translateY(calc(var(--height) * -1.1 / (var(--turn) + 0.6)));
    }
  }

  @media (forced-colors: active) {
    .body {
      box-shadow: 0 0 0 1px CanvasText;
      outline-color: Highlight;
    }
  }
</style>
