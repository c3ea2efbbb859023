export function Bolt() {
  return (
    <svg class="bolt" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M14.5 1 4 13.8h6.2L8.5 23 20 9.6h-6.6z" />
    </svg>
  );
}
