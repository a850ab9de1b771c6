/** A test that fails is still a reply of 200. */
export function outcomeOfTest({
  body,
}: {
  body: { status: 'connected' | 'error'; message: string };
}): string {
  if (body.status === 'error') throw new Error(body.message);
  return body.message;
}
