<!-- A burst over the finished tower. -->
<script lang="ts">
  import { upTo } from '../../backend/position';

  /** `across` is the tower's place, from 0 at the left of the board to 1 at its right. */
  const { across }: { across: number } = $props();
  const COUNT = 22;
</script>

<div style:left="{across * 100}%" aria-hidden="true">
  {#each upTo(COUNT) as spark (spark)}
    <span
      style:--angle="{-115 + (230 * spark) / COUNT}deg"
      style:--reach="{-(4 + ((spark * 7) % 5) * 1.3)}rem"
      style:--hue={(spark * 47) % 360}
    ></span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 52%;
    pointer-events: none;
  }

  span {
    position: absolute;
    width: 0.38rem;
    height: 0.7rem;
    border-radius: 1rem;
    background: hsl(var(--hue) 70% 64%);
    opacity: 0;
    animation: burst 800ms 170ms cubic-bezier(0.1, 0.7, 0.3, 1);
  }

  @keyframes burst {
    from {
      opacity: 1;
      transform: rotate(var(--angle)) translateY(0);
    }

    70% {
      opacity: 1;
    }

    to {
      transform: rotate(var(--angle)) translateY(var(--reach)) scale(0.6);
    }
  }
</style>
