<!-- A brass peg. It belongs inside an SVG. -->
<script lang="ts">
  const { x, top, foot, width }: Record<'x' | 'top' | 'foot' | 'width', number> = $props();
  const radius = $derived(width / 2);
</script>

<path
  class="peg"
  d="M{x - radius} {foot}V{top + radius}a{radius} {radius} 0 0 1 {width} 0V{foot}a{radius} {radius *
    0.3} 0 0 1 {-width} 0"
  fill="url(#paint-brass)"
/>

<style>
  @media (forced-colors: active) {
    .peg {
      stroke: CanvasText;
    }
  }
</style>
