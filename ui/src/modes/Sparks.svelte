<!-- A burst over the finished tower. -->
<script lang="ts">
  import { upTo } from '../backend/stacks';
  import { BY_SIZE } from '../board/paints';

  const COUNT = 22;
</script>

<div aria-hidden="true">
  {#each upTo(COUNT) as spark (spark)}
    <span
      style:--angle="{-115 + (230 * spark) / COUNT}deg"
      style:--reach="{-(16 + ((spark * 7) % 5) * 5)}vmin"
      style:background={BY_SIZE[spark % BY_SIZE.length]}
    ></span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 40%;
    left: 50%;
    pointer-events: none;
  }

  span {
    position: absolute;
    width: 0.38rem;
    height: 0.7rem;
    border-radius: 1rem;
    opacity: 0;
    animation: burst 800ms 1300ms cubic-bezier(0.1, 0.7, 0.3, 1);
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
