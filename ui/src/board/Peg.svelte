<!-- A brass peg. It belongs inside an SVG. -->
<script lang="ts">
  const { x, top, foot, width }: Record<'x' | 'top' | 'foot' | 'width', number> = $props();
  const id = $props.id();
  const radius = $derived(width / 2);
</script>

<linearGradient {id}>
  <stop stop-color="#7d5418" />
  <stop offset="0.3" stop-color="#fbeab0" />
  <stop offset="0.55" stop-color="#d3a23f" />
  <stop offset="1" stop-color="#654110" />
</linearGradient>
<path
  d="M{x - radius} {foot}V{top + radius}a{radius} {radius} 0 0 1 {width} 0V{foot}a{radius} {radius *
    0.3} 0 0 1 {-width} 0"
  fill="url(#{id})"
/>

<style>
  @media (forced-colors: active) {
    path {
      stroke: CanvasText;
    }
  }
</style>
