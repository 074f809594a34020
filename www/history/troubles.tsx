export function Troubles({ of }: { of: { troubles: string[] }[] }) {
  return (
    <>
      {of
        .flatMap((shelf) => shelf.troubles)
        .map((text) => (
          <p key={text} class="caution" role="alert">
            {text}
          </p>
        ))}
    </>
  );
}
