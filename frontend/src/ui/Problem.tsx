// Why something failed, said where it happened.

export function Problem({ error }: { error: Error | undefined }) {
  return (
    error && (
      <p className="problem" role="alert">
        {error.message}
      </p>
    )
  );
}
